#include "image/svg_paint.h"

#include <string.h>

#include "draw/drawing.h"
#include "image/svg_geometry.h"

#define UNSEEN_ERROR 0.5 /* in the width of a stroke, on a picture 1,000 units long */
enum { MOST_DASHES = 64, USUAL_MITER_LIMIT = 4 };

static double inherited_number(const SvgScope *scope, const char *name, double fallback) {
    return svg_number_in(svg_inherited(scope, name), fallback);
}

static double transparency_of(double opacity) {
    return 1 - CLAMP(opacity, 0, 1);
}

/* As usvg writes it, or in three digits. */
static bool read_hex_color(const char *digits, Color *color) {
    size_t count = strlen(digits);
    if ((count != 3 && count != 6) || strspn(digits, "0123456789abcdefABCDEF") != count)
        return false;
    uint32_t hex = 0;
    for (size_t i = 0; i < 6; i++)
        hex = hex << 4 | (uint32_t)g_ascii_xdigit_value(digits[i * count / 6]);
    *color = RGB(hex);
    return true;
}

/* As Cairo writes it. */
static bool read_percentages(const char *text, Color *color) {
    uint8_t channels[3];
    for (int i = 0; i < 3; i++) {
        double percent = 0;
        if (svg_read_numbers(&text, &percent, 1) != 1 || *text != '%')
            return false;
        text++;
        channels[i] = (uint8_t)lround(CLAMP(percent, 0, 100) * 255 / 100);
    }
    *color = (Color){channels[0], channels[1], channels[2], true};
    return true;
}

/* No text leaves the colour as it is. */
static bool read_color(const char *text, Color *color) {
    if (!text || !*text)
        return true;
    if (text[0] == '#')
        return read_hex_color(text + 1, color);
    if (g_str_has_prefix(text, "rgb("))
        return read_percentages(text + strlen("rgb("), color);
    *color = NO_COLOR;
    return g_str_equal(text, "none");
}

static int count_children(const SvgElement *element) {
    int count = 0;
    for (const SvgElement *child = element->first_child; child; child = child->next)
        count++;
    return count;
}

static bool read_stops(const SvgElement *element, Gradient *gradient) {
    GradientStop *stop = gradient->stops;
    double least_offset = 0;
    for (const SvgElement *child = element->first_child; child; child = child->next) {
        stop->offset = fmin(1, fmax(least_offset, svg_number(child, "offset", 0)));
        stop->transparency = transparency_of(svg_number(child, "stop-opacity", 1));
        stop->color = BLACK;
        if (!svg_element_is(child, "stop") || !read_color(svg_attribute(child, "stop-color"), &stop->color))
            return false;
        least_offset = stop->offset;
        stop++;
    }
    return true;
}

static void read_ends(const SvgElement *element, Gradient *gradient) {
    gradient->is_radial = svg_element_is(element, "radialGradient");
    if (gradient->is_radial) {
        Point center = {svg_number(element, "cx", 0.5), svg_number(element, "cy", 0.5)};
        gradient->from = (Point){svg_number(element, "fx", center.x), svg_number(element, "fy", center.y)};
        gradient->to = center;
        gradient->from_radius = svg_number(element, "fr", 0);
        gradient->to_radius = svg_number(element, "r", 0.5);
    } else {
        gradient->from = (Point){svg_number(element, "x1", 0), svg_number(element, "y1", 0)};
        gradient->to = (Point){svg_number(element, "x2", 1), svg_number(element, "y2", 0)};
    }
}

/* Unless it says otherwise, a gradient is measured in shares of the box round the shape that it paints. */
static bool read_gradient_matrix(const SvgScope *scope, const SvgElement *element, cairo_matrix_t *matrix) {
    *matrix = scope->matrix;
    if (!svg_attribute_is(element, "gradientUnits", "userSpaceOnUse")) {
        g_auto(Path) outline = {0};
        cairo_matrix_t unmoved = matrix_of(IDENTITY);
        if (!svg_append_outline(scope->element, &unmoved, &outline) || outline.verb_count == 0)
            return false;
        Box box = path_bounds(&outline);
        cairo_matrix_translate(matrix, box.left, box.top);
        cairo_matrix_scale(matrix, box_width(box), box_height(box));
    }
    if (!svg_apply_transform(svg_attribute(element, "gradientTransform"), matrix))
        return false;
    cairo_matrix_t inverse = *matrix;
    return cairo_matrix_invert(&inverse) == CAIRO_STATUS_SUCCESS;
}

