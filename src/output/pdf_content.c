#include "output/pdf_content.h"

#include "base/cancel.h"
#include "base/random.h"
#include "draw/mirror.h"
#include "output/pdf_gradients.h"
#include "output/pdf_syntax.h"

#include <inttypes.h>

#define FINEST_STEP 0.03 /* points: a quarter of a dot at 600 dpi */
#define FORM_SIDE 1000.0 /* every form is drawn this large, so that one serves for any size */

enum { LONG_PATH = 40 }; /* in points; a shorter one is smaller than a form's own entries */

/* A page or a form that is being written. Its units have y downward, and `flip` turns that upward. */
typedef struct {
    const PdfOptions *options;
    PdfContent *content;
    cairo_matrix_t flip;
    double points_a_unit;
    bool is_form;
    uint64_t text_hash; /* of a form's text, which its operators lack */
} Target;

static void resource_free(void *data) {
    PdfResource *resource = data;
    g_string_free(resource->entries, TRUE);
    if (resource->soft_mask)
        resource_free(resource->soft_mask);
    pdf_content_free(resource->content);
    g_free(resource);
}

static PdfContent *content_new(size_t room) {
    PdfContent *content = g_new(PdfContent, 1);
    *content = (PdfContent){g_string_sized_new(room), g_array_new(FALSE, FALSE, sizeof(PdfText)),
                            g_ptr_array_new_with_free_func(resource_free)};
    return content;
}

void pdf_content_free(PdfContent *content) {
    if (!content)
        return;
    g_string_free(content->operators, TRUE);
    g_array_unref(content->texts);
    g_ptr_array_unref(content->resources);
    g_free(content);
}

static PdfResource *resource_new(PdfResourceKind kind, const char *entries) {
    PdfResource *resource = g_new(PdfResource, 1);
    *resource = (PdfResource){kind, .entries = g_string_new(entries)};
    return resource;
}

/* `hash` stands for whatever else the resource holds. */
static void name_resource(PdfResource *resource, uint64_t hash) {
    hash = hash_bytes(hash, resource->entries->str, resource->entries->len);
    if (resource->content)
        hash = hash_bytes(hash, resource->content->operators->str, resource->content->operators->len);
    if (resource->soft_mask)
        hash = hash_bytes(hash, resource->soft_mask->name, sizeof resource->soft_mask->name);
    g_snprintf(resource->name, sizeof resource->name, "R%" PRIx64, hash);
}

/* Takes the resource, and gives its name to the operator. */
static void use_resource(PdfContent *content, PdfResource *resource, uint64_t hash, const char *operation) {
    name_resource(resource, hash);
    g_ptr_array_add(content->resources, resource);
    g_string_append_printf(content->operators, "/%s %s\n", resource->name, operation);
}

static cairo_matrix_t upward(const Target *target, Transform transform) {
    return matrix_then(matrix_of(transform), target->flip);
}

/* Takes the content. The box is in the target's units. */
static PdfResource *form_new(const Target *target, PdfContent *content, Box box) {
    PdfResource *form = resource_new(PDF_XOBJECT, "/Type /XObject /Subtype /Form /BBox [");
    double top = target->flip.y0;
    double corners[] = {floor(box.left), floor(top - box.bottom), ceil(box.right), ceil(top - box.top)};
    pdf_append_numbers(form->entries, corners, 4, 0, "]");
    form->content = content;
    return form;
}

static PdfResource *opacity_mask(const Target *target, const Mark *mark, const Gradient *gradient) {
    PdfContent *content = content_new(0);
    pdf_append_matrix(content->operators, matrix_then(gradient->matrix, upward(target, mark->transform)),
                      "cm ");
    PdfResource *shading = resource_new(PDF_SHADING, "");
    pdf_append_opacity_shading(shading->entries, gradient);
    use_resource(content, shading, 0, "sh");
    PdfResource *mask = form_new(target, content, box_grow(mark_reach(mark), 1));
    g_string_append(mask->entries, " /Group << /S /Transparency /CS /DeviceGray >>");
    name_resource(mask, 0);
    return mask;
}

static void set_transparency(Target *target, const Mark *mark, Coloring coloring) {
    PdfResource *state = resource_new(PDF_STATE, "/ca ");
    double opacity = 1 - coloring.transparency;
    pdf_append_numbers(state->entries, &opacity, 1, 3, "/CA ");
    pdf_append_numbers(state->entries, &opacity, 1, 3, "");
    if (coloring.gradient && !gradient_is_opaque(coloring.gradient))
        state->soft_mask = opacity_mask(target, mark, coloring.gradient);
    use_resource(target->content, state, 0, "gs");
    target->content->has_transparency = true;
}

