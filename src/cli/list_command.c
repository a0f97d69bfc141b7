#include "cli/list_command.h"

#include "cli/key_help.h"
#include "cli/names.h"

#include <stdio.h>

static void print_row(const char *name, const char *description) {
    if (!description) {
        puts(name);
        return;
    }
    g_autofree char *line = printable(description);
    printf("%-18s %s\n", name, line);
}

void command_list(const Arguments *arguments, Report *report) {
    int index = choose(list_choices, "list", arguments->operands->pdata[0], report);
    if (index < 0)
        return;
    const char *list = choice_name(list_choices, index);
    if (strcmp(list, "keys") == 0) {
        print_keys();
        return;
    }
    MazepressItem item;
    for (size_t i = 0; mazepress_list(list, i, &item); i++)
        print_row(item.name, item.description);
    if (strcmp(list, "pages") == 0)
        print_row("WxH", "any size with its unit, as 6x9in or 210x297mm");
}
