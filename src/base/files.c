#include "base/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int host_read(const Host *host, const char *path, size_t limit, MazepressBytes *bytes) {
    return host->read_file ? host->read_file(host->context, path, limit, bytes) : ENOENT;
}

static void report_unreadable(const Host *host, const char *path, int error_number, Place named_at,
                              Report *report) {
    Diagnostic *error =
        report_error(report, named_at, "cannot read \"%s\": %s", path, g_strerror(error_number));
    if (!host->read_file)
        diagnostic_hint(error, "the Host has no read_file, so it has no files");
    else if (error_number == EISDIR)
        diagnostic_hint(error, "name a file; in a list of pictures, a folder's name ends with a slash");
    else if (strchr(path, '\\'))
        diagnostic_hint(error, "write paths with forward slashes");
    else if (named_at.source && !named_at.source->is_flag)
        diagnostic_hint(error, "a path is relative to the file that names it");
}

GBytes *file_read(const Host *host, const char *path, size_t limit, Place named_at, Report *report) {
    MazepressBytes bytes = {0};
    int error_number = host_read(host, path, limit, &bytes);
    g_autofree unsigned char *data = bytes.data;
    if (error_number == EFBIG || bytes.size > limit) {
        report_error(report, named_at, "\"%s\" is over the limit of %zu MiB", path, limit / MEBIBYTE);
        return NULL;
    }
    if (error_number) {
        report_unreadable(host, path, error_number, named_at, report);
        return NULL;
    }
    data = g_realloc(data, bytes.size + 1);
    data[bytes.size] = '\0';
    return g_bytes_new_take(g_steal_pointer(&data), bytes.size);
}

PathKind file_probe(const Host *host, const char *path) {
    MazepressBytes bytes = {0};
    int error_number = host_read(host, path, 0, &bytes);
    g_free(bytes.data);
    if (error_number == EISDIR)
        return PATH_IS_FOLDER;
    return error_number == 0 || error_number == EFBIG ? PATH_IS_FILE : PATH_IS_NOTHING;
}

static int compare_names(const void *one, const void *other) {
    return strcmp(*(char *const *)one, *(char *const *)other);
}

GStrv file_list(const Host *host, const char *path, Place named_at, Report *report) {
    if (!host->list_folder) {
        diagnostic_hint(
            report_error(report, named_at, "\"%s\" is a folder, and none can be opened here", path),
            "name its files one by one");
        return NULL;
    }
    MazepressBytes bytes = {0};
    int error_number = host->list_folder(host->context, path, MEBIBYTE, &bytes);
    g_autofree char *names = (char *)bytes.data;
    if (error_number == EFBIG) {
        report_error(report, named_at, "\"%s\" has too many files", path);
        return NULL;
    }
    if (error_number) {
        report_unreadable(host, path, error_number, named_at, report);
        return NULL;
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (size_t at = 0; at < bytes.size;) {
        g_autofree char *name = g_strndup(names + at, strnlen(names + at, bytes.size - at));
        g_strv_builder_add(builder, name);
        at += strlen(name) + 1;
    }
    GStrv list = g_strv_builder_end(builder);
    qsort((void *)list, g_strv_length(list), sizeof *list, compare_names);
    return list;
}

char *file_resolve(const char *path, Place place) {
    bool stands_alone = g_path_is_absolute(path) || g_str_has_prefix(path, "~/");
    if (stands_alone || !place.source || place.source->is_flag || !strchr(place.source->name, '/'))
        return g_strdup(path);
    g_autofree char *folder = g_path_get_dirname(place.source->name);
    return g_build_filename(folder, path, NULL);
}
