#include "output/gif.h"

#include "base/cancel.h"
#include "draw/paint.h"
#include "output/palette.h"

#include <gif_lib.h>

enum { UNCHANGED = 255, BLENDS = 6 };

struct Gif {
    GifFileType *file;
    GString *bytes;
    bool failed;
    int width, height;
    cairo_surface_t *surface;
    uint8_t *shown;   /* each pixel's index in the frames so far */
    uint8_t *changes; /* its index in this frame, or UNCHANGED, which is transparent */
    Palette palette;
};

static int collect(GifFileType *file, const GifByteType *data, int length) {
    g_string_append_len(file->UserData, (const char *)data, length);
    return length;
}

static void check(Gif *gif, int status) {
    if (status != GIF_OK)
        gif->failed = true;
}

static void write_header(Gif *gif) {
    GifColorType colors[PALETTE_SIZE];
    for (int i = 0; i < PALETTE_SIZE; i++)
        colors[i] = (GifColorType){gif->palette.colors[i].red, gif->palette.colors[i].green,
                                   gif->palette.colors[i].blue};
    EGifSetGifVersion(gif->file, true);
    check(gif, EGifPutScreenDesc(gif->file, gif->width, gif->height, 8, 0,
                                 &(ColorMapObject){PALETTE_SIZE, 8, false, colors}));
    check(gif, EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE));
    check(gif, EGifPutExtensionBlock(gif->file, 11, "NETSCAPE2.0"));
    check(gif, EGifPutExtensionBlock(gif->file, 3, "\1\0\0")); /* loop for ever */
    check(gif, EGifPutExtensionTrailer(gif->file));
}

Gif *gif_new(Size size, const Color *colors, int color_count) {
    Gif *gif = g_new0(Gif, 1);
    gif->width = (int)size.width;
    gif->height = (int)size.height;
    gif->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, gif->width, gif->height);
    size_t count = (size_t)gif->width * gif->height;
    gif->shown = g_malloc(count);
    memset(gif->shown, UNCHANGED, count);
    gif->changes = g_malloc(count);
    memcpy(gif->palette.colors, colors, (size_t)color_count * sizeof *colors);
    gif->palette.count = color_count;
    palette_blend(&gif->palette, BLENDS);
    gif->bytes = g_string_new(NULL);
    gif->file = EGifOpen(gif->bytes, collect, NULL);
    gif->failed = !gif->file || cairo_surface_status(gif->surface) != CAIRO_STATUS_SUCCESS;
    if (!gif->failed)
        write_header(gif);
    return gif;
}

/* Gives the box, in pixels, round those that differ from the frame before. */
static Box find_changes(Gif *gif) {
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(gif->surface);
    Box box = EMPTY_BOX;
    g_autofree uint8_t *indexes = g_malloc((size_t)gif->width);
    for (int y = 0; y < gif->height; y++) {
        size_t first = (size_t)y * gif->width;
        const uint32_t *above = y > 0 ? pixels + first - gif->width : NULL;
        palette_map_row(&gif->palette, pixels + first, above, gif->width, indexes);
        uint8_t *shown = gif->shown + first;
        uint8_t *changes = gif->changes + first;
        memset(changes, UNCHANGED, (size_t)gif->width);
        for (int x = 0; x < gif->width; x++) {
            if (indexes[x] == shown[x])
                continue;
            shown[x] = indexes[x];
            changes[x] = indexes[x];
            box = box_union(box, (Box){x, y, x + 1, y + 1});
        }
    }
    return box_is_empty(box) ? (Box){0, 0, 1, 1} : box;
}

void gif_add(Gif *gif, const Drawing *drawing, int hundredths) {
    if (gif->failed || cancelled())
        return;
    cairo_t *cairo = cairo_create(gif->surface);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    g_auto(Painter) painter = painter_new(drawing, 1, RASTER_VERBS_A_PIECE);
    painter_paint(&painter, cairo, (Box){0, 0, gif->width, gif->height});
    cairo_destroy(cairo);
    cairo_surface_flush(gif->surface);

    Box box = find_changes(gif);
    GifByteType control[4];
    EGifGCBToExtension(&(GraphicsControlBlock){DISPOSE_DO_NOT, false, hundredths, UNCHANGED}, control);
    check(gif, EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof control, control));
    check(gif, EGifPutImageDesc(gif->file, (int)box.left, (int)box.top, (int)box_width(box),
                                (int)box_height(box), false, NULL));
    for (int y = (int)box.top; y < (int)box.bottom && !gif->failed; y++)
        check(gif, EGifPutLine(gif->file, gif->changes + (size_t)y * gif->width + (int)box.left,
                               (int)box_width(box)));
}

GBytes *gif_finish(Gif *gif) {
    if (gif->file)
        check(gif, EGifCloseFile(gif->file, NULL));
    GBytes *bytes = g_string_free_to_bytes(gif->bytes);
    if (gif->failed || cancelled())
        g_clear_pointer(&bytes, g_bytes_unref);
    cairo_surface_destroy(gif->surface);
    g_free(gif->shown);
    g_free(gif->changes);
    g_free(gif);
    return bytes;
}
