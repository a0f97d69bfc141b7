#include "support/program.h"

#include <glib/gstdio.h>
#include <sys/wait.h>

static char *scratch;
static GPtrArray *texts, *documents;

static void delete_json(void *json) {
    cJSON_Delete(json);
}

static const char *keep(char *kept) {
    g_ptr_array_add(texts, kept);
    return kept;
}

int enter_scratch(void **state G_GNUC_UNUSED) {
    texts = g_ptr_array_new_with_free_func(g_free);
    documents = g_ptr_array_new_with_free_func(delete_json);
    g_autofree char *folder = g_path_get_dirname(PROGRAM);
    if (!g_str_has_prefix(g_getenv("PATH"), folder))
        g_setenv("PATH", text("%s:%s", folder, g_getenv("PATH")), TRUE);
    scratch = g_dir_make_tmp("mazepress-test-XXXXXX", NULL);
    return scratch ? g_chdir(scratch) : -1;
}

int leave_scratch(void **state G_GNUC_UNUSED) {
    int status = g_chdir("/") || shell("rm -rf '%s'", scratch).status;
    g_free(scratch);
    g_ptr_array_unref(texts);
    g_ptr_array_unref(documents);
    return status;
}

#define FORMATTED(name)                                                                                      \
    va_list values;                                                                                          \
    va_start(values, format);                                                                                \
    const char *name = keep(g_strdup_vprintf(format, values));                                               \
    va_end(values)

const char *text(const char *format, ...) {
    FORMATTED(result);
    return result;
}

Run shell(const char *format, ...) {
    FORMATTED(command);
    char *out, *err;
    int status;
    assert_true(g_spawn_sync(NULL, (char *[]){"/bin/bash", "-o", "pipefail", "-c", (char *)command, NULL},
                             NULL, 0, NULL, NULL, &out, &err, &status, NULL));
    return (Run){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), keep(out), keep(err)};
}

Run succeed(const char *format, ...) {
    FORMATTED(command);
    Run run = shell("%s", command);
    assert_that(run.status == 0, "`%s` gave status %d:\n%s%s", command, run.status, run.out, run.err);
    return run;
}

void assert_refused(const char *command, const char *message) {
    Run run = shell("%s", command);
    assert_that(run.status == 2, "`%s` gave status %d, and should have said \"%s\":\n%s", command, run.status,
                message, run.err);
    assert_has(run.err, message);
}

double stat_of(const char *stats, const char *name) {
    const char *label = text("\n%s: ", name);
    assert_has(stats, label);
    return g_ascii_strtod(strstr(stats, label) + strlen(label), NULL);
}

void write_file(const char *path, const char *contents) {
    assert_true(g_file_set_contents_full(path, contents, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL));
}

const char *read_file(const char *path) {
    char *contents = NULL;
    assert_that(g_file_get_contents(path, &contents, NULL, NULL), "cannot read %s", path);
    return keep(contents);
}

bool exists(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

Run build_config(const char *config) {
    write_file("book.yaml", config);
    return succeed("mazepress build book.yaml");
}

void assert_config_refused(const char *config, const char *message) {
    write_file("bad.yaml", config);
    assert_refused("mazepress build bad.yaml", message);
    assert_false(exists("out/bad"));
}

const char *folder_digest(const char *folder) {
    return succeed("cd '%s' && find . | sort && find . -type f -exec cksum {} + | sort", folder).out;
}

const cJSON *read_json(const char *path) {
    cJSON *json = cJSON_Parse(read_file(path));
    assert_that(json, "%s is not JSON", path);
    g_ptr_array_add(documents, json);
    return json;
}

const cJSON *json_at(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

int json_int(const cJSON *object, const char *key) {
    assert_that(cJSON_IsNumber(json_at(object, key)), "no number at \"%s\"", key);
    return json_at(object, key)->valueint;
}

const cJSON *manifest_maze(int number) {
    const cJSON *maze = cJSON_GetArrayItem(json_at(read_json("out/book/manifest.json"), "mazes"), number - 1);
    assert_non_null(maze);
    return maze;
}

const char *manifest_id(int number) {
    return json_at(manifest_maze(number), "id")->valuestring;
}
