/* The Host of a program that runs on this machine. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

#include "base/host.h"
#include "host/bitmaps.h"
#include "host/inks.h"
#include "host/picture_library.h"
#include "host/svgs.h"

static char *with_home_expanded(const char *path) {
    return g_str_has_prefix(path, "~/") ? g_build_filename(g_get_home_dir(), path + 2, NULL) : g_strdup(path);
}

/* Not g_file_get_contents, which would read a huge file or an endless device to its end. */
static int read_file(void *context G_GNUC_UNUSED, const char *path, size_t limit, MazepressBytes *bytes) {
    g_autofree char *expanded = with_home_expanded(path);
    int file = open(expanded, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return errno;

    g_autoptr(GString) text = g_string_new(NULL);
    char block[1 << 16];
    ssize_t count = 0;
    do {
        count = read(file, block, sizeof block);
        g_string_append_len(text, block, MAX(count, 0));
    } while (count > 0 && text->len <= limit);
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

static int list_folder(void *context G_GNUC_UNUSED, const char *path, size_t limit, MazepressBytes *names) {
    g_autofree char *expanded = with_home_expanded(path);
    DIR *folder = opendir(expanded);
    if (!folder)
        return errno;

    g_autoptr(GString) text = g_string_new(NULL);
    for (struct dirent *file = readdir(folder); file && text->len <= limit; file = readdir(folder))
        g_string_append_len(text, file->d_name, (gssize)strlen(file->d_name) + 1);
    closedir(folder);
    if (text->len > limit)
        return EFBIG;

    names->size = text->len;
    names->data = (unsigned char *)g_string_free(g_steal_pointer(&text), FALSE);
    return 0;
}

static bool supply_picture(void *context, const char *file, MazepressBytes *bytes) {
    enum { MOST_BYTES = 16 << 20 };
    g_autofree char *folder = host_picture_folder();
    g_autofree char *path = folder ? g_build_filename(folder, file, NULL) : NULL;
    return path && read_file(context, path, MOST_BYTES, bytes) == 0;
}

static char *measure_picture(void *context G_GNUC_UNUSED, MazepressPicture picture, double *width,
                             double *height) {
    Size size = {0};
    char *fault = picture.is_svg ? host_svg_measure(picture, &size) : host_bitmap_measure(picture, &size);
    *width = size.width;
    *height = size.height;
    return fault;
}

static char *draw_picture(void *context G_GNUC_UNUSED, MazepressPicture picture, double width, double height,
                          MazepressCanvas canvas) {
    if (picture.is_svg)
        return host_svg_draw(picture, (Size){width, height}, canvas);
    return host_bitmap_draw(picture, canvas);
}

static char *scan_picture(void *context G_GNUC_UNUSED, MazepressPicture picture, MazepressLineSink sink) {
    return host_bitmap_scan(picture, sink);
}

static char *simplify_svg(void *context G_GNUC_UNUSED, MazepressPicture picture, MazepressBytes *simple) {
    return host_svg_simplify(picture, simple);
}

MazepressHost mazepress_system_host(void) {
    return (MazepressHost){.read_file = read_file,
                           .uses_system_fonts = true,
                           .supply_picture = supply_picture,
                           .measure_picture = measure_picture,
                           .draw_picture = draw_picture,
                           .simplify_svg = simplify_svg,
                           .threads = 1,
                           .separate_colors = host_separate_colors,
                           .list_folder = list_folder,
                           .scan_picture = scan_picture};
}
