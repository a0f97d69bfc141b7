#include "cli/help.h"

static void print_indented(FILE *stream, const char *lines) {
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        fprintf(stream, "  %.*s\n", (int)length, lines);
        lines += length + 1;
    }
}

void help_overview(FILE *stream) {
    fputs("Mazepress turns a short config into mazes and puzzle books.\n\nCommands:\n", stream);
    for (const Command *command = COMMANDS; command->name; command++)
        fprintf(stream, "  mazepress %s %s\n      %s\n", command->name, command->usage, command->summary);
    fputs("\nExamples:\n", stream);
    print_indented(stream, "mazepress init && mazepress build book.yaml\n"
                           "mazepress maze --size 30x40 -o maze.pdf\n");
    fputs("\nEvery config key is also a flag: `mazepress list keys` shows them.\n"
          "`mazepress COMMAND --help` tells more of a command.\n",
          stream);
}

void help_command(const Command *command) {
    printf("mazepress %s %s\n  %s\n", command->name, command->usage, command->summary);
    if (*command->details)
        puts("\nFlags:");
    print_indented(stdout, command->details);
    if (strstr(command->usage, "--KEY"))
        print_indented(stdout, "--KEY VALUE     any config key, which `mazepress list keys` shows\n");
    puts("\nExamples:");
    print_indented(stdout, command->examples);
}
