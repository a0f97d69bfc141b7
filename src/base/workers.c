#include "base/workers.h"

#include "base/cancel.h"
#include "base/progress.h"

enum { SLOTS_PER_THREAD = 32 }; /* results that may wait to be taken, which bounds the memory */

typedef struct {
    void *result;
    Report report;
    bool is_ready;
} Slot;

typedef struct {
    const Host *host;
    const Task *task;
    Report *report;
    GMutex lock;
    GCond slot_freed;
    Slot *slots; /* a ring */
    size_t slot_count;
    size_t begun, taken;
    bool is_being_taken; /* by some thread, which will go on to any result that follows */
    bool has_failed, was_cancelled;
} Queue;

static Slot *slot_of(const Queue *queue, size_t index) {
    return &queue->slots[index % queue->slot_count];
}

/* Gives whether the item failed. Only the first failure is told, since the rest have the same cause. */
static bool take_result(const Queue *queue, Slot *slot) {
    const Task *task = queue->task;
    if (task->take)
        task->take(task->context, queue->taken, slot->result);
    bool failed = report_has_failure(&slot->report);
    if (!failed || !queue->has_failed)
        report_merge(queue->report, &slot->report);
    report_clear(&slot->report);
    progress_tell(queue->host, task->stage, queue->taken + 1, task->count);
    return failed;
}

static void take_ready_results(Queue *queue) {
    if (queue->is_being_taken)
        return;
    queue->is_being_taken = true;
    while (slot_of(queue, queue->taken)->is_ready) {
        Slot *slot = slot_of(queue, queue->taken);
        g_mutex_unlock(&queue->lock);
        bool failed = take_result(queue, slot);
        g_mutex_lock(&queue->lock);
        queue->has_failed |= failed;
        slot->is_ready = false;
        queue->taken++;
        g_cond_broadcast(&queue->slot_freed);
    }
    queue->is_being_taken = false;
}

static void work(Queue *queue) {
    const Task *task = queue->task;
    g_mutex_lock(&queue->lock);
    while (queue->begun < task->count && !queue->has_failed && !queue->was_cancelled && !cancelled()) {
        if (queue->begun == queue->taken + queue->slot_count) {
            g_cond_wait(&queue->slot_freed, &queue->lock);
            continue;
        }
        size_t index = queue->begun++;
        Slot *slot = slot_of(queue, index);
        g_mutex_unlock(&queue->lock);
        slot->result = task->work(task->context, index, &slot->report);
        g_mutex_lock(&queue->lock);
        slot->is_ready = true;
        take_ready_results(queue);
    }
    queue->was_cancelled |= cancelled();
    g_mutex_unlock(&queue->lock);
}

static void *run_thread(void *data) {
    Queue *queue = data;
    cancel_watch(queue->host);
    work(queue);
    return NULL;
}

bool workers_run(const Host *host, const Task *task, Report *report) {
    size_t thread_count = MIN((size_t)MAX(host->threads, 1), MAX(task->count, 1));
    Queue queue = {host, task, report, .slot_count = thread_count * SLOTS_PER_THREAD};
    queue.slots = g_new0(Slot, queue.slot_count);
    g_mutex_init(&queue.lock);
    g_cond_init(&queue.slot_freed);

    /* The calling thread is the first. If another cannot be started, the rest do its share. */
    g_autofree GThread **threads = g_new0(GThread *, thread_count);
    for (size_t i = 1; i < thread_count; i++)
        threads[i] = g_thread_try_new("worker", run_thread, &queue, NULL);
    work(&queue);
    for (size_t i = 1; i < thread_count; i++)
        if (threads[i])
            g_thread_join(threads[i]);

    g_cond_clear(&queue.slot_freed);
    g_mutex_clear(&queue.lock);
    g_free(queue.slots);
    if (queue.was_cancelled)
        cancel_now();
    return !queue.was_cancelled && !report_failed(report);
}