static bool read_gradient(const SvgScope *scope, const SvgElement *element, Gradient **gradient) {
    if (!svg_element_is(element, "linearGradient") && !svg_element_is(element, "radialGradient"))
        return false;
    bool repeats =
        svg_attribute(element, "spreadMethod") && !svg_attribute_is(element, "spreadMethod", "pad");
    if (repeats || !element->first_child)
        return false;
    *gradient = gradient_new(count_children(element));
    read_ends(element, *gradient);
    bool has_length = (*gradient)->to_radius > 0 || point_distance((*gradient)->from, (*gradient)->to) > 0;
    return has_length && read_stops(element, *gradient) &&
           read_gradient_matrix(scope, element, &(*gradient)->matrix);
}

static bool read_ink(const SvgScope *scope, const char *property, Color *color, Gradient **gradient) {
    const char *value = svg_inherited(scope, property);
    if (g_str_has_prefix(value, "url("))
        return read_gradient(scope, svg_tree_find(scope->tree, value), gradient);
    return read_color(value, color);
}

static bool read_dashes(const SvgScope *scope, double scale, Paint *paint) {
    const char *text = svg_inherited(scope, "stroke-dasharray");
    double lengths[MOST_DASHES];
    int count = svg_read_numbers(&text, lengths, MOST_DASHES);
    double sum = 0;
    for (int i = 0; i < count; i++) {
        if (lengths[i] < 0)
            return false;
        sum += lengths[i];
    }
    if (sum > 0) {
        paint->dashes = dashes_new(count);
        for (int i = 0; i < count; i++)
            paint->dashes->lengths[i] = lengths[i] * scale;
        double period = 2 * sum; /* an odd count takes two rounds to repeat */
        double offset = fmod(inherited_number(scope, "stroke-dashoffset", 0), period);
        paint->dashes->offset = (offset < 0 ? offset + period : offset) * scale;
    }
    return count < MOST_DASHES;
}

static Cap cap_named(const char *name) {
    if (g_str_equal(name, "round"))
        return CAP_ROUND;
    return g_str_equal(name, "square") ? CAP_SQUARE : CAP_BUTT;
}

static Join join_named(const char *name) {
    if (g_str_equal(name, "round"))
        return JOIN_ROUND;
    return g_str_equal(name, "bevel") ? JOIN_BEVEL : JOIN_MITER;
}

/* A Drawing's pen is round, so a stroke that the matrix visibly squashes cannot be held. */
static bool read_stroke(const SvgScope *scope, Paint *paint) {
    /* Any matrix is the sum of an even scale and a mirrored one. Their sizes add in one direction, and
     * subtract in another. */
    cairo_matrix_t matrix = scope->matrix;
    double even = hypot(matrix.xx + matrix.yy, matrix.yx - matrix.xy) / 2;
    double mirrored = hypot(matrix.xx - matrix.yy, matrix.yx + matrix.xy) / 2;
    double scale = fmax(even, mirrored);
    double unevenness = fmin(even, mirrored);

    double width = fmax(0, inherited_number(scope, "stroke-width", 1));
    paint->width = width * scale;
    paint->cap = cap_named(svg_inherited(scope, "stroke-linecap"));
    paint->join = join_named(svg_inherited(scope, "stroke-linejoin"));
    paint->miter_limit = inherited_number(scope, "stroke-miterlimit", USUAL_MITER_LIMIT);
    paint->stroke_transparency = transparency_of(inherited_number(scope, "stroke-opacity", 1));
    if (!read_dashes(scope, scale, paint))
        return false;
    if (paint->dashes && unevenness > scale * 1e-3)
        return false;
    return width * unevenness <= UNSEEN_ERROR;
}

bool svg_read_paint(const SvgScope *scope, Paint *paint) {
    *paint = (Paint){ROLE_MARKER, .fill = BLACK};
    paint->even_odd = g_str_equal(svg_inherited(scope, "fill-rule"), "evenodd");
    paint->fill_transparency = transparency_of(inherited_number(scope, "fill-opacity", 1));
    if (!read_ink(scope, "fill", &paint->fill, &paint->fill_gradient))
        return false;
    if (inherited_number(scope, "stroke-width", 1) <= 0)
        return true;
    if (!read_ink(scope, "stroke", &paint->stroke, &paint->stroke_gradient))
        return false;
    return !paint_strokes(paint) || read_stroke(scope, paint);
}
