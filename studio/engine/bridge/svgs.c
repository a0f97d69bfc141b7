/* A shape's ID holds a hash of its pixels, and resvg smooths edges otherwise than the command line's Cairo.
 * So whatever is plain paths is drawn by Cairo here too. */
#include "bridge.h"
#include "draw/paint.h"
#include "image/svg_reader.h"

static void paint(const Drawing *drawing, double width, double height, MazepressCanvas canvas) {
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)canvas.pixels, CAIRO_FORMAT_ARGB32, canvas.columns, canvas.rows, canvas.columns * 4);
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, width / drawing->size.width, height / drawing->size.height);
    g_auto(Painter) painter = painter_new(drawing, 1, G_MAXINT); /* a stroke in pieces would show its seams */
    painter_paint(&painter, cairo, box_of_size(drawing->size));
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}

bool draw_svg_with_cairo(MazepressPicture picture, double width, double height, MazepressCanvas canvas) {
    MazepressBytes simple = {0};
    g_autofree char *fault = BROWSER_HOST.simplify_svg(NULL, picture, &simple);
    if (fault || !simple.data)
        return false;
    g_autoptr(GBytes) svg = g_bytes_new_take(simple.data, simple.size);
    g_autoptr(Drawing) drawing = svg_read(svg, NULL, ""); /* with no Host, it takes no bitmaps */
    if (drawing)
        paint(drawing, width, height, canvas);
    return drawing != NULL;
}
