#include "cli/inputs.h"

#include <inttypes.h>
#include <sys/stat.h>

G_LOCK_DEFINE_STATIC(inputs);
static GHashTable *inputs; /* of identities */

/* NULL for anything but an ordinary file: a terminal or a pipe may well be read and then written. */
static char *identity_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    return g_strdup_printf("%ju %ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

static void note_input(const char *path) {
    g_autofree char *expanded =
        g_str_has_prefix(path, "~/") ? g_build_filename(g_get_home_dir(), path + 2, NULL) : g_strdup(path);
    char *identity = identity_of(expanded);
    if (!identity)
        return;
    G_LOCK(inputs);
    if (!inputs)
        inputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(inputs, identity);
    G_UNLOCK(inputs);
}

int inputs_read_file(void *context, const char *path, size_t limit, MazepressBytes *bytes) {
    int error_number = mazepress_system_host().read_file(context, path, limit, bytes);
    if (!error_number)
        note_input(path);
    return error_number;
}

bool is_an_input(const char *path) {
    g_autofree char *identity = identity_of(path);
    G_LOCK(inputs);
    bool is_known = identity && inputs && g_hash_table_contains(inputs, identity);
    G_UNLOCK(inputs);
    return is_known;
}

bool inputs_allow_writing(const char *path, const char *cure, Report *report) {
    if (!is_an_input(path))
        return true;
    diagnostic_hint(
        report_error(report, (Place){0}, "\"%s\" is read by this run, and would be written over", path), "%s",
        cure);
    return false;
}
