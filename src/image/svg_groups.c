#include "image/svg_groups.h"

#include "image/svg_geometry.h"

#define ROUNDING 0.01

static bool is_upright_box(const Path *path) {
    if (path->point_count != 4 || path->verb_count != 5)
        return false;
    Box box = path_bounds(path);
    double area = 0;
    for (size_t i = 0; i < 4; i++)
        area += point_cross(path_point(path, i), path_point(path, (i + 1) % 4)) / 2;
    return fabs(area) >= box_width(box) * box_height(box) - ROUNDING;
}

bool svg_cuts_nothing(const Path *clip, const Drawing *content) {
    if (!is_upright_box(clip))
        return false;
    Box box = box_grow(path_bounds(clip), ROUNDING);
    for (guint i = 0; i < content->marks->len; i++) {
        const Mark *mark = drawing_mark(content, i);
        bool has_no_spikes =
            !paint_strokes(&mark->paint) || (mark->paint.join != JOIN_MITER && mark->paint.cap != CAP_SQUARE);
        Box ink = mark->kind == MARK_PATH && has_no_spikes ? mark_bounds(mark) : mark_reach(mark);
        if (!box_contains(box, ink))
            return false;
    }
    return true;
}

void svg_make_group(Drawing **content, Grouping grouping) {
    Drawing *grouped = drawing_new((*content)->size);
    grouping.role = ROLE_MARKER;
    drawing_add_group(grouped, *content, grouping, IDENTITY);
    drawing_free(*content);
    *content = grouped;
}

/* A clip is the union of its shapes, which one path can be only if they lie apart and share a rule. */
static bool read_clip_shapes(const SvgScope *clip, Grouping *grouping) {
    Box covered = EMPTY_BOX;
    for (const SvgElement *child = clip->element->first_child; child; child = child->next) {
        SvgScope scope;
        g_auto(Path) shape = {0};
        if (!svg_enter(clip, child, &scope) || svg_attribute(child, "clip-path") ||
            !svg_append_outline(child, &scope.matrix, &shape))
            return false;
        if (svg_is_hidden(&scope))
            continue;
        bool even_odd = g_str_equal(svg_inherited(&scope, "clip-rule"), "evenodd");
        if (box_overlaps(covered, path_bounds(&shape)) ||
            (!box_is_empty(covered) && even_odd != grouping->even_odd))
            return false;
        covered = box_union(covered, path_bounds(&shape));
        grouping->even_odd = even_odd;
        path_append(grouping->clip, &shape, IDENTITY);
    }
    return true;
}

static bool enter_clip(const SvgScope *scope, SvgScope *clip) {
    const SvgElement *element = svg_tree_find(scope->tree, svg_attribute(scope->element, "clip-path"));
    return svg_element_is(element, "clipPath") && svg_enter(scope, element, clip);
}

bool svg_read_clip(const SvgScope *scope, Path *outline) {
    SvgScope clip;
    return enter_clip(scope, &clip) && read_clip_shapes(&clip, &(Grouping){.clip = outline});
}

bool svg_apply_clip(const SvgScope *scope, Drawing **content) {
    if (!svg_attribute(scope->element, "clip-path"))
        return true;
    SvgScope clip;
    g_auto(Path) outline = {0};
    Grouping grouping = {.clip = &outline};
    if (!enter_clip(scope, &clip) || !read_clip_shapes(&clip, &grouping))
        return false;
    if (!svg_cuts_nothing(&outline, *content))
        svg_make_group(content, grouping);
    clip.matrix = scope->matrix; /* a clip's own clip is in the units of what they both clip */
    return svg_apply_clip(&clip, content);
}

/* Cairo writes a group's opacity as a mask: one even sheet, in a filter that keeps only its alpha. */
bool svg_read_opacity(const SvgScope *scope, double *opacity) {
    *opacity = svg_number(scope->element, "opacity", 1);
    const char *mask = svg_attribute(scope->element, "mask");
    if (!mask)
        return true;
    const SvgElement *filtered = svg_only_child(svg_tree_find(scope->tree, mask));
    const SvgElement *sheet = svg_only_child(filtered);
    if (!svg_element_is(sheet, "rect"))
        return false;
    const char *fill = svg_attribute(sheet, "fill");
    *opacity *= svg_number(sheet, "fill-opacity", 1);
    bool keeps_alpha = svg_attribute_is(filtered, "filter", "url(#alpha)") ||
                       svg_attribute_is(filtered, "filter", "url(#filter-remove-color)");
    return keeps_alpha && fill && g_str_has_prefix(fill, "rgb(");
}

void svg_apply_opacity(double opacity, Drawing **content) {
    if (opacity >= 1)
        return;
    double transparency = 1 - fmax(0, opacity);
    Mark *lone = (*content)->marks->len == 1 ? drawing_mark(*content, 0) : NULL;
    /* A single fill looks the same without a group, which is simpler for a printer. */
    if (lone && lone->kind == MARK_PATH && !paint_strokes(&lone->paint))
        lone->paint.fill_transparency += (1 - lone->paint.fill_transparency) * transparency;
    else
        svg_make_group(content, (Grouping){.transparency = transparency});
}
