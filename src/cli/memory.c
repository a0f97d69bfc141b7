#include "cli/memory.h"

#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#define CONTAINERS_LIMIT "/sys/fs/cgroup/memory.max"
enum { LITTLE_MEMORY = 1 << 20, SIGNAL_STACK_SIZE = 1 << 16 };

/* It allocates nothing. Of several threads, the first speaks and the others wait for the end. */
static void end_for_lack_of_memory(void) {
    static const char MESSAGE[] =
        "mazepress: error: out of memory\nhint: try fewer or smaller mazes, or --jobs 1\n";
    static atomic_flag has_spoken = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&has_spoken))
        pause();
    G_GNUC_UNUSED ssize_t written = write(STDERR_FILENO, MESSAGE, sizeof MESSAGE - 1);
    _exit(1);
}

static void on_fatal_message(const char *domain G_GNUC_UNUSED, GLogLevelFlags level G_GNUC_UNUSED,
                             const char *message, void *data G_GNUC_UNUSED) {
    if (strstr(message, "allocat") || strstr(message, "creating thread"))
        end_for_lack_of_memory();
    fprintf(stderr, "mazepress: error: %s\n", message);
    _exit(1);
}

/* Some libraries go on with a NULL from malloc, or abort, and a stack may fail to grow. Any other crash is
 * left to take its course. */
static void on_crash(int signal_number) {
    if (errno == ENOMEM ||
        mmap(NULL, LITTLE_MEMORY, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED)
        end_for_lack_of_memory();
    raise(signal_number);
}

static void catch_crashes(void) {
    static char stack[SIGNAL_STACK_SIZE];
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = (int)SA_RESETHAND | SA_ONSTACK};
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGABRT, &action, NULL);
}

static rlim_t memory_of_this_machine(void) {
    struct sysinfo machine = {0};
    sysinfo(&machine);
    rlim_t swap = (rlim_t)machine.totalswap * machine.mem_unit;
    rlim_t memory = (rlim_t)machine.totalram * machine.mem_unit;
    g_autofree char *text = NULL;
    if (g_file_get_contents(CONTAINERS_LIMIT, &text, NULL, NULL) && g_ascii_isdigit(text[0]))
        memory = MIN(memory, g_ascii_strtoull(text, NULL, 10));
    return memory + swap;
}

/* Linux promises more memory than it has, and later kills without a word. Under a limit it refuses. */
static void ask_for_no_more_than_there_is(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_DATA, &limit) != 0)
        return;
    rlim_t memory = memory_of_this_machine();
    limit.rlim_cur = MIN(limit.rlim_cur, memory);
    setrlimit(RLIMIT_DATA, &limit);
}

void memory_guard(void) {
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_fatal_message, NULL);
    g_log_set_handler(NULL, G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_fatal_message, NULL);
    if (SANITIZED) /* AddressSanitizer reserves terabytes, and reports crashes itself */
        return;
    catch_crashes();
    ask_for_no_more_than_there_is();
}
