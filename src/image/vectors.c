/* librsvg draws the user's SVG onto Cairo's SVG surface, which writes it out again as nothing but plain
 * paths. */
#include "image/vectors.h"

#include "draw/paint.h"

#include <cairo-svg.h>
#include <stdlib.h>
#include <string.h>

#define SIDE_LENGTH 1000.0

typedef struct {
    Drawing *drawing;
    int hidden; /* within <defs> */
} Copier;

static double next_number(const char **text) {
    char *end;
    double number = g_ascii_strtod(*text + strcspn(*text, "-0123456789"), &end);
    *text = end;
    return number;
}

static Point next_point(const char **text, const cairo_matrix_t *matrix) {
    Point point = {next_number(text), 0};
    point.y = next_number(text);
    cairo_matrix_transform_point(matrix, &point.x, &point.y);
    return point;
}

static void read_path(const char *text, const cairo_matrix_t *matrix, Path *path) {
    while ((text = strpbrk(text, "MLCZ"))) {
        char verb = *text++;
        Point points[3];
        for (int i = 0; i < (verb == 'C' ? 3 : verb != 'Z'); i++)
            points[i] = next_point(&text, matrix);
        if (verb == 'M' && strpbrk(text, "LC"))
            path_move(path, points[0]);
        else if (verb == 'L')
            path_line(path, points[0]);
        else if (verb == 'C')
            path_curve(path, points[0], points[1], points[2]);
        else if (verb == 'Z' && path->verb_count)
            path_close(path);
    }
}

/* Cairo writes a property within `style` up to version 1.16, and as an attribute after that. */
static const char *property(const char **names, const char **values, const char *name) {
    g_autofree char *label = g_strconcat(name, ":", NULL);
    for (int i = 0; names[i]; i++) {
        const char *found = strcmp(names[i], "style") == 0 ? strstr(values[i], label) : NULL;
        if (found || strcmp(names[i], name) == 0)
            return found ? found + strlen(label) : values[i];
    }
    return "";
}

static Color color_of(const char *text) {
    if (!g_str_has_prefix(text, "rgb("))
        return NO_COLOR;
    uint8_t channels[3];
    for (int i = 0; i < 3; i++)
        channels[i] = (uint8_t)lround(next_number(&text) * 2.55);
    return (Color){channels[0], channels[1], channels[2], true};
}

static void copy_element(GMarkupParseContext *context G_GNUC_UNUSED, const char *element, const char **names,
                         const char **values, void *data, GError **error G_GNUC_UNUSED) {
    Copier *copier = data;
    copier->hidden += strcmp(element, "defs") == 0;
    bool is_rect = strcmp(element, "rect") == 0;
    if (copier->hidden || (!is_rect && strcmp(element, "path") != 0))
        return;
    const char *transform = property(names, values, "transform"),
               *width = property(names, values, "stroke-width");
    double m[6] = {1, 0, 0, 1, 0, 0};
    for (int i = 0; i < 6 && *transform; i++)
        m[i] = next_number(&transform);
    Path path = {0};
    if (is_rect) /* a fill of the whole picture */
        path_box(&path, box_of_size(copier->drawing->size), 0);
    read_path(property(names, values, "d"), &(cairo_matrix_t){m[0], m[1], m[2], m[3], m[4], m[5]}, &path);
    Paint paint = {ROLE_MARKER,
                   color_of(property(names, values, "fill")),
                   color_of(property(names, values, "stroke")),
                   next_number(&width) * sqrt(fabs(m[0] * m[3] - m[1] * m[2])),
                   .square = g_str_has_prefix(property(names, values, "stroke-linejoin"), "miter"),
                   .even_odd = g_str_has_prefix(property(names, values, "fill-rule"), "evenodd")};
    if (g_str_has_prefix(property(names, values, "stroke-linecap"), "butt")) {
        paint.join = paint.square ? JOIN_MITER : JOIN_ROUND;
        paint.cap = CAP_BUTT;
        paint.square = false;
    }
    drawing_add_path(copier->drawing, &path, paint, IDENTITY);
}

static void leave_element(GMarkupParseContext *context G_GNUC_UNUSED, const char *element, void *copier,
                          GError **error G_GNUC_UNUSED) {
    ((Copier *)copier)->hidden -= strcmp(element, "defs") == 0;
}

static cairo_status_t parse_some(void *parser, const unsigned char *data, unsigned length) {
    return g_markup_parse_context_parse(parser, (const char *)data, length, NULL) ? CAIRO_STATUS_SUCCESS
                                                                                  : CAIRO_STATUS_WRITE_ERROR;
}

static bool looks_like(const Drawing *drawing, const Raster *proof) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, proof->width, proof->height);
    cairo_t *cairo = cairo_create(surface);
    g_auto(Painter) painter =
        painter_new(drawing, MAX(proof->width, proof->height) / SIDE_LENGTH, RASTER_VERBS_A_PIECE);
    painter_paint(&painter, cairo, (Box){0, 0, proof->width, proof->height});
    cairo_destroy(cairo);
    cairo_surface_flush(surface);
    const uint8_t *ours = cairo_image_surface_get_data(surface), *theirs = (const uint8_t *)proof->pixels;
    size_t bytes = (size_t)proof->width * proof->height * 4, wrong = 0;
    for (size_t i = 0; ours && i < bytes; i++)
        wrong += abs(ours[i] - theirs[i]) > 24;
    cairo_surface_destroy(surface);
    return wrong < bytes / 500;
}

Drawing *vectors_of_svg(RsvgHandle *svg, Size size, const Raster *proof) {
    double scale = SIDE_LENGTH / fmax(size.width, size.height);
    g_autoptr(Drawing) drawing = drawing_new((Size){size.width * scale, size.height * scale});
    Copier copier = {drawing};
    static const GMarkupParser PARSER = {copy_element, leave_element};
    g_autoptr(GMarkupParseContext) parser = g_markup_parse_context_new(&PARSER, 0, &copier, NULL);
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(parse_some, parser, drawing->size.width, drawing->size.height);
    cairo_t *cairo = cairo_create(surface);
    rsvg_handle_render_document(svg, cairo, &(RsvgRectangle){0, 0, drawing->size.width, drawing->size.height},
                                NULL);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return looks_like(drawing, proof) ? g_steal_pointer(&drawing) : NULL;
}
