/* The numbers, transforms and shapes of simplified SVG. Each gives false for a form that it does not know. */
#pragma once

#include <cairo.h>

#include "base/path.h"
#include "image/svg_tree.h"

/* Reads numbers, parted by spaces or commas, and moves `text` past them. Gives how many there were. */
int svg_read_numbers(const char **text, double *numbers, int most);
/* The first number in `text`, or the fallback if that is NULL. Simplified SVG has no units to heed. */
double svg_number_in(const char *text, double fallback);

static inline double svg_number(const SvgElement *element, const char *name, double fallback) {
    return svg_number_in(svg_attribute(element, name), fallback);
}

/* Puts a list of transforms, which may be NULL, before the matrix. */
bool svg_apply_transform(const char *text, cairo_matrix_t *matrix);
/* Puts before the matrix what fits `content` into `frame`, as the element's preserveAspectRatio says. */
bool svg_apply_fit(const SvgElement *element, Box content, Box frame, cairo_matrix_t *matrix);
/* From x, y, width and height. */
Box svg_box(const SvgElement *element);
/* Appends the outline of a path, rect, circle or ellipse, taken through the matrix. */
bool svg_append_outline(const SvgElement *element, const cairo_matrix_t *matrix, Path *path);
