#include "base/progress.h"

#include <glib.h>

void progress_tell(const Host *host, const char *stage, size_t done, size_t total) {
    static GMutex lock;
    if (!host || !host->progress)
        return;
    g_mutex_lock(&lock);
    host->progress(host->context, stage, done, total);
    g_mutex_unlock(&lock);
}
