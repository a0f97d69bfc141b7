#include "image/svg_scope.h"

#include "image/svg_geometry.h"

enum { DEEPEST = 200 };

/* Any other might change the look in a way that would be lost. */
/* clang-format off */
static const char *const KNOWN_ATTRIBUTES[] = {
    "d", "fill", "fill-opacity", "fill-rule", "stroke", "stroke-width", "stroke-opacity", "stroke-linecap",
    "stroke-linejoin", "stroke-miterlimit", "stroke-dasharray", "stroke-dashoffset", "transform", "clip-path",
    "clip-rule", "opacity", "mask", "id", "href", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry",
    "paint-order", "visibility", "preserveAspectRatio", "overflow", "isolation", "shape-rendering",
    "image-rendering", NULL};
/* clang-format on */

static bool knows_attributes(const SvgElement *element) {
    for (int i = 0; i < element->attribute_count; i++) {
        SvgAttribute attribute = element->attributes[i];
        bool blends_normally =
            g_str_equal(attribute.name, "mix-blend-mode") && g_str_equal(attribute.value, "normal");
        if (!blends_normally && !g_strv_contains(KNOWN_ATTRIBUTES, attribute.name))
            return false;
    }
    return true;
}

bool svg_enter(const SvgScope *outer, const SvgElement *element, SvgScope *scope) {
    *scope = (SvgScope){outer->tree, element, outer, outer->matrix, outer->depth + 1};
    return element && scope->depth <= DEEPEST && knows_attributes(element) &&
           svg_apply_transform(svg_attribute(element, "transform"), &scope->matrix);
}

const char *svg_inherited(const SvgScope *scope, const char *name) {
    for (; scope; scope = scope->outer) {
        const char *value = svg_attribute(scope->element, name);
        if (value)
            return value;
    }
    return "";
}

bool svg_is_hidden(const SvgScope *scope) {
    const char *visibility = svg_inherited(scope, "visibility");
    return g_str_equal(visibility, "hidden") || g_str_equal(visibility, "collapse");
}
