#include "base/cancel.h"

static _Thread_local const Host *watched;
static _Thread_local bool was_cancelled;

const Host *cancel_watch(const Host *host) {
    const Host *before = watched;
    watched = host;
    was_cancelled = false;
    return before;
}

const Host *watched_host(void) {
    return watched;
}

bool cancelled(void) {
    if (!was_cancelled && watched && watched->is_cancelled)
        was_cancelled = watched->is_cancelled(watched->context);
    return was_cancelled;
}

void cancel_now(void) {
    was_cancelled = true;
}
