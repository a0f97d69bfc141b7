#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

GBytes *file_read(const char *path, size_t limit, Place named_at, Report *report) {
    /* Not g_file_get_contents, which would read a huge file or an endless device to its end. */
    g_autoptr(GString) text = g_string_new(NULL);
    char block[1 << 16];
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t count = -1;
    while (file >= 0 && text->len <= limit && (count = read(file, block, sizeof block)) > 0)
        g_string_append_len(text, block, count);
    int error_number = errno;
    if (file >= 0)
        close(file);
    if (count < 0) {
        Diagnostic *error =
            report_error(report, named_at, "cannot read \"%s\": %s", path, g_strerror(error_number));
        if (strchr(path, '\\'))
            diagnostic_hint(error, "write paths with forward slashes");
        else if (named_at.source && !named_at.source->is_flag)
            diagnostic_hint(error, "a path is relative to the file that names it");
        return NULL;
    }
    if (text->len > limit) {
        report_error(report, named_at, "\"%s\" is over the limit of %zu MiB", path, limit / MEBIBYTE);
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

char *file_resolve(const char *path, Place place) {
    if (g_str_has_prefix(path, "~/"))
        return g_build_filename(g_get_home_dir(), path + 2, NULL);
    if (g_path_is_absolute(path) || !place.source || place.source->is_flag ||
        !strchr(place.source->name, '/'))
        return g_strdup(path);
    g_autofree char *folder = g_path_get_dirname(place.source->name);
    return g_build_filename(folder, path, NULL);
}

int file_write(const char *path, GBytes *bytes) {
    size_t size;
    const void *data = g_bytes_get_data(bytes, &size);
    FILE *file = fopen(path, "wbe");
    if (!file)
        return errno;
    int error_number = size == 0 || fwrite(data, size, 1, file) == 1 ? 0 : errno;
    return fclose(file) != 0 && !error_number ? errno : error_number;
}

void report_unwritable(Report *report, const char *path, int error_number) {
    report_failure(report, "cannot write \"%s\": %s", path, g_strerror(error_number));
}

bool file_replace(const char *path, GBytes *bytes, Report *report) {
    struct stat status;
    /* A link, a device or a pipe is written through, not replaced. */
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        int error_number = file_write(path, bytes);
        if (error_number)
            report_unwritable(report, path, error_number);
        return !error_number;
    }
    g_autoptr(GError) error = NULL;
    size_t size;
    const char *data = g_bytes_get_data(bytes, &size);
    if (!g_file_set_contents(path, data, (gssize)size, &error))
        report_failure(report, "cannot write \"%s\": %s", path, error->message);
    return !error;
}
