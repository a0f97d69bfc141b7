#include "batch/manifest.h"

#include "base/files.h"
#include "base/scan.h"
#include "config/settings.h"
#include "output/json.h"

#include <cJSON.h>
#include <inttypes.h>

enum { FORMAT = 1 };
#define MOST_BYTES (128 * MEBIBYTE)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

static void record_clear(void *data) {
    g_free(((Record *)data)->id);
    g_free(((Record *)data)->name);
}

Manifest *manifest_new(uint64_t seed) {
    Manifest *manifest = g_new(Manifest, 1);
    *manifest = (Manifest){seed, 0, g_ptr_array_new_with_free_func(g_free),
                           g_array_new(FALSE, FALSE, sizeof(Record))};
    g_array_set_clear_func(manifest->mazes, record_clear);
    return manifest;
}

void manifest_free(Manifest *manifest) {
    if (!manifest)
        return;
    g_ptr_array_unref(manifest->files);
    g_array_unref(manifest->mazes);
    g_free(manifest);
}

/* -1 if it is missing or out of range. */
static double number_at(const cJSON *object, const char *key, double most) {
    double number = cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(object, key));
    return number >= 0 && number <= most ? number : -1;
}

static const char *text_at(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
}

/* A name, or a folder and a name, neither of which is hidden. */
static bool stays_inside(const char *path) {
    const char *slash = strchr(path, '/');
    return !strchr("./", path[0]) && (!slash || (!strchr("./", slash[1]) && !strchr(slash + 1, '/')));
}

static Manifest *from_json(const cJSON *root) {
    const cJSON *files = cJSON_GetObjectItemCaseSensitive(root, "files"),
                *mazes = cJSON_GetObjectItemCaseSensitive(root, "mazes"), *item;
    double seed = number_at(root, "seed", (double)MOST_SEED);
    if (number_at(root, "format", FORMAT) != FORMAT || seed < 0 || !cJSON_IsArray(mazes))
        return NULL;
    g_autoptr(Manifest) manifest = manifest_new((uint64_t)seed);
    manifest->pages = (int)fmax(0, number_at(root, "pages", INT32_MAX));
    cJSON_ArrayForEach (item, files)
        if (cJSON_IsString(item) && g_utf8_validate(item->valuestring, -1, NULL) &&
            stays_inside(item->valuestring))
            g_ptr_array_add(manifest->files, g_strdup(item->valuestring));
    cJSON_ArrayForEach (item, mazes) {
        if (!text_at(item, "id") || !g_str_is_ascii(text_at(item, "id")))
            return NULL;
        Record record = {g_strdup(text_at(item, "id")),
                         (int)lround(fmax(0, number_at(item, "score", 2e8)) * 10),
                         (int)fmax(0, number_at(item, "page", INT32_MAX)),
                         (int)fmax(0, number_at(item, "answer-page", INT32_MAX))};
        record.name = text_at(item, "name") ? g_utf8_make_valid(text_at(item, "name"), -1) : NULL;
        g_array_append_val(manifest->mazes, record);
    }
    return g_steal_pointer(&manifest);
}

Manifest *manifest_parse(GBytes *bytes, const char *path, Place named_at, Report *report) {
    g_autoptr(cJSON) root = cJSON_ParseWithLength(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    Manifest *manifest = from_json(root);
    if (!manifest)
        report_error(report, named_at,
                     number_at(root, "format", INT32_MAX) > FORMAT
                         ? "\"%s\" is from a later release of Mazepress"
                         : "\"%s\" is not a manifest that Mazepress wrote, or it is damaged",
                     path);
    return manifest;
}

Manifest *manifest_load(const Host *host, const char *path, Place named_at, Report *report) {
    g_autoptr(GBytes) bytes = file_read(host, path, MOST_BYTES, named_at, report);
    return bytes ? manifest_parse(bytes, path, named_at, report) : NULL;
}

static void append_cut(GString *out, const CutFacts *cut) {
    const struct {
        const char *name;
        double value;
    } figures[] = {{"width-mm", cut->size.width / MM},
                   {"height-mm", cut->size.height / MM},
                   {"cut-length-mm", cut->cut_length / MM},
                   {"marked-length-mm", cut->marked_length / MM},
                   {"pieces", cut->pieces},
                   {"narrowest-wall-mm", cut->wall / MM},
                   {"narrowest-gap-mm", cut->gap / MM}};
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++) {
        g_string_append_printf(out, "%s\"%s\": ", i ? ", " : ", \"cut\": {", figures[i].name);
        append_number(out, figures[i].value, 2);
    }
    g_string_append_c(out, '}');
}

static void append_record(GString *out, const Record *record, guint number) {
    g_string_append_printf(out, "{\"number\": %u, \"id\": ", number);
    json_append_string(out, record->id);
    if (record->score)
        g_string_append_printf(out, ", \"score\": %d.%d", record->score / 10, record->score % 10);
    if (record->page)
        g_string_append_printf(out, ", \"page\": %d", record->page);
    if (record->answer_page)
        g_string_append_printf(out, ", \"answer-page\": %d", record->answer_page);
    if (record->name)
        json_append_string(g_string_append(out, ", \"name\": "), record->name);
    if (record->cut.strokes)
        append_cut(out, &record->cut);
    g_string_append_c(out, '}');
}

/* A line to a maze, so that two manifests can be compared with diff. */
GBytes *manifest_encode(const Manifest *manifest) {
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "{\"format\": %d, \"seed\": %" PRIu64 ", \"pages\": %d,\n \"files\": [",
                           FORMAT, manifest->seed, manifest->pages);
    for (guint i = 0; i < manifest->files->len; i++)
        json_append_string(g_string_append(out, i ? ",\n  " : "\n  "), manifest->files->pdata[i]);
    g_string_append(out, "],\n \"mazes\": [");
    for (guint i = 0; i < manifest->mazes->len; i++)
        append_record(g_string_append(out, i ? ",\n  " : "\n  "), manifest_record(manifest, i), i + 1);
    return g_string_free_to_bytes(g_string_append(out, "]}\n"));
}
