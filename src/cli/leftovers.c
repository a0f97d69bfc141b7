#include "cli/leftovers.h"

#include "cli/inputs.h"

#include <stdlib.h>
#include <string.h>

static bool same_maze(const Manifest *a, const Manifest *b, guint index) {
    return index < a->mazes->len && index < b->mazes->len &&
           strcmp(manifest_record(a, index)->id, manifest_record(b, index)->id) == 0;
}

static bool all_remain(const Manifest *previous, const Manifest *current) {
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < current->mazes->len; i++)
        g_hash_table_add(ids, manifest_record(current, i)->id);
    for (guint i = 0; i < previous->mazes->len; i++)
        if (!g_hash_table_contains(ids, manifest_record(previous, i)->id))
            return false;
    return true;
}

/* A file such as mazes/007.svg shows the maze of that number, and any other shows them all. */
static bool is_current(const char *name, const Manifest *previous, const Manifest *current,
                       bool whole_run_remains) {
    const char *slash = strchr(name, '/');
    guint number = slash ? (guint)strtoul(slash + 1, NULL, 10) : 0;
    return number ? same_maze(previous, current, number - 1) : whole_run_remains;
}

/* Sheets are numbered afresh each time, so one left from a longer set would be cut as well as the new ones.
 */
static bool is_spare_sheet(const char *name, GHashTable *written) {
    if (!g_pattern_match_simple("*/sheet-*.*", name))
        return false;
    g_autofree char *first = g_strdup_printf("%.3s/sheet-01%s", name, strrchr(name, '.'));
    return g_hash_table_contains(written, first);
}

/* As pages/007.png or pages-a4/007.png, whose number is not a maze's. */
static bool is_a_page(const char *name) {
    return g_str_has_prefix(name, "pages");
}

/* As book.pdf or book-a4.pdf. */
static bool is_a_book(const char *name) {
    return g_str_has_prefix(name, "book") && g_str_has_suffix(name, ".pdf");
}

static bool has_any(const GPtrArray *names, bool (*test)(const char *name)) {
    for (guint i = 0; i < names->len; i++)
        if (test(names->pdata[i]))
            return true;
    return false;
}

static void keep_page_numbers(const Manifest *previous, Manifest *current) {
    current->pages = previous->pages;
    for (guint i = 0; i < current->mazes->len; i++)
        if (same_maze(previous, current, i)) {
            manifest_record(current, i)->page = manifest_record(previous, i)->page;
            manifest_record(current, i)->answer_page = manifest_record(previous, i)->answer_page;
        }
}

GPtrArray *sort_out_leftovers(const Manifest *previous, Manifest *current, const char *folder) {
    GPtrArray *stale = g_ptr_array_new();
    if (!previous)
        return stale;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < current->files->len; i++)
        g_hash_table_add(written, current->files->pdata[i]);
    bool whole_run_remains = all_remain(previous, current);
    bool has_new_pages = has_any(current->files, is_a_page);
    bool has_new_book = has_any(current->files, is_a_book);
    for (guint i = 0; i < previous->files->len; i++) {
        char *name = previous->files->pdata[i];
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_hash_table_contains(written, name) || !g_hash_table_add(seen, name) ||
            !g_file_test(path, G_FILE_TEST_IS_REGULAR) || is_an_input(path))
            continue;
        bool remains = is_a_page(name) ? whole_run_remains && !has_new_pages
                                       : is_current(name, previous, current, whole_run_remains);
        if (!remains || is_spare_sheet(name, written)) {
            g_ptr_array_add(stale, name);
            continue;
        }
        manifest_add_file(current, name);
        if (is_a_book(name) && !has_new_book && !has_new_pages)
            keep_page_numbers(previous, current);
    }
    return stale;
}

static bool lists(const GPtrArray *names, const char *name) {
    return g_ptr_array_find_with_equal_func((GPtrArray *)names, name, g_str_equal, NULL);
}

void warn_of_leftovers(const Manifest *previous, const Manifest *current, const GPtrArray *written,
                       const char *folder, Report *report) {
    for (guint i = 0; i < current->files->len; i++) {
        const char *name = current->files->pdata[i];
        bool is_companion = !strchr(name, '/') && g_str_has_suffix(name, ".pdf");
        if (is_companion && has_any(written, is_a_book) && !lists(written, name))
            diagnostic_hint(
                report_warning(report, NULL, "%s is from an earlier run, and may not suit this book", name),
                "delete it from %s", folder);
    }
    g_autofree char *reprints = g_build_filename(folder, "pupils", NULL);
    if (previous && g_file_test(reprints, G_FILE_TEST_IS_DIR) && !all_remain(previous, current))
        diagnostic_hint(
            report_warning(report, NULL,
                           "the mazes have changed, so earlier reprints may not match the answers"),
            "delete %s", reprints);
}
