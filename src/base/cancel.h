/* Stopping long work when the Host asks.
 *
 * A loop that may run for long asks now and then, and leaves early. Its result is then safe to free but not
 * to use, so whoever called it asks too before going on. The Host to ask is kept for each thread, which
 * spares every search and walk a parameter. */
#pragma once

#include <stdint.h>

#include "base/host.h"

/* Names the Host whose work this thread is about to do, or NULL. Gives the one that it replaces. */
const Host *cancel_watch(const Host *host);
const Host *watched_host(void);
/* Once true, it stays so until the next cancel_watch. */
bool cancelled(void);
/* Makes it true, for a thread that learns that another on the same work was cancelled. */
void cancel_now(void);

/* For a loop whose steps are too short to ask at each. */
static inline bool cancelled_at(uint64_t step) {
    return __builtin_expect((step & 0xffff) == 0xffff, 0) && cancelled();
}
