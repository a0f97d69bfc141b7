#include "host/svgs.h"

#include <cairo-svg.h>
#include <librsvg/rsvg.h>
#include <string.h>

#include "base/objects.h"

#define SIDE_IF_UNSTATED 1000.0
#define SIMPLIFIED_SIDE 1000.0 /* Cairo rounds to 1/256 of a unit */

/* Made from data, with no address of its own, it can refer to no other file and no URL. */
static RsvgHandle *open_svg(MazepressPicture picture, GError **error) {
    RsvgHandle *svg = rsvg_handle_new_from_data(picture.data, picture.size, error);
    if (svg)
        rsvg_handle_set_dpi(svg, picture.as_in_edition_1 ? 90 : 96);
    return svg;
}

static Size size_of(RsvgHandle *svg) {
    Size size;
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &size.width, &size.height))
        return size;
    gboolean has_view_box = FALSE;
    RsvgRectangle view_box;
    rsvg_handle_get_intrinsic_dimensions(svg, NULL, NULL, NULL, NULL, &has_view_box, &view_box);
    if (has_view_box)
        return (Size){view_box.width, view_box.height};
    return (Size){SIDE_IF_UNSTATED, SIDE_IF_UNSTATED};
}

/* Draws it in a viewport, stretches that to `size`, and finishes with the surface. */
static char *render(RsvgHandle *svg, Size viewport, Size size, cairo_surface_t *surface) {
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, size.width / viewport.width, size.height / viewport.height);
    g_autoptr(GError) error = NULL;
    rsvg_handle_render_document(svg, cairo, &(RsvgRectangle){0, 0, viewport.width, viewport.height}, &error);
    cairo_destroy(cairo);
    cairo_surface_finish(surface);
    cairo_status_t status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (error)
        return g_strdup(error->message);
    return status == CAIRO_STATUS_SUCCESS ? NULL : g_strdup(cairo_status_to_string(status));
}

char *host_svg_measure(MazepressPicture picture, Size *size) {
    g_autoptr(GError) error = NULL;
    AUTO_UNREF RsvgHandle *svg = open_svg(picture, &error);
    if (!svg)
        return g_strdup(error->message);
    *size = size_of(svg);
    return NULL;
}

char *host_svg_draw(MazepressPicture picture, Size size, MazepressCanvas canvas) {
    g_autoptr(GError) error = NULL;
    AUTO_UNREF RsvgHandle *svg = open_svg(picture, &error);
    if (!svg)
        return g_strdup(error->message);
    /* In a viewport of its own size, even an SVG with no viewBox shows the same part at any scale. */
    Size viewport = picture.as_in_edition_1 ? size : size_of(svg);
    return render(svg, viewport, size,
                  cairo_image_surface_create_for_data((unsigned char *)canvas.pixels, CAIRO_FORMAT_ARGB32,
                                                      canvas.columns, canvas.rows, canvas.columns * 4));
}

static cairo_status_t append_bytes(void *text, const unsigned char *data, unsigned size) {
    g_string_append_len(text, (const char *)data, size);
    return CAIRO_STATUS_SUCCESS;
}

static bool mentions(MazepressPicture picture, const char *word) {
    return memmem(picture.data, picture.size, word, strlen(word)) != NULL;
}

/* librsvg and Cairo write effects as images of a fixed, coarse size, which no reader could tell from the
 * user's own. So images are trusted only where the source has some, and names no effect. */
static bool may_have_effects_as_images(MazepressPicture source, const char *simplified) {
    if (!strstr(simplified, "<image"))
        return false;
    if (!strstr(simplified, "<pattern")) /* the form of an image that librsvg has not resampled */
        return true;
    return !mentions(source, "data:image/") || mentions(source, "data:image/svg") ||
           mentions(source, "filter") || mentions(source, "mask") || mentions(source, "pattern") ||
           mentions(source, "blend-mode");
}

char *host_svg_simplify(MazepressPicture picture, MazepressBytes *simple) {
    g_autoptr(GError) error = NULL;
    AUTO_UNREF RsvgHandle *svg = open_svg(picture, &error);
    if (!svg)
        return g_strdup(error->message);
    Size viewport = size_of(svg);
    double scale = SIMPLIFIED_SIDE / fmax(viewport.width, viewport.height);
    Size size = {viewport.width * scale, viewport.height * scale};
    g_autoptr(GString) text = g_string_new(NULL);
    char *fault = render(svg, viewport, size,
                         cairo_svg_surface_create_for_stream(append_bytes, text, size.width, size.height));
    if (fault || may_have_effects_as_images(picture, text->str))
        return fault;
    simple->size = text->len;
    simple->data = (unsigned char *)g_string_free(g_steal_pointer(&text), FALSE);
    return NULL;
}
