#include "base/assets.h"
#include "base/files.h"
#include "batch/batch.h"
#include "cli/commands.h"
#include "cli/list_command.h"

#include <inttypes.h>
#include <stdio.h>

static bool is_free(const char *path, Report *report) {
    bool taken = g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
    if (taken)
        diagnostic_hint(report_error(report, (Place){0}, "\"%s\" is there already", path),
                        "init never overwrites: move that file, or use another folder");
    return !taken;
}

static bool write_text(const char *path, const char *text, Report *report) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return file_replace(path, bytes, report);
}

static const char *chosen(Choices choices, const char *what, const char *typed, Report *report) {
    g_autoptr(Document) document = document_of_flag("mazepress", typed);
    int index = choice_read(choices, what, document->root, report);
    return index < 0 ? NULL : choices(index);
}

static void copy_data(const Flag *flag, Report *report) {
    const char *key = flag->key->name;
    bool is_printer = strcmp(key, "printer") == 0;
    const char *name = chosen(is_printer ? printer_choices : template_choices, key, flag->value, report);
    if (!name)
        return;
    g_autofree char *asset = g_strdup_printf("templates/%s%s.yaml", is_printer ? "printers/" : "", name),
                    *path = g_strdup_printf("%s-%s.yaml", name, key);
    if (is_free(path, report) && write_text(path, asset_text(asset), report))
        printf("Wrote %s. Edit it, and put this in your config:\n  %s: %s\n", path, key, path);
}

static void copy_sample(const char *name, const char *path, Report *report) {
    g_autofree char *asset = g_strdup_printf("samples/%s.yaml", name),
                    *seed = g_strdup_printf("seed: %" PRIu64, draw_seed());
    g_autoptr(GRegex) seed_line = g_regex_new("^seed: [0-9]+", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *text = g_regex_replace_literal(seed_line, asset_text(asset), -1, 0, seed, 0, NULL);
    g_autofree char *list_asset = g_strdup_printf("samples/%s.csv", name);
    const char *list = asset_text(list_asset), *list_path = strchr(list_asset, '/') + 1;
    if (!is_free(path, report) ||
        (list && !(is_free(list_path, report) && write_text(list_path, list, report))))
        return;
    if (write_text(path, text, report))
        printf("Wrote %s. Edit it as you like, then:\n  mazepress build %s\n", path, path);
}

void command_init(const Arguments *arguments, Report *report) {
    const char *name;
    bool copies_data = arguments_flag(arguments, "template") || arguments_flag(arguments, "printer");
    if (arguments->flags->len > copies_data || (copies_data && arguments->operands->len)) {
        diagnostic_hint(
            report_error(report, (Place){0}, "init takes one of a sample's name, --template and --printer"),
            "set other keys in the file that it writes");
    } else if (copies_data) {
        copy_data((const Flag *)arguments->flags->data, report);
    } else if (arguments->operands->len == 0) {
        copy_sample("first-book", "book.yaml", report);
    } else if ((name = chosen(sample_choices, "sample", arguments->operands->pdata[0], report))) {
        g_autofree char *path = g_strconcat(name, ".yaml", NULL);
        copy_sample(name, path, report);
    }
}
