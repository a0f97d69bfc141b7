#include "cli/manual.h"

#include "cli/commands.h"
#include "cli/key_help.h"

#include <stdio.h>

static void print_roff(const char *request, const char *text) {
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "\\", "\\e", 0);
    g_string_replace(escaped, "-", "\\-", 0);
    g_string_replace(escaped, "\"", "\\(dq", 0);
    g_string_replace(escaped, "'", "\\(aq", 0);
    printf("%s\\&%s\n", request, g_strchomp(escaped->str));
}

static void print_man_commands(void) {
    puts(".SH COMMANDS");
    for (const Command *command = COMMANDS; command->name; command++) {
        g_autofree char *usage = g_strdup_printf("mazepress %s %s", command->name, command->usage);
        print_roff(".TP\n.B ", usage);
        print_roff("", command->summary);
        if (*command->details)
            print_roff(".IP\n.nf\n", command->details);
        print_roff(".IP\n.nf\n", command->examples);
        puts(".fi");
    }
}

void print_man_page(void) {
    puts(".TH MAZEPRESS 1 \"\" \"Mazepress " MAZEPRESS_VERSION "\" \"User Commands\"\n"
         ".ad l\n.nh\n"
         ".SH NAME\nmazepress \\- make mazes, puzzle books, worksheets and cut files\n"
         ".SH SYNOPSIS\n.B mazepress\n.I COMMAND\n[\\fB\\-\\-\\fIKEY VALUE\\fR]...\n"
         ".SH DESCRIPTION\nMazepress reads a short YAML config and writes proved mazes as a book with "
         "answers,\n"
         "as pictures, or as files for a laser cutter. What you make with it is yours to sell.");
    print_man_commands();
    puts(".SH KEYS\nEach key of a config is also a flag, and the flag wins.");
    MazepressKey key;
    for (size_t i = 0; mazepress_key(i, &key); i++) {
        if (opens_a_topic(i))
            print_roff(".SS ", key.topic);
        g_autofree char *flag = g_strdup_printf("--%s %s", key.name, key.placeholder);
        g_autofree char *meaning = describe_key(&key);
        print_roff(".TP\n.B ", flag);
        print_roff("", meaning);
    }
    puts(".SH EXIT STATUS\n0 is success, 2 is a fault in the command line, the config or a file that it "
         "names, and 1 is\n"
         "any other failure.\n"
         ".SH SEE ALSO\nThe manual, which is installed in share/doc/mazepress.");
}

void print_key_tables(void) {
    puts("# Keys\n\nEach key is also a flag. [Configs](configs.md) tells how values are written.\n"
         "This page is the output of `mazepress reference markdown`.");
    MazepressKey key;
    for (size_t i = 0; mazepress_key(i, &key); i++) {
        if (opens_a_topic(i))
            printf("\n## %s\n\n%s| Key | Meaning |\n|---|---|\n", key.topic,
                   key.may_be_in_entry ? "At the top level, or in an entry of `mazes`.\n\n" : "");
        g_autofree char *meaning = describe_key(&key);
        printf("| `%s` | %s |\n", key.name, meaning);
    }
}