/* Comes before the mark's own matrix, since a mask is fixed in the space in which it is set. */
static void set_coloring(Target *target, const Mark *mark, bool for_stroke) {
    GString *out = target->content->operators;
    Coloring coloring = for_stroke ? stroke_coloring(&mark->paint) : fill_coloring(&mark->paint);
    if (!coloring_is_opaque(coloring))
        set_transparency(target, mark, coloring);
    if (!coloring.gradient) {
        pdf_append_color(out, coloring.color, target->options, for_stroke);
        return;
    }
    PdfResource *pattern = resource_new(PDF_PATTERN, "/PatternType 2 /Matrix [");
    cairo_matrix_t matrix = matrix_then(coloring.gradient->matrix, upward(target, mark->transform));
    pdf_append_matrix(pattern->entries, matrix, "] /Shading << ");
    pdf_append_shading(pattern->entries, coloring.gradient, target->options);
    g_string_append(pattern->entries, " >>");
    g_string_append(out, for_stroke ? "/Pattern CS " : "/Pattern cs ");
    use_resource(target->content, pattern, 0, for_stroke ? "SCN" : "scn");
}

static bool has_whole_coordinates(const Path *path) {
    for (size_t i = 0; i < path->point_count; i++)
        for (int axis = 0; axis < 2; axis++)
            if (path->points[i][axis] != (float)(int)path->points[i][axis])
                return false;
    return true;
}

/* Whole numbers are short, and quick to write and to compress. So a path is written in steps, with as few
 * to its unit as keep the error under FINEST_STEP. */
static double steps_a_unit(const Target *target, const Path *path, Transform transform) {
    if (has_whole_coordinates(path))
        return 1;
    double points_a_unit = transform_scale(transform) * fmax(1, target->points_a_unit);
    double digits = ceil(log10(points_a_unit / (4 * FINEST_STEP)));
    return 2 * pow(10, fmax(0, digits));
}

static void set_line_style(GString *out, const Paint *paint, double steps) {
    static const char *const CAPS[] = {[CAP_BUTT] = "0 J ", [CAP_ROUND] = "1 J ", [CAP_SQUARE] = "2 J "};
    static const char *const JOINS[] = {
        [JOIN_MITER] = "0 j\n", [JOIN_ROUND] = "1 j\n", [JOIN_BEVEL] = "2 j\n"};
    pdf_append_numbers(out, (double[]){paint->width * steps}, 1, 6, "w ");
    g_string_append(out, CAPS[paint->cap]);
    g_string_append(out, JOINS[paint->join]);
    if (paint->miter_limit > 0)
        pdf_append_numbers(out, (double[]){paint_miter_limit(paint)}, 1, 3, "M ");
    if (!paint->dashes)
        return;
    g_string_append_c(out, '[');
    for (int i = 0; i < paint->dashes->count; i++)
        pdf_append_numbers(out, (double[]){paint->dashes->lengths[i] * steps}, 1, 4, "");
    g_string_append(out, "] ");
    pdf_append_numbers(out, (double[]){paint->dashes->offset * steps}, 1, 4, "d\n");
}

/* Poppler leaves out a gradient under a very small matrix, as a path's steps have in a small picture. So the
 * path only clips, and a box is filled in the mark's own units. */
static void fill_with_gradient(GString *out, const Mark *mark, const Path *path, double steps) {
    Box box = path_bounds(path);
    box = box_grow(box, fmax(box_width(box), box_height(box)) / 50);
    g_string_append(out, mark->paint.even_odd ? "W* n " : "W n ");
    pdf_append_matrix(out, (cairo_matrix_t){.xx = steps, .yy = steps}, "cm ");
    pdf_append_numbers(out, (double[]){box.left, box.top, box_width(box), box_height(box)}, 4, 4, "re f Q\n");
}

static void paint_path(Target *target, const Mark *mark, const Path *path, bool fills, bool strokes) {
    GString *out = target->content->operators;
    g_string_append(out, "q ");
    if (fills)
        set_coloring(target, mark, false);
    if (strokes)
        set_coloring(target, mark, true);
    double steps = steps_a_unit(target, path, mark->transform);
    Transform from_steps = {point_times(mark->transform.axis, 1 / steps), mark->transform.shift};
    pdf_append_matrix(out, upward(target, from_steps), "cm\n");
    if (strokes)
        set_line_style(out, &mark->paint, steps);
    pdf_append_path(out, path, steps, steps);
    if (!strokes && mark->paint.fill_gradient) {
        fill_with_gradient(out, mark, path, steps);
    } else if (fills) {
        g_string_append_c(out, strokes ? 'B' : 'f');
        g_string_append(out, mark->paint.even_odd ? "* Q\n" : " Q\n");
    } else {
        g_string_append(out, "S Q\n");
    }
}

