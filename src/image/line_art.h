/* A coloured picture as black lines on white, to be coloured in. */
#pragma once

#include "draw/drawing.h"

/* NULL unless the picture is all paths. Its lines have their widths once it is placed by line_art_at. */
Drawing *line_art_of(const Drawing *picture);
/* A copy whose lines suit a scale, in points to its unit, and are at least `least_line` points wide. */
Drawing *line_art_at(const Drawing *line_art, double scale, double least_line);

/* The line round the whole, filled with white. */
static inline const Mark *line_art_outline(const Drawing *line_art) {
    return drawing_mark(line_art, 0);
}
