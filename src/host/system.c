/* The Host of a program that runs on this machine. */
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <unistd.h>

#include "base/host.h"

/* Not g_file_get_contents, which would read a huge file or an endless device to its end. */
static int read_file(void *context G_GNUC_UNUSED, const char *path, size_t limit, MazepressBytes *bytes) {
    g_autofree char *expanded =
        g_str_has_prefix(path, "~/") ? g_build_filename(g_get_home_dir(), path + 2, NULL) : g_strdup(path);
    int file = open(expanded, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return errno;

    g_autoptr(GString) text = g_string_new(NULL);
    char block[1 << 16];
    ssize_t count = 0;
    while (text->len <= limit && (count = read(file, block, sizeof block)) > 0)
        g_string_append_len(text, block, count);
    int error_number = count < 0 ? errno : 0;
    close(file);
    if (error_number)
        return error_number;
    if (text->len > limit)
        return EFBIG;

    bytes->size = text->len;
    bytes->data = (unsigned char *)g_string_free(g_steal_pointer(&text), FALSE);
    return 0;
}

MazepressHost mazepress_system_host(void) {
    return (MazepressHost){.read_file = read_file, .uses_system_fonts = true, .threads = 1};
}