static void add_shape(Target *target, const Mark *mark, const Path *path) {
    bool fills = paint_fills(&mark->paint);
    bool strokes = paint_strokes(&mark->paint);
    /* Painted in one operation, the fill would not show through its own stroke. */
    if (fills && strokes && mark_has_transparency(mark)) {
        paint_path(target, mark, path, true, false);
        paint_path(target, mark, path, false, true);
    } else {
        paint_path(target, mark, path, fills, strokes);
    }
}

static void leave_gap_for_text(Target *target, const Mark *mark) {
    PdfText text = {target->content->operators->len, mark->glyphs, upward(target, mark->transform)};
    g_array_append_val(target->content->texts, text);
    if (target->is_form)
        target->text_hash = mark_hash(hash_add(target->text_hash, text.offset), mark);
}

static void add_text(Target *target, const Mark *mark) {
    GString *out = target->content->operators;
    const Paint *paint = &mark->paint;
    /* Shown as text, each glyph would be painted by itself. */
    bool is_plain = mark_is_flat(mark) && !paint_strokes(paint);
    if (is_plain && !target->options->text_as_outlines) {
        g_string_append(out, "BT ");
        pdf_append_color(out, paint->fill, target->options, false);
        leave_gap_for_text(target, mark);
        g_string_append(out, "ET\n");
        return;
    }
    g_auto(Path) letters = {0};
    mark_outlines(mark, &letters);
    if (letters.verb_count > 0)
        add_shape(target, mark, &letters);
    if (target->options->text_as_outlines)
        return;
    g_string_append(out, "BT 3 Tr "); /* invisible, but there to be searched for */
    leave_gap_for_text(target, mark);
    g_string_append(out, "0 Tr ET\n");
}

static PixelSize within_most_dpi(PixelSize size, const Picture *picture, const cairo_matrix_t *to_pixels,
                                 int most_dpi) {
    double share = most_dpi / PRINT_DPI;
    double width = picture->size.width * hypot(to_pixels->xx, to_pixels->yx) * share;
    double height = picture->size.height * hypot(to_pixels->xy, to_pixels->yy) * share;
    return (PixelSize){(int)fmax(1, fmin(size.width, width + 1e-6)),
                       (int)fmax(1, fmin(size.height, height + 1e-6))};
}

static void add_picture(Target *target, const Mark *mark) {
    const Picture *picture = mark->picture;
    cairo_matrix_t placement = matrix_then(mark->placement, upward(target, mark->transform));
    Transform to_dots = transform_new(target->points_a_unit * PRINT_DPI / INCH, (Point){0, 0});
    cairo_matrix_t to_pixels = matrix_then(placement, matrix_of(to_dots));
    PdfResource *image = resource_new(PDF_XOBJECT, "");
    image->size = picture_size_needed(picture, &to_pixels);
    int most_dpi = target->options->most_dpi;
    if (most_dpi)
        image->size = within_most_dpi(image->size, picture, &to_pixels, most_dpi);
    bool is_too_fine =
        most_dpi && (image->size.width < picture->size.width || image->size.height < picture->size.height);
    image->picture = picture;
    image->as_jpeg = !is_too_fine && picture_prefers_jpeg(picture, image->size) &&
                     (picture->jpeg_channels == 1 || target->options->colors == PDF_RGB);
    uint64_t hash = picture->hash;
    if (!image->as_jpeg)
        hash = hash_add(hash_add(hash, (uint64_t)image->size.width), (uint64_t)image->size.height);
    /* An image fills the unit square, with its first row at the top. */
    cairo_matrix_t from_square = {picture->size.width, 0, 0, -picture->size.height, 0, picture->size.height};
    g_string_append(target->content->operators, "q ");
    pdf_append_matrix(target->content->operators, matrix_then(from_square, placement), "cm ");
    use_resource(target->content, image, hash, "Do Q");
    if (picture->has_alpha)
        target->content->has_transparency = true;
}

