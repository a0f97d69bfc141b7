#include "cli/dispatch.h"
#include "cli/memory.h"

#include <glib.h>
#include <signal.h>

int main(int count G_GNUC_UNUSED, char **words) {
    memory_guard();
    signal(SIGPIPE, SIG_IGN); /* both arrive as errors from write instead */
    signal(SIGXFSZ, SIG_IGN);
    return run_command_line(words + 1);
}
