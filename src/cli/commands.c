#include "cli/commands.h"

#include "cli/help.h"
#include "cli/terminal.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

const Command COMMANDS[] = {
    {"build", command_build, OPTION_KEYS | OPTION_OUT | OPTION_JOBS, 1, 1,
     "CONFIG [--out DIR] [--jobs N] [--KEY VALUE]...",
     "make a whole batch: the book, each maze's files and a manifest",
     "--out DIR       where the files go; out/<the config's name>/ by default\n"
     "--jobs N        how many cores to use; all by default\n",
     "mazepress build book.yaml\n"
     "mazepress build book.yaml --page a4 --outputs pdf\n"
     "mazepress build book.yaml --seed new --out volume-2\n"},
    {"check", command_check, OPTION_KEYS | OPTION_OUT | OPTION_JOBS, 1, 1, "CONFIG [--KEY VALUE]...",
     "report everything that build would, and write nothing",
     "--out DIR       the folder whose manifest has the seed, if the config has none\n"
     "--jobs N        how many cores to use; all by default\n",
     "mazepress check book.yaml --page 6x9in\n"},
    {"maze", command_maze,
     OPTION_KEYS | OPTION_OUTPUT | OPTION_FORMAT | OPTION_SOLUTION | OPTION_STATS | OPTION_WATCH, 0, 0,
     "[--KEY VALUE]... [-o FILE]... [--format F] [--solution] [--stats] [--watch]",
     "make one maze, without a config",
     "-o FILE         a file to write, in the format of its extension; - is standard output\n"
     "--format F      the format, whatever the extension\n"
     "--solution      draws the way through\n"
     "--stats         prints the maze's figures, as name: value lines\n"
     "--watch         plays the carving in the terminal; Esc, q or Ctrl-C quits\n",
     "mazepress maze --size 30x40 -o maze.pdf -o maze.svg\n"
     "mazepress maze --algorithm wilson --seed 7 --solution -o answer.png\n"
     "mazepress maze --algorithm backtracker --size 20x10 --watch\n"
     "mazepress maze --algorithm eller --size 30xendless | less\n"},
    {"compare", command_compare, OPTION_KEYS | OPTION_OUTPUT, 0, 0, "[--size WxH] [--count N] [-o FILE]",
     "measure the algorithms side by side",
     "--size WxH      of the mazes measured; 100x100 by default\n"
     "--count N       how many with each algorithm; 30 by default\n"
     "-o FILE         a poster with a maze from each, as PDF, SVG or PNG\n",
     "mazepress compare --size 30x40 -o poster.pdf\n"},
    {"init", command_init, OPTION_KEYS, 0, 1, "[SAMPLE] | --template NAME | --printer NAME",
     "write a commented config to start from, or copy out a page design",
     "--template NAME a built-in design, which is written to NAME-template.yaml\n"
     "--printer NAME  a printer's rules, which are written to NAME-printer.yaml\n",
     "mazepress init\n"
     "mazepress init --template classic\n"},
    {"list", command_list, 0, 1, 1, "WHAT", "show the algorithms, templates, pages, samples, keys and so on",
     "",
     "mazepress list algorithms\n"
     "mazepress list keys\n"},
    {"reference", command_reference, 0, 1, 1, "WHAT",
     "print the man page (man), the keys (markdown), a JSON Schema (schema), or completion (bash, zsh, fish)",
     "", "mazepress reference schema > mazepress.schema.json\n"},
    {0},
};

const char *command_choices(int index) {
    return COMMANDS[index].name;
}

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
        command->run(&arguments, report);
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
    int index = choice_find(command_choices, asks_for_help && words[1] ? words[1] : words[0]);
    if (asks_for_help && index >= 0) {
        help_command(&COMMANDS[index]);
    } else if (asks_for_help) {
        help_overview(stdout);
    } else if (spelled_as(words[0], "version")) {
        puts("mazepress " MAZEPRESS_VERSION);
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
