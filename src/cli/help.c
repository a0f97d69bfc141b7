#include "cli/help.h"

#include "config/keys.h"

enum { LINE_WIDTH = 100, NAME_WIDTH = 28 };

static void print_indented(FILE *stream, const char *lines) {
    for (size_t length; *lines; lines += length + 1)
        fprintf(stream, "  %.*s\n", (int)(length = strcspn(lines, "\n")), lines);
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

char *describe_key(const Field *key) {
    GString *text = g_string_new(key->help);
    if (key->choices) {
        g_autofree char *choices = choices_join(key->choices);
        g_string_append_printf(text, ": %s", choices);
    } else if (key->type == &FIELD_WHOLE) {
        g_string_append_printf(text, ": %.0f to %.0f", key->least, key->most);
    }
    if (key->fallback)
        g_string_append_printf(text, " (default: %s)", key->fallback);
    return g_string_free(text, FALSE);
}

static void print_key(const Field *key) {
    g_autofree char *text = describe_key(key);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    int column = printf("  %s %-*s", key->name, NAME_WIDTH - 4 - (int)strlen(key->name), key->type->shown_as);
    for (char **word = words; *word; word++) {
        if (column + 1 + (int)strlen(*word) > LINE_WIDTH)
            column = printf("\n%*s", NAME_WIDTH - 1, "") - 1;
        column += printf(" %s", *word);
    }
    putchar('\n');
}

void help_keys(void) {
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        printf("%s%s%s\n", topic ? "\n" : "", topic_choices((int)topic),
               topic < TOPIC_BOOK ? " (at the top level, or in an entry of mazes)" : "");
        for (const Field *key = KEYS; key->name; key++)
            if (key->tags == topic)
                print_key(key);
    }
}
