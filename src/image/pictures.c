#include "image/pictures.h"

#include "base/assets.h"
#include "base/field.h"
#include "base/files.h"
#include "base/objects.h"
#include "base/random.h"
#include "image/vectors.h"

#include <librsvg/rsvg.h>

#define MOST_BYTES (64 * MEBIBYTE)
#define MOST_PIXELS 1e8
#define IMAGES "templates/images"
enum { PROOF_SIDE = 400, FALLBACK_SIDE = 3600 };

const char *image_choices(int index) {
    return asset_name(IMAGES, index);
}

static void *refuse(const Node *name, const GError *error, Report *report) {
    diagnostic_hint(report_error(report, name->place, "cannot read \"%s\" as a picture: %s", name->text,
                                 error ? error->message : "it is empty"),
                    "use a PNG, JPEG or SVG file");
    return NULL;
}

static Raster *sealed(Raster *raster) {
    raster->hash = hash_bytes((uint64_t)raster->width, raster->pixels,
                              (size_t)raster->width * raster->height * sizeof *raster->pixels);
    return raster;
}

static Raster *decode(const Node *name, Report *report) {
    g_autofree char *path = file_resolve(name->text, name->place);
    int width = 0, height = 0;
    gdk_pixbuf_get_file_info(path, &width, &height);
    if ((double)width * height > MOST_PIXELS) {
        report_error(report, name->place, "\"%s\" is over the limit of 100 megapixels", name->text);
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    AUTO_UNREF GdkPixbuf *stored = gdk_pixbuf_new_from_file(path, &error);
    if (!stored)
        return refuse(name, error, report);
    AUTO_UNREF GdkPixbuf *upright = gdk_pixbuf_apply_embedded_orientation(stored);
    if (!upright)
        g_error("failed to allocate a picture");
    Raster *raster = raster_new(gdk_pixbuf_get_width(upright), gdk_pixbuf_get_height(upright), name->text);
    int channels = gdk_pixbuf_get_n_channels(upright);
    uint32_t *out = raster->pixels;
    for (int y = 0; y < raster->height; y++) {
        const uint8_t *in = gdk_pixbuf_read_pixels(upright) + (size_t)y * gdk_pixbuf_get_rowstride(upright);
        for (int x = 0; x < raster->width; x++, in += channels) {
            uint32_t alpha = channels == 4 ? in[3] : 255;
            *out++ = alpha << 24 | in[0] * alpha / 255 << 16 | in[1] * alpha / 255 << 8 | in[2] * alpha / 255;
        }
    }
    return sealed(raster);
}

/* Made from data, with no address of its own, it can refer to no other file and no URL. */
static RsvgHandle *open_svg(GBytes *bytes, const Node *name, Size *size, Report *report) {
    g_autoptr(GError) error = NULL;
    RsvgHandle *svg =
        rsvg_handle_new_from_data(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error);
    if (!svg)
        return refuse(name, error, report);
    gboolean has_view_box;
    RsvgRectangle view_box;
    rsvg_handle_get_intrinsic_dimensions(svg, NULL, NULL, NULL, NULL, &has_view_box, &view_box);
    if (!rsvg_handle_get_intrinsic_size_in_pixels(svg, &size->width, &size->height))
        *size = has_view_box ? (Size){view_box.width, view_box.height} : (Size){1000, 1000};
    if (size->width > 0 && size->height > 0 && isfinite(size->width * size->height))
        return svg;
    g_object_unref(svg);
    return refuse(name, NULL, report);
}

static Raster *draw_svg(RsvgHandle *svg, Size size, int side, const Node *name, Report *report) {
    double scale = side / fmax(size.width, size.height);
    Raster *raster =
        raster_new((int)ceil(size.width * scale - 1e-6), (int)ceil(size.height * scale - 1e-6), name->text);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)raster->pixels, CAIRO_FORMAT_ARGB32,
                                            raster->width, raster->height, raster->width * 4);
    cairo_t *cairo = cairo_create(surface);
    g_autoptr(GError) error = NULL;
    bool drawn = rsvg_handle_render_document(
        svg, cairo, &(RsvgRectangle){0, 0, size.width * scale, size.height * scale}, &error);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    if (drawn)
        return sealed(raster);
    raster_unref(raster);
    return refuse(name, error, report);
}

static bool is_svg(const Node *name) {
    return g_regex_match_simple("\\.svgz?$", name->text, G_REGEX_CASELESS, 0);
}

static GBytes *read_picture(const Host *host, const Node *name, Report *report) {
    g_autofree char *path = file_resolve(name->text, name->place);
    g_autoptr(GBytes) bytes = file_read(host, path, MOST_BYTES, name->place, report);
    return bytes && g_bytes_get_size(bytes) == 0 ? refuse(name, NULL, report) : g_steal_pointer(&bytes);
}

Raster *picture_load_pixels(const Host *host, const Node *name, int side, Report *report) {
    g_autoptr(GBytes) bytes = read_picture(host, name, report);
    if (!bytes || !is_svg(name))
        return bytes ? decode(name, report) : NULL;
    Size size;
    AUTO_UNREF RsvgHandle *svg = open_svg(bytes, name, &size, report);
    return svg ? draw_svg(svg, size, side, name, report) : NULL;
}

static Drawing *drawing_of_raster(Raster *raster) {
    if (!raster)
        return NULL;
    Drawing *drawing = drawing_new((Size){raster->width, raster->height});
    drawing_add_raster(drawing, raster, ROLE_MARKER, IDENTITY);
    raster_unref(raster);
    return drawing;
}

static Drawing *drawing_of_svg(GBytes *bytes, const Node *name, Report *report) {
    Size size;
    AUTO_UNREF RsvgHandle *svg = open_svg(bytes, name, &size, report);
    Raster *proof = svg ? draw_svg(svg, size, PROOF_SIDE, name, report) : NULL;
    if (!proof)
        return NULL;
    Drawing *drawing = vectors_of_svg(svg, size, proof);
    raster_unref(proof);
    if (drawing && drawing->marks->len == 0) {
        drawing_free(drawing);
        return refuse(name, NULL, report);
    }
    if (drawing)
        return drawing;
    Diagnostic *warning = report_warning(
        report, NULL, "\"%s\" has gradients, clips or transparency, so it is placed as pixels", name->text);
    diagnostic_locate(warning, name->place);
    diagnostic_hint(warning, "plain fills and strokes stay vectors");
    return drawing_of_raster(draw_svg(svg, size, FALLBACK_SIDE, name, report));
}

Drawing *picture_load(const Host *host, const Node *name, Report *report) {
    if (!strpbrk(name->text, "./\\")) {
        int index = choice_read(image_choices, "image", name, report);
        if (index < 0)
            return NULL;
        g_autofree char *path = g_strdup_printf(IMAGES "/%s.svg", image_choices(index));
        g_autoptr(GBytes) built_in = g_bytes_new_static(asset_text(path), strlen(asset_text(path)));
        return drawing_of_svg(built_in, name, report);
    }
    if (!is_svg(name))
        return drawing_of_raster(picture_load_pixels(host, name, 0, report));
    g_autoptr(GBytes) bytes = read_picture(host, name, report);
    return bytes ? drawing_of_svg(bytes, name, report) : NULL;
}
