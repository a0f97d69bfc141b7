/* Each function that reads gives false on meeting what a Drawing cannot hold, and that ends the reading.
 * Shapes are taken straight to the drawing's units, since a Drawing's own transforms cannot skew. */
#include "image/svg_reader.h"

#include "base/cancel.h"
#include "image/source.h"
#include "image/svg_geometry.h"
#include "image/svg_groups.h"
#include "image/svg_images.h"
#include "image/svg_paint.h"

#define LONGER_SIDE 1000.0
enum { MOST_ELEMENTS = 1000000 };

typedef struct {
    SvgImages images;
    int element_count;
} Reader;

static bool read_element(Reader *reader, const SvgElement *element, const SvgScope *outer, Drawing *drawing);

static void add_stroke_under_fill(Drawing *drawing, Path *path, Paint paint) {
    Path copy = {0};
    path_append(&copy, path, IDENTITY);
    Paint stroke = paint;
    stroke.fill = NO_COLOR;
    stroke.fill_gradient = NULL;
    drawing_add_path(drawing, &copy, stroke, IDENTITY);
    Paint fill = paint;
    fill.stroke = NO_COLOR;
    fill.stroke_gradient = NULL;
    drawing_add_path(drawing, path, fill, IDENTITY);
}

static bool read_shape(const SvgScope *scope, Drawing *drawing) {
    g_auto(Path) path = {0};
    Paint paint = {0};
    bool is_held = svg_append_outline(scope->element, &scope->matrix, &path) && svg_read_paint(scope, &paint);
    if (is_held && g_str_has_prefix(svg_inherited(scope, "paint-order"), "stroke"))
        add_stroke_under_fill(drawing, &path, paint);
    else if (is_held)
        drawing_add_path(drawing, &path, paint, IDENTITY);
    paint_clear(&paint);
    return is_held;
}

static bool is_definition(const SvgElement *element) {
    static const char *const NAMES[] = {
        "defs", "clipPath", "linearGradient", "radialGradient", "mask", "filter", "pattern", "symbol", NULL};
    return g_strv_contains(NAMES, element->name);
}

static bool read_children(Reader *reader, const SvgScope *scope, Drawing *drawing) {
    for (const SvgElement *child = scope->element->first_child; child; child = child->next)
        if (!is_definition(child) && !read_element(reader, child, scope, drawing))
            return false;
    return true;
}

static bool read_use(Reader *reader, const SvgScope *scope, Drawing *drawing) {
    SvgScope moved = *scope;
    cairo_matrix_translate(&moved.matrix, svg_number(scope->element, "x", 0),
                           svg_number(scope->element, "y", 0));
    return read_element(reader, svg_tree_find(scope->tree, svg_attribute(scope->element, "href")), &moved,
                        drawing);
}

/* What the element draws, before its clip and its opacity. */
static bool read_content(Reader *reader, const SvgScope *scope, Drawing *drawing) {
    const SvgElement *element = scope->element;
    bool is_glyph = svg_element_is(element, "symbol") && svg_attribute_is(element, "overflow", "visible");
    if (svg_element_is(element, "g") || is_glyph)
        return read_children(reader, scope, drawing);
    if (svg_element_is(element, "use"))
        return read_use(reader, scope, drawing);
    if (svg_is_hidden(scope))
        return true;
    if (svg_element_is(element, "image"))
        return svg_read_image(&reader->images, scope, drawing);
    if (svg_element_is(svg_tree_find(scope->tree, svg_inherited(scope, "fill")), "pattern"))
        return svg_read_pattern_as_image(&reader->images, scope, drawing);
    return read_shape(scope, drawing);
}

static bool read_element(Reader *reader, const SvgElement *element, const SvgScope *outer, Drawing *drawing) {
    reader->element_count++;
    if (reader->element_count > MOST_ELEMENTS || cancelled())
        return false;
    SvgScope scope;
    double opacity = 1;
    if (!svg_enter(outer, element, &scope) || !svg_read_opacity(&scope, &opacity))
        return false;
    if (opacity >= 1 && !svg_attribute(element, "clip-path"))
        return read_content(reader, &scope, drawing);

    g_autoptr(Drawing) content = drawing_new(drawing->size);
    if (!read_content(reader, &scope, content) || !svg_apply_clip(&scope, &content))
        return false;
    svg_apply_opacity(opacity, &content);
    drawing_place(drawing, content, IDENTITY);
    return true;
}

/* Finds the drawing's size, and the matrix that takes the viewBox there. */
static bool read_viewport(const SvgElement *root, Size *size, cairo_matrix_t *matrix) {
    Box view = box_of_size(box_size(svg_box(root)));
    const char *text = svg_attribute(root, "viewBox");
    double numbers[4];
    if (text && svg_read_numbers(&text, numbers, 4) == 4)
        view = (Box){numbers[0], numbers[1], numbers[0] + numbers[2], numbers[1] + numbers[3]};
    Size stated = {svg_number(root, "width", box_width(view)), svg_number(root, "height", box_height(view))};
    if (stated.width <= 0 || stated.height <= 0)
        return false;
    *size = size_with_longer_side(stated, LONGER_SIDE);
    cairo_matrix_init_identity(matrix);
    return svg_apply_fit(root, view, box_of_size(*size), matrix);
}

Drawing *svg_read(GBytes *simplified, const Host *host, const char *name) {
    g_autoptr(SvgTree) tree = svg_tree_parse(simplified);
    if (!tree || !svg_element_is(tree->root, "svg"))
        return NULL;
    SvgScope scope = {tree, tree->root};
    Size size;
    if (!read_viewport(tree->root, &size, &scope.matrix))
        return NULL;

    Reader reader = {.images = {host, name}};
    g_autoptr(Drawing) drawing = drawing_new(size);
    bool is_held = read_children(&reader, &scope, drawing);
    svg_images_clear(&reader.images);
    if (!is_held)
        return NULL;

    /* Always one group, which a PDF stores once however many pages show it. */
    g_auto(Path) viewport = {0};
    path_box(&viewport, box_of_size(size), 0);
    svg_make_group(&drawing, (Grouping){.clip = svg_cuts_nothing(&viewport, drawing) ? NULL : &viewport});
    return g_steal_pointer(&drawing);
}
