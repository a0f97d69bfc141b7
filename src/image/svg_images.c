#include "image/svg_images.h"

#include <string.h>

#include "image/source.h"
#include "image/svg_geometry.h"
#include "image/svg_groups.h"

#define ROUNDING 0.05 /* in the drawing's units */

static void release_picture(void *picture) {
    picture_unref(picture);
}

void svg_images_clear(SvgImages *images) {
    g_clear_pointer(&images->pictures, g_hash_table_unref);
}

static Picture *decode_image(const SvgImages *images, const char *url) {
    if (!url || !g_str_has_prefix(url, "data:image/") || g_str_has_prefix(url, "data:image/svg"))
        return NULL;
    const char *base64 = strstr(url, ";base64,");
    if (!base64)
        return NULL;
    size_t size = 0;
    uint8_t *data = g_base64_decode(base64 + strlen(";base64,"), &size);
    g_auto(PictureSource) source = {images->host, g_bytes_new_take(data, size), g_strdup(images->name)};
    g_autofree char *fault = NULL;
    return picture_source_measure(&source, &fault) ? picture_of_source(&source, &fault) : NULL;
}

bool svg_read_image(SvgImages *images, const SvgScope *scope, Drawing *drawing) {
    const SvgElement *element = scope->element;
    if (!images->pictures)
        images->pictures = g_hash_table_new_full(NULL, NULL, NULL, release_picture);
    Picture *picture = g_hash_table_lookup(images->pictures, element);
    if (!picture) {
        picture = decode_image(images, svg_attribute(element, "href"));
        if (!picture)
            return false;
        g_hash_table_insert(images->pictures, (void *)element, picture);
    }
    cairo_matrix_t placement = scope->matrix;
    if (!svg_apply_fit(element, box_of_size(picture->size), svg_box(element), &placement))
        return false;
    drawing_add_picture(drawing, picture, ROLE_MARKER, placement);
    return true;
}

static bool lies_within(const Path *outline, Box tile, cairo_matrix_t tile_to_drawing) {
    cairo_matrix_t to_tile = tile_to_drawing;
    if (cairo_matrix_invert(&to_tile) != CAIRO_STATUS_SUCCESS)
        return false;
    Box room = box_grow(tile, ROUNDING * hypot(to_tile.xx, to_tile.yx));
    for (size_t i = 0; i < outline->point_count; i++) {
        Point point = path_point(outline, i);
        cairo_matrix_transform_point(&to_tile, &point.x, &point.y);
        if (!box_contains(room, box_include(EMPTY_BOX, point)))
            return false;
    }
    return true;
}

static bool shows_one_tile(const SvgScope *sheet, Box tile, cairo_matrix_t tile_to_drawing) {
    for (const SvgScope *scope = sheet; scope; scope = scope->outer) {
        g_auto(Path) clip = {0};
        if (svg_read_clip(scope, &clip) && lies_within(&clip, tile, tile_to_drawing))
            return true;
    }
    g_auto(Path) outline = {0};
    return svg_append_outline(sheet->element, &sheet->matrix, &outline) &&
           lies_within(&outline, tile, tile_to_drawing);
}

bool svg_read_pattern_as_image(SvgImages *images, const SvgScope *scope, Drawing *drawing) {
    const SvgElement *pattern = svg_tree_find(scope->tree, svg_inherited(scope, "fill"));
    const SvgElement *use = svg_only_child(pattern);
    if (!svg_element_is(scope->element, "rect") || !svg_element_is(use, "use") || use->attribute_count != 1)
        return false;
    SvgScope image = *scope;
    image.element = svg_tree_find(scope->tree, svg_attribute(use, "href"));
    return svg_element_is(image.element, "image") &&
           svg_apply_transform(svg_attribute(pattern, "patternTransform"), &image.matrix) &&
           shows_one_tile(scope, svg_box(pattern), image.matrix) && svg_read_image(images, &image, drawing);
}
