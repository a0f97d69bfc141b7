#include "output/gif.h"

#include "output/paint.h"

#include <gif_lib.h>

enum { UNCHANGED = 255, BLENDS = 6, CACHE_SIZE = 4096 };

struct Gif {
    GifFileType *file;
    GString *bytes;
    bool failed;
    int width, height;
    double scale;
    cairo_surface_t *surface;
    uint8_t *shown, *changes;
    GifColorType palette[256];
    int palette_size;
    uint32_t cache[CACHE_SIZE]; /* a colour, with its index in the top byte */
};

static int collect(GifFileType *file, const GifByteType *data, int length) {
    g_string_append_len(file->UserData, (const char *)data, length);
    return length;
}

static void check(Gif *gif, int status) {
    gif->failed |= status != GIF_OK;
}

static void add_to_palette(Gif *gif, Color color) {
    gif->palette[gif->palette_size++] = (GifColorType){color.red, color.green, color.blue};
}

static void write_header(Gif *gif) {
    EGifSetGifVersion(gif->file, true);
    check(gif, EGifPutScreenDesc(gif->file, gif->width, gif->height, 8, 0,
                                 &(ColorMapObject){256, 8, false, gif->palette}));
    check(gif, EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE));
    check(gif, EGifPutExtensionBlock(gif->file, 11, "NETSCAPE2.0"));
    check(gif, EGifPutExtensionBlock(gif->file, 3, "\1\0\0")); /* loop for ever */
    check(gif, EGifPutExtensionTrailer(gif->file));
}

Gif *gif_new(Size size, double scale, const Color *colors, int color_count) {
    Gif *gif = g_new0(Gif, 1);
    gif->width = (int)ceil(size.width * scale - 1e-6);
    gif->height = (int)ceil(size.height * scale - 1e-6);
    gif->scale = scale;
    gif->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, gif->width, gif->height);
    size_t count = (size_t)gif->width * gif->height;
    gif->shown = memset(g_malloc(count), UNCHANGED, count);
    gif->changes = g_malloc(count);
    memset(gif->cache, 0xff, sizeof gif->cache);
    for (int a = 0; a < color_count; a++) {
        add_to_palette(gif, colors[a]);
        for (int b = 0; b < a; b++)
            for (int blend = 1; blend <= BLENDS; blend++)
                add_to_palette(gif, color_mix(colors[a], colors[b], blend / (BLENDS + 1.0)));
    }
    gif->file = EGifOpen(gif->bytes = g_string_new(NULL), collect, NULL);
    gif->failed = !gif->file || cairo_surface_status(gif->surface) != CAIRO_STATUS_SUCCESS;
    if (!gif->failed)
        write_header(gif);
    return gif;
}

static uint8_t index_of(Gif *gif, uint32_t rgb) {
    uint32_t *cached = &gif->cache[(rgb * 0x9e3779b1U) >> 20];
    if ((*cached & 0xffffff) == rgb && *cached >> 24 != UNCHANGED)
        return (uint8_t)(*cached >> 24);
    Color color = RGB(rgb);
    int best = 0, least = INT32_MAX;
    for (int i = 0; i < gif->palette_size; i++) {
        int red = gif->palette[i].Red - color.red, green = gif->palette[i].Green - color.green,
            blue = gif->palette[i].Blue - color.blue;
        int distance = red * red + green * green + blue * blue;
        best = distance < least ? i : best;
        least = MIN(least, distance);
    }
    *cached = (uint32_t)best << 24 | rgb;
    return (uint8_t)best;
}

/* Gives the box, in pixels, round those that differ from the frame before. */
static Box find_changes(Gif *gif) {
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(gif->surface);
    Box box = EMPTY_BOX;
    for (int y = 0, at = 0; y < gif->height; y++)
        for (int x = 0; x < gif->width; x++, at++) {
            uint8_t index = index_of(gif, pixels[at] & 0xffffff);
            gif->changes[at] = index == gif->shown[at] ? UNCHANGED : index;
            if (index != gif->shown[at])
                box = box_union(box, (Box){x, y, x + 1, y + 1});
            gif->shown[at] = index;
        }
    return box_is_empty(box) ? (Box){0, 0, 1, 1} : box;
}

void gif_add(Gif *gif, const Drawing *drawing, int hundredths) {
    if (gif->failed)
        return;
    cairo_t *cairo = cairo_create(gif->surface);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    g_auto(Painter) painter = painter_new(drawing, gif->scale, RASTER_VERBS_A_PIECE);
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
    if (gif->failed)
        g_clear_pointer(&bytes, g_bytes_unref);
    cairo_surface_destroy(gif->surface);
    g_free(gif->shown);
    g_free(gif->changes);
    g_free(gif);
    return bytes;
}
