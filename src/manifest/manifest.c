#include "manifest/manifest.h"

#include "base/files.h"
#include "base/json_text.h"
#include "base/scan.h"

#include <cJSON.h>
#include <inttypes.h>

enum { FORMAT = 1 };
#define MOST_BYTES (128 * MEBIBYTE)
#define MOST_EXACT_WHOLE (0x1p53 - 1) /* that a double holds, and so a JSON reader */
#define MOST_SCORE 2e8                /* whose tenths fit an int */

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

static void record_clear(void *data) {
    Record *record = data;
    g_free(record->id);
    g_free(record->name);
    g_free(record->code);
}

Manifest *manifest_new(uint64_t seed, int edition, int pages) {
    Manifest *manifest = g_new(Manifest, 1);
    *manifest = (Manifest){seed,
                           edition,
                           pages,
                           g_ptr_array_new_with_free_func(g_free),
                           g_array_new(FALSE, FALSE, sizeof(Record)),
                           g_array_new(FALSE, FALSE, sizeof(MazepressSheet))};
    g_array_set_clear_func(manifest->mazes, record_clear);
    return manifest;
}

void manifest_free(Manifest *manifest) {
    if (!manifest)
        return;
    g_ptr_array_unref(manifest->files);
    g_array_unref(manifest->mazes);
    g_array_unref(manifest->sheets);
    g_free(manifest);
}

void manifest_add_maze(Manifest *manifest, const MazepressMaze *maze) {
    Record record = {.id = g_strdup(maze->id),
                     .score = (int)lround(maze->score * 10),
                     .page = maze->page,
                     .answer_page = maze->answer_page,
                     .name = g_strdup(maze->pupil),
                     .code = g_strdup(maze->code),
                     .cut = maze->cut,
                     .solid = maze->solid};
    g_array_append_val(manifest->mazes, record);
}

void manifest_add_sheet(Manifest *manifest, const MazepressSheet *sheet) {
    g_array_append_vals(manifest->sheets, sheet, 1);
}

void manifest_add_file(Manifest *manifest, const char *name) {
    g_ptr_array_add(manifest->files, g_strdup(name));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void manifest_sort_files(Manifest *manifest) {
    g_ptr_array_sort(manifest->files, compare_names);
}

/* `otherwise` stands for one that is missing or out of range. */
static double number_at(const cJSON *object, const char *name, double most, double otherwise) {
    double number = cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(object, name));
    return number >= 0 && number <= most ? number : otherwise;
}

static int whole_at(const cJSON *object, const char *name, int otherwise) {
    return (int)number_at(object, name, INT32_MAX, otherwise);
}

static const char *text_at(const cJSON *object, const char *name) {
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, name));
}

static bool begins_a_visible_name(const char *text) {
    return text[0] != '\0' && text[0] != '.' && text[0] != '/';
}

/* A name, or a folder and a name, neither of which is hidden. */
static bool stays_inside(const char *path) {
    if (!begins_a_visible_name(path))
        return false;
    const char *slash = strchr(path, '/');
    return !slash || (begins_a_visible_name(slash + 1) && !strchr(slash + 1, '/'));
}

static bool read_record(Manifest *manifest, const cJSON *item) {
    const char *id = text_at(item, "id");
    const char *name = text_at(item, "name");
    if (!id || !g_str_is_ascii(id))
        return false;
    Record record = {.id = g_strdup(id),
                     .score = (int)lround(number_at(item, "score", MOST_SCORE, 0) * 10),
                     .page = whole_at(item, "page", 0),
                     .answer_page = whole_at(item, "answer-page", 0),
                     .name = name ? g_utf8_make_valid(name, -1) : NULL};
    g_array_append_val(manifest->mazes, record);
    return true;
}

static Manifest *from_json(const cJSON *root) {
    const cJSON *files = cJSON_GetObjectItemCaseSensitive(root, "files");
    const cJSON *mazes = cJSON_GetObjectItemCaseSensitive(root, "mazes");
    double seed = number_at(root, "seed", MOST_EXACT_WHOLE, -1);
    if (number_at(root, "format", FORMAT, 0) != FORMAT || seed < 0 || !cJSON_IsArray(mazes))
        return NULL;
    g_autoptr(Manifest) manifest =
        manifest_new((uint64_t)seed, whole_at(root, "edition", 1), whole_at(root, "pages", 0));
    const cJSON *item;
    cJSON_ArrayForEach (item, files) {
        const char *name = cJSON_GetStringValue(item);
        if (name && g_utf8_validate(name, -1, NULL) && stays_inside(name))
            manifest_add_file(manifest, name);
    }
    cJSON_ArrayForEach (item, mazes)
        if (!read_record(manifest, item))
            return NULL;
    return g_steal_pointer(&manifest);
}

