/* At its checkpoints GEOS calls a callback, and then stops if its interrupt flag is set. That flag is shared
 * by the whole process, and stops whichever thread sees it first. The wrong thread could not just try again,
 * since an overlay takes an interrupt for a failure and silently goes on by a less exact method. So a
 * cancelled thread sets the flag only once every other is outside GEOS or is waiting in the callback. */
#include "laser/geos_cancel.h"

#include "base/cancel.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>
#include <glib.h>
#include <stdatomic.h>

typedef enum { OUTSIDE, RUNNING, STOPPING } ThreadState;

static _Thread_local ThreadState state;
static GEOSInterruptCallback *earlier_callback; /* of the program that we are a part of */

static GMutex lock;
static GCond changed;
static int running_count;
static atomic_bool is_one_stopping; /* is written only with the lock held */

/* These three need the lock. */
static void wait_while_one_stops(void) {
    while (is_one_stopping)
        g_cond_wait(&changed, &lock);
}

static void start_running(void) {
    wait_while_one_stops();
    running_count++;
}

static void stop_running(void) {
    running_count--;
    g_cond_broadcast(&changed);
}

static void wait_until_alone(void) {
    g_mutex_lock(&lock);
    stop_running();
    wait_while_one_stops();
    is_one_stopping = true;
    while (running_count > 0)
        g_cond_wait(&changed, &lock);
    g_mutex_unlock(&lock);
}

static void let_another_stop(void) {
    g_mutex_lock(&lock);
    stop_running();
    start_running();
    g_mutex_unlock(&lock);
}

static void at_checkpoint(void) {
    if (earlier_callback)
        earlier_callback();
    if (state == RUNNING && cancelled()) {
        wait_until_alone();
        state = STOPPING;
    }
    if (state == STOPPING)
        GEOS_interruptRequest();
    else if (state == RUNNING && is_one_stopping)
        let_another_stop();
}

void geos_operation_begin(void) {
    static bool is_registered;
    g_mutex_lock(&lock);
    if (!is_registered)
        earlier_callback = GEOS_interruptRegisterCallback(at_checkpoint);
    is_registered = true;
    start_running();
    g_mutex_unlock(&lock);
    state = RUNNING;
}

void geos_operation_end(void) {
    g_mutex_lock(&lock);
    if (state == STOPPING) {
        is_one_stopping = false;
        g_cond_broadcast(&changed);
    } else {
        stop_running();
    }
    g_mutex_unlock(&lock);
    state = OUTSIDE;
}
