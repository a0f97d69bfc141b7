/* Lines through points, in double precision. One that ends where it began is closed. */
#pragma once

#include "base/path.h"

/* How far a line may stray from the curve that it stands for. */
#define FLATNESS (0.002 * MM)

typedef GArray Line;     /* of Point */
typedef GPtrArray Lines; /* of Line */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lines, g_ptr_array_unref)

Lines *lines_new(void);
/* Adds a line with no points yet. */
Line *lines_begin(Lines *lines);
Lines *lines_of_path(const Path *path, Transform transform);
/* The same lines as the fewest strokes, joined wherever they end at the same point. */
Lines *lines_join(const Lines *lines);
Lines *lines_transformed(const Lines *lines, Transform transform);
Box lines_bounds(const Lines *lines);
double line_length(const Line *line);
void line_reverse(Line *line);
/* Appends the line's points to `divided`, with more between them so that no side is longer than `longest`. */
void line_divide(const Line *line, double longest, Line *divided);
/* The area within a closed line: positive if it runs clockwise on the page. */
double ring_area(const Line *ring);
/* How many times a closed line goes round a point: negative if it goes anticlockwise. */
int ring_winding(const Line *ring, Point point);

static inline Point line_at(const Line *line, guint index) {
    return g_array_index(line, Point, index);
}

static inline bool line_is_closed(const Line *line) {
    return line->len > 3 && point_distance(line_at(line, 0), line_at(line, line->len - 1)) == 0;
}