/* A clip lasts only until its matrix is undone, so it is written in the target's own units. */
static void set_clip(Target *target, const Mark *mark) {
    static const char *const OPERATORS[] = {
        [PATH_MOVE] = "m\n", [PATH_LINE] = "l\n", [PATH_CURVE] = "c\n", [PATH_CLOSE] = "h\n"};
    GString *out = target->content->operators;
    cairo_matrix_t matrix = upward(target, mark->transform);
    for (PathStep step = {0}; path_next(mark->path, &step);) {
        Point points[] = {step.control[0], step.control[1], step.to};
        for (int i = step.verb == PATH_CURVE ? 0 : 2; i < 3 && step.verb != PATH_CLOSE; i++) {
            cairo_matrix_transform_point(&matrix, &points[i].x, &points[i].y);
            pdf_append_numbers(out, (double[]){points[i].x, points[i].y}, 2, 3, "");
        }
        g_string_append(out, OPERATORS[step.verb]);
    }
    g_string_append(out, mark->paint.even_odd ? "W* n\n" : "W n\n");
}

static void add_marks(Target *target, const Drawing *drawing, Transform transform);

static void add_form(Target *target, const Mark *mark) {
    Mark unplaced = *mark;
    unplaced.transform = IDENTITY;
    g_autoptr(Drawing) original =
        mark->is_mirror_image && !mark->path ? drawing_mirrored(mark->group, 0) : NULL;
    if (original)
        unplaced.group = original;
    Box reach = mark_reach(&unplaced);
    if (box_is_empty(reach) || box_width(reach) + box_height(reach) == 0)
        return;
    Transform to_form = transform_fit(reach, (Box){0, 0, FORM_SIDE, FORM_SIDE});
    double shrink = transform_scale(mark->transform) / transform_scale(to_form);
    Target inner = {target->options,
                    content_new(0),
                    {1, 0, 0, -1, 0, FORM_SIDE},
                    target->points_a_unit * shrink,
                    .is_form = true};
    add_marks(&inner, unplaced.group, to_form);
    PdfResource *form = form_new(&inner, inner.content, box_grow(transform_box(to_form, reach), 1));
    if (mark->transparency > 0) {
        g_string_append(form->entries, " /Group << /S /Transparency /I true >>");
        set_transparency(target, mark, (Coloring){.transparency = mark->transparency});
    }
    cairo_matrix_t from_form = upward(&inner, to_form);
    cairo_matrix_invert(&from_form);
    if (original)
        from_form = matrix_then(from_form, (cairo_matrix_t){.xx = -1, .yy = 1});
    pdf_append_matrix(target->content->operators, matrix_then(from_form, upward(target, mark->transform)),
                      "cm ");
    use_resource(target->content, form, inner.text_hash, "Do");
    if (inner.content->has_transparency)
        target->content->has_transparency = true;
}

/* An image is stored once anyway, and text belongs in the page, where every reader looks for it. */
static bool is_worth_a_form(const Drawing *group) {
    for (guint i = 0; i < group->marks->len; i++)
        if (drawing_mark(group, i)->kind == MARK_TEXT)
            return false;
    const Mark *only = group->marks->len == 1 ? drawing_mark(group, 0) : NULL;
    return group->marks->len > 1 || (only && only->kind == MARK_PATH && only->path->point_count > LONG_PATH);
}

static void add_group(Target *target, const Mark *mark) {
    g_string_append(target->content->operators, "q ");
    if (mark->path)
        set_clip(target, mark);
    if (mark->transparency > 0 || (!target->is_form && is_worth_a_form(mark->group)))
        add_form(target, mark);
    else
        add_marks(target, mark->group, mark->transform);
    g_string_append(target->content->operators, "Q\n");
}

static void add_marks(Target *target, const Drawing *drawing, Transform transform) {
    for (guint i = 0; i < drawing->marks->len && !cancelled(); i++) {
        Mark placed = *drawing_mark(drawing, i);
        placed.transform = transform_then(placed.transform, transform);
        switch (placed.kind) {
        case MARK_PATH:
            add_shape(target, &placed, placed.path);
            break;
        case MARK_TEXT:
            add_text(target, &placed);
            break;
        case MARK_PICTURE:
            add_picture(target, &placed);
            break;
        case MARK_GROUP:
            add_group(target, &placed);
            break;
        }
    }
}

PdfContent *pdf_content_of(const Drawing *drawing, const PdfOptions *options) {
    Target page = {options, content_new(1 << 14), {1, 0, 0, -1, 0, drawing->size.height}, .points_a_unit = 1};
    add_marks(&page, drawing, IDENTITY);
    return page.content;
}