Manifest *manifest_parse(GBytes *bytes, const char *path, Place named_at, Report *report) {
    g_autoptr(cJSON) root = cJSON_ParseWithLength(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    Manifest *manifest = from_json(root);
    if (manifest)
        return manifest;
    if (whole_at(root, "format", 0) > FORMAT)
        report_error(report, named_at, "\"%s\" is from a later release of Mazepress", path);
    else
        report_error(report, named_at, "\"%s\" is not a manifest that Mazepress wrote, or it is damaged",
                     path);
    return NULL;
}

Manifest *manifest_load(const Host *host, const char *path, Place named_at, Report *report) {
    g_autoptr(GBytes) bytes = file_read(host, path, MOST_BYTES, named_at, report);
    return bytes ? manifest_parse(bytes, path, named_at, report) : NULL;
}

Manifest *manifest_find(const Host *host, const char *path, Place named_at, Report *report) {
    bool is_folder = file_probe(host, path) == PATH_IS_FOLDER;
    g_autofree char *file = is_folder ? g_build_filename(path, MANIFEST_NAME, NULL) : g_strdup(path);
    return manifest_load(host, file, named_at, report);
}

static void append_string(GString *out, const char *before, const char *text) {
    g_string_append(out, before);
    json_append_string(out, text);
}

typedef struct {
    const char *name;
    double value;
} Figure;

static void append_figures(GString *out, const char *name, const Figure *figures, size_t count) {
    g_string_append_printf(out, ", \"%s\": {", name);
    for (size_t i = 0; i < count; i++) {
        g_string_append_printf(out, "%s\"%s\": ", i ? ", " : "", figures[i].name);
        append_number(out, figures[i].value, 2);
    }
    g_string_append_c(out, '}');
}

static void append_cut(GString *out, const MazepressCut *cut) {
    const Figure figures[] = {{"width-mm", cut->width},
                              {"height-mm", cut->height},
                              {"cut-length-mm", cut->cut_length},
                              {"marked-length-mm", cut->marked_length},
                              {"pieces", cut->pieces},
                              {"narrowest-wall-mm", cut->narrowest_wall},
                              {"narrowest-gap-mm", cut->narrowest_gap},
                              {"sheet", cut->sheet}};
    append_figures(out, "cut", figures, G_N_ELEMENTS(figures) - (cut->sheet ? 0 : 1));
}

static void append_solid(GString *out, const MazepressSolid *solid) {
    const Figure figures[] = {{"width-mm", solid->width},
                              {"depth-mm", solid->depth},
                              {"height-mm", solid->height},
                              {"volume-cm3", solid->volume},
                              {"narrowest-wall-mm", solid->narrowest_wall},
                              {"narrowest-gap-mm", solid->narrowest_gap}};
    append_figures(out, "solid", figures, G_N_ELEMENTS(figures));
}

static void append_record(GString *out, const Record *record, guint number) {
    g_string_append_printf(out, "{\"number\": %u", number);
    append_string(out, ", \"id\": ", record->id);
    if (record->score)
        g_string_append_printf(out, ", \"score\": %d.%d", record->score / 10, record->score % 10);
    if (record->page)
        g_string_append_printf(out, ", \"page\": %d", record->page);
    if (record->answer_page)
        g_string_append_printf(out, ", \"answer-page\": %d", record->answer_page);
    if (record->name)
        append_string(out, ", \"name\": ", record->name);
    if (record->code)
        append_string(out, ", \"code\": ", record->code);
    if (record->cut.strokes)
        append_cut(out, &record->cut);
    if (record->solid.width > 0)
        append_solid(out, &record->solid);
    g_string_append_c(out, '}');
}

static void append_sheets(GString *out, const GArray *sheets) {
    g_string_append(out, " \"sheets\": [");
    for (guint i = 0; i < sheets->len; i++) {
        const MazepressSheet *sheet = &g_array_index(sheets, MazepressSheet, i);
        append_string(out, i ? ",\n  {\"name\": " : "\n  {\"name\": ", sheet->name);
        g_string_append(out, ", \"width-mm\": ");
        append_number(out, sheet->width, 2);
        g_string_append(out, ", \"height-mm\": ");
        append_number(out, sheet->height, 2);
        g_string_append_printf(out, ", \"parts\": %d, \"used\": ", sheet->parts);
        append_number(out, sheet->used, 3);
        g_string_append_c(out, '}');
    }
    g_string_append(out, "],\n");
}

/* A line to a maze, so that two manifests can be compared with diff. */
GBytes *manifest_encode(const Manifest *manifest) {
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "{\"format\": %d, \"edition\": %d, \"seed\": %" PRIu64 ", \"pages\": %d,\n",
                           FORMAT, manifest->edition, manifest->seed, manifest->pages);
    g_string_append(out, " \"files\": [");
    for (guint i = 0; i < manifest->files->len; i++)
        append_string(out, i ? ",\n  " : "\n  ", manifest->files->pdata[i]);
    g_string_append(out, "],\n");
    if (manifest->sheets->len > 0)
        append_sheets(out, manifest->sheets);
    g_string_append(out, " \"mazes\": [");
    for (guint i = 0; i < manifest->mazes->len; i++) {
        g_string_append(out, i ? ",\n  " : "\n  ");
        append_record(out, manifest_record(manifest, i), i + 1);
    }
    g_string_append(out, "]}\n");
    return g_string_free_to_bytes(out);
}
