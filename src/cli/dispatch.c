#include "cli/dispatch.h"

#include "cli/build_command.h"
#include "cli/compare_command.h"
#include "cli/help.h"
#include "cli/init_command.h"
#include "cli/list_command.h"
#include "cli/maze_command.h"
#include "cli/reference_command.h"
#include "cli/terminal.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

static void (*const RUNNERS[COMMAND_COUNT])(const Arguments *arguments, Report *report) = {
    [COMMAND_BUILD] = command_build,         [COMMAND_CHECK] = command_check, [COMMAND_MAZE] = command_maze,
    [COMMAND_COMPARE] = command_compare,     [COMMAND_INIT] = command_init,   [COMMAND_LIST] = command_list,
    [COMMAND_REFERENCE] = command_reference,
};

static void run(const Command *command, char **words, Report *report) {
    g_auto(Arguments) arguments = arguments_parse(words, command->options, report);
    guint operands = arguments.operands->len;
    if (arguments.help) {
        report_clear(report);
        help_command(command);
        return;
    }
    if (report_failed(report))
        return;
    if (operands >= command->least_operands && operands <= command->most_operands) {
        RUNNERS[command - COMMANDS](&arguments, report);
        return;
    }
    Diagnostic *error =
        operands < command->least_operands
            ? report_error(report, (Place){0}, "%s needs to be told %.*s", command->name,
                           (int)strcspn(command->usage, " "), command->usage)
            : report_error(report, (Place){0}, "\"%s\" was not expected; a value with spaces needs quotes",
                           (char *)arguments.operands->pdata[operands - 1]);
    diagnostic_hint(error, "the usage is: mazepress %s %s", command->name, command->usage);
}

static void dispatch(char **words, Report *report) {
    bool asks_for_help = spelled_as(words[0], "help|h");
    const char *name = asks_for_help && words[1] ? words[1] : words[0];
    int index = choice_find(command_choices, name);
    if (asks_for_help && index >= 0) {
        help_command(&COMMANDS[index]);
    } else if (asks_for_help) {
        help_overview(stdout);
    } else if (spelled_as(words[0], "version")) {
        printf("mazepress %s\n", mazepress_version());
    } else if (index >= 0) {
        run(&COMMANDS[index], words + 1, report);
    } else {
        Diagnostic *error = report_error(report, (Place){0}, "unknown command \"%.60s\"", words[0]);
        const char *guess = choice_guess(command_choices, words[0]);
        if (g_file_test(words[0], G_FILE_TEST_IS_REGULAR))
            diagnostic_hint(error, "did you mean `mazepress build %s`?", words[0]);
        else if (guess)
            diagnostic_hint(error, "did you mean \"%s\"?", guess);
        else
            diagnostic_hint(error, "`mazepress --help` shows the commands");
    }
}

/* A closed pipe, as after `| head`, is no fault. */
static bool reader_has_left(void) {
    struct pollfd output = {STDOUT_FILENO, POLLOUT};
    return errno == EPIPE || (poll(&output, 1, 0) > 0 && output.revents & POLLERR);
}

int run_command_line(char **words) {
    if (!words[0]) {
        help_overview(stderr);
        return 2;
    }
    g_auto(Report) report = {0};
    dispatch(words, &report);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !reader_has_left())
        report_failure(&report, "cannot write to standard output: %s", g_strerror(errno));
    int status = report_exit_status(&report);
    terminal_report(&report);
    return status;
}
