#include "cli/writing.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

int file_write(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wbe");
    if (!file)
        return errno;
    int error_number = 0;
    if (size > 0 && fwrite(data, size, 1, file) != 1)
        error_number = errno;
    if (fclose(file) != 0 && !error_number)
        error_number = errno;
    return error_number;
}

char *unwritable_message(const char *path, int error_number) {
    return g_strdup_printf("cannot write \"%s\": %s", path, g_strerror(error_number));
}

void report_unwritable(Report *report, const char *path, int error_number) {
    g_autofree char *message = unwritable_message(path, error_number);
    report_failure(report, "%s", message);
}

bool file_replace(const char *path, const void *data, size_t size, Report *report) {
    struct stat status;
    /* A link, a device or a pipe is written through, not replaced. */
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        int error_number = file_write(path, data, size);
        if (error_number)
            report_unwritable(report, path, error_number);
        return !error_number;
    }
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, data, (gssize)size, &error))
        report_failure(report, "cannot write \"%s\": %s", path, error->message);
    return !error;
}
