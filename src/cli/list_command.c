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

/* The operands after the list's name. */
static char *search_words(const Arguments *arguments) {
    GString *words = g_string_new(NULL);
    for (guint i = 1; i < arguments->operands->len; i++)
        g_string_append_printf(words, "%s ", (const char *)arguments->operands->pdata[i]);
    return g_strchomp(g_string_free(words, FALSE));
}

/* A built-in picture or shape hides the library's of the same name. */
static bool is_built_in(const char *name) {
    static const char *const LISTS[] = {"images", "shapes"};
    MazepressItem item;
    for (size_t list = 0; list < G_N_ELEMENTS(LISTS); list++)
        for (size_t i = 0; mazepress_list(LISTS[list], i, &item); i++)
            if (strcmp(item.name, name) == 0)
                return true;
    return false;
}

static void print_images(const char *words, Report *report) {
    bool has_built_in = false;
    MazepressItem item;
    for (size_t i = 0; mazepress_list("images", i, &item); i++)
        if (g_str_match_string(words, item.name, FALSE)) {
            print_row(item.name, NULL);
            has_built_in = true;
        }

    MazepressHost host = mazepress_system_host();
    g_auto(Report) faults = {0};
    g_autofree char *found = mazepress_find_pictures(&host, words, &faults);
    if (!found)
        report_item(&faults, 0)->severity = SEVERITY_WARNING;
    else if (!*found && !has_built_in)
        diagnostic_hint(report_warning(&faults, NULL, "no picture has all of those words"),
                        "try one plain word, in English");
    report_merge(report, &faults);
    g_auto(GStrv) lines = g_strsplit(found ? found : "", "\n", -1);
    for (char **line = lines; *line && **line; line++) {
        g_auto(GStrv) columns = g_strsplit(*line, "\t", 2);
        g_autofree char *name = g_strconcat(is_built_in(columns[0]) ? "noto-" : "", columns[0], NULL);
        print_row(name, columns[1]);
    }
}

void command_list(const Arguments *arguments, Report *report) {
    int index = choose(list_choices, "list", arguments->operands->pdata[0], report);
    if (index < 0)
        return;
    const char *list = choice_name(list_choices, index);
    g_autofree char *typed = search_words(arguments);
    g_autofree char *words = printable(typed);
    if (strcmp(list, "images") == 0) {
        print_images(words, report);
        return;
    }
    if (*words) {
        report_error(report, (Place){0}, "only images can be searched, and \"%.60s\" is one word too many",
                     words);
        return;
    }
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
