#include "cli/init_command.h"

#include "cli/names.h"
#include "cli/writing.h"

#include <inttypes.h>
#include <stdio.h>

static bool is_free(const char *path, Report *report) {
    bool taken = g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
    if (taken)
        diagnostic_hint(report_error(report, (Place){0}, "\"%s\" is there already", path),
                        "init never overwrites: move that file, or use another folder");
    return !taken;
}

static bool write_new(const char *path, const char *text, Report *report) {
    return is_free(path, report) && file_replace(path, text, strlen(text), report);
}

/* `what` names the list, as "template". */
static bool choose_item(Choices choices, const char *what, const char *typed, MazepressItem *item,
                        Report *report) {
    int index = choose(choices, what, typed, report);
    return index >= 0 && mazepress_list(what, (size_t)index, item);
}

/* NULL unless the key names a built-in file. */
static Choices files_for(const char *key) {
    if (strcmp(key, "template") == 0)
        return built_in_template_choices;
    if (strcmp(key, "theme") == 0)
        return built_in_theme_choices;
    return strcmp(key, "printer") == 0 ? built_in_printer_choices : NULL;
}

static void copy_built_in_file(const MazepressOverride *flag, Report *report) {
    Choices choices = files_for(flag->key);
    MazepressItem item;
    if (!choose_item(choices, flag->key, flag->value, &item, report))
        return;
    g_autofree char *path = g_strdup_printf("%s-%s.yaml", item.name, flag->key);
    if (write_new(path, mazepress_built_in_file(item.file), report))
        printf("Wrote %s. Edit it, and put this in your config:\n  %s: %s\n", path, flag->key, path);
}

static char *with_new_seed(const char *config) {
    g_autofree char *seed = g_strdup_printf("seed: %" PRIu64, mazepress_new_seed());
    g_autoptr(GRegex) seed_line = g_regex_new("^seed: [0-9]+", G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_literal(seed_line, config, -1, 0, seed, 0, NULL);
}

/* Without a path, it goes by the sample's name. Its class list, if it has one, goes beside it. */
static void copy_sample(const char *typed, const char *given_path, Report *report) {
    MazepressItem sample;
    if (!choose_item(sample_choices, "sample", typed, &sample, report))
        return;
    g_autofree char *path = given_path ? g_strdup(given_path) : g_path_get_basename(sample.file);
    g_autofree char *roster_file = g_strdup_printf("samples/%s.csv", sample.name);
    g_autofree char *roster_path = g_path_get_basename(roster_file);
    const char *roster = mazepress_built_in_file(roster_file);
    if (!is_free(path, report) || (roster && !write_new(roster_path, roster, report)))
        return;
    g_autofree char *config = with_new_seed(mazepress_built_in_file(sample.file));
    if (write_new(path, config, report))
        printf("Wrote %s. Edit it as you like, then:\n  mazepress build %s\n", path, path);
}

void command_init(const Arguments *arguments, Report *report) {
    guint flags = arguments->overrides->len;
    guint operands = arguments->operands->len;
    if (flags == 0 && operands == 0)
        copy_sample("first-book", "book.yaml", report);
    else if (flags == 0)
        copy_sample(arguments->operands->pdata[0], NULL, report);
    else if (flags == 1 && operands == 0 && files_for(arguments_override(arguments, 0)->key))
        copy_built_in_file(arguments_override(arguments, 0), report);
    else
        diagnostic_hint(report_error(report, (Place){0},
                                     "init takes one of a sample's name, --template, --theme and --printer"),
                        "set other keys in the file that it writes");
}
