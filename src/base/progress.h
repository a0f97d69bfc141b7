/* Telling the Host how far the work has come. */
#pragma once

#include "base/host.h"

/* No two threads do so at once. The Host may be NULL. */
void progress_tell(const Host *host, const char *stage, size_t done, size_t total);
