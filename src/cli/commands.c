#include "cli/commands.h"

const Command COMMANDS[] = {
    [COMMAND_BUILD] = {"build", OPTION_KEYS | OPTION_OUT | OPTION_JOBS, 1, 1,
                       "CONFIG [--out DIR] [--jobs N] [--KEY VALUE]...",
                       "make a whole batch: the book, each maze's files and a manifest",
                       "--out DIR       where the files go; out/<the config's name>/ by default\n"
                       "--jobs N        how many cores to use; all by default\n",
                       "mazepress build book.yaml\n"
                       "mazepress build book.yaml --page a4 --outputs pdf\n"
                       "mazepress build book.yaml --seed new --out volume-2\n"},
    [COMMAND_CHECK] = {"check", OPTION_KEYS | OPTION_OUT | OPTION_JOBS, 1, 1, "CONFIG [--KEY VALUE]...",
                       "report everything that build would, and write nothing",
                       "--out DIR       the folder whose manifest has the seed, if the config has none\n"
                       "--jobs N        how many cores to use; all by default\n",
                       "mazepress check book.yaml --page 6x9in\n"},
    [COMMAND_MAZE] =
        {"maze", OPTION_KEYS | OPTION_OUTPUT | OPTION_FORMAT | OPTION_SOLUTION | OPTION_STATS | OPTION_WATCH,
         0, 0, "[--KEY VALUE]... [-o FILE]... [--format F] [--solution] [--stats] [--watch]",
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
    [COMMAND_COMPARE] = {"compare", OPTION_KEYS | OPTION_OUTPUT, 0, 0, "[--size WxH] [--count N] [-o FILE]",
                         "measure the algorithms side by side",
                         "--size WxH      of the mazes measured; 100x100 by default\n"
                         "--count N       how many with each algorithm; 30 by default\n"
                         "-o FILE         a poster with a maze from each, as PDF, SVG or PNG\n",
                         "mazepress compare --size 30x40 -o poster.pdf\n"},
    [COMMAND_INIT] = {"init", OPTION_KEYS, 0, 1, "[SAMPLE] | --template NAME | --theme NAME | --printer NAME",
                      "write a commented config to start from, or copy out a page design",
                      "--template NAME a built-in design, which is written to NAME-template.yaml\n"
                      "--theme NAME    a theme, which is written to NAME-theme.yaml\n"
                      "--printer NAME  a printer's rules, which are written to NAME-printer.yaml\n",
                      "mazepress init\n"
                      "mazepress init --template classic\n"},
    [COMMAND_LIST] = {"list", 0, 1, 9, "WHAT | images WORD...",
                      "show the algorithms, templates, pages, samples, keys and so on", "",
                      "mazepress list algorithms\n"
                      "mazepress list images turtle\n"
                      "mazepress list keys\n"},
    [COMMAND_REFERENCE] = {"reference", 0, 1, 1, "WHAT",
                           "print the man page (man), the keys (markdown), a JSON Schema (schema), or "
                           "completion (bash, zsh, fish)",
                           "", "mazepress reference schema > mazepress.schema.json\n"},
    [COMMAND_COUNT] = {0},
};

const char *command_choices(int index) {
    return COMMANDS[index].name;
}

DEFINE_CHOICES(reference_choices, "man", "markdown", "schema", "bash", "zsh", "fish")
