#include "batch/workers.h"

enum { WINDOW_A_JOB = 32 }; /* results that may wait to be taken, which bounds the memory */

typedef struct {
    void *result;
    Report report;
    bool done;
} Slot;

typedef struct {
    const Crew *crew;
    const Task *task;
    Report *report;
    GMutex lock;
    GCond window_moved;
    Slot *slots;
    size_t window, begun, taken;
    bool taking, stopped;
} Shop;

/* Whoever finds the next result ready takes it, and any that follow. */
static void take_results(Shop *shop) {
    if (shop->taking)
        return;
    shop->taking = true;
    for (Slot *slot; (slot = &shop->slots[shop->taken % shop->window])->done;) {
        g_mutex_unlock(&shop->lock);
        if (shop->task->take)
            shop->task->take(shop->task->context, shop->taken, slot->result);
        bool failure = report_exit_status(&slot->report) == 1;
        if (!shop->stopped || !failure)
            report_merge(shop->report, &slot->report);
        report_clear(&slot->report);
        if (shop->crew->progress)
            shop->crew->progress(shop->task->stage, shop->taken + 1, shop->task->count);
        g_mutex_lock(&shop->lock);
        shop->stopped |= failure;
        slot->done = false;
        shop->taken++;
        g_cond_broadcast(&shop->window_moved);
    }
    shop->taking = false;
}

static bool is_interrupted(const Crew *crew) {
    return crew->interrupted && *crew->interrupted;
}

static void *work(void *data) {
    Shop *shop = data;
    g_mutex_lock(&shop->lock);
    while (shop->begun < shop->task->count && !shop->stopped && !is_interrupted(shop->crew)) {
        if (shop->begun == shop->taken + shop->window) {
            g_cond_wait(&shop->window_moved, &shop->lock);
            continue;
        }
        size_t index = shop->begun++;
        Slot *slot = &shop->slots[index % shop->window];
        g_mutex_unlock(&shop->lock);
        slot->result = shop->task->work(shop->task->context, index, &slot->report);
        g_mutex_lock(&shop->lock);
        slot->done = true;
        take_results(shop);
    }
    g_mutex_unlock(&shop->lock);
    return NULL;
}

bool workers_run(const Crew *crew, const Task *task, Report *report) {
    size_t jobs = MAX(1, MIN((size_t)crew->jobs, task->count));
    g_autofree Slot *slots = g_new0(Slot, jobs * WINDOW_A_JOB);
    Shop shop = {crew, task, report, .slots = slots, .window = jobs * WINDOW_A_JOB};
    g_mutex_init(&shop.lock);
    g_cond_init(&shop.window_moved);
    g_autofree GThread **threads = g_new0(GThread *, jobs);
    for (size_t i = 1; i < jobs; i++)
        threads[i] = g_thread_try_new("worker", work, &shop, NULL); /* without it, the rest do its share */
    work(&shop);
    for (size_t i = 1; i < jobs; i++)
        if (threads[i])
            g_thread_join(threads[i]);
    g_cond_clear(&shop.window_moved);
    g_mutex_clear(&shop.lock);
    if (is_interrupted(crew))
        report_failure(report, "interrupted; the files are as they were");
    return !report_failed(report);
}
