#include "figure/photo_walls.h"

#include "figure/shading.h"
#include "figure/tapers.h"
#include "figure/wall_strokes.h"

/* The share of the usual gap that stays clear where the photo is black. */
#define USUAL_CLEAR 0.58
#define LEAST_CLEAR 0.4
#define MOST_CLEAR 0.75

#define THINNEST_WALL 0.5 /* in points; a finer one may break up in print */

/* In cell widths. */
static double usual_gap(GridKind grid) {
    return TILINGS[grid].gap / 1000.0;
}

double photo_cell_width(GridKind grid, double clear) {
    return clear / (USUAL_CLEAR * usual_gap(grid));
}

double photo_clear(GridKind grid, double scale, double wanted) {
    double gap = scale * usual_gap(grid);
    return CLAMP(wanted, LEAST_CLEAR * gap, MOST_CLEAR * gap);
}

void photo_measure(const Maze *maze, const Look *look, Metrics *metrics) {
    GridKind kind = maze->recipe.grid;
    double narrowest = metrics->scale * fmin(maze->grid->narrowest, usual_gap(kind));
    double suited = fmin(fmax(THINNEST_WALL, metrics->corridor * 0.035), metrics->corridor * 0.08);
    metrics->wall = fmax(suited, look->least_line);
    metrics->clear =
        fmin(photo_clear(kind, metrics->scale, look_least_corridor(look)), narrowest - metrics->wall);
    metrics->border = narrowest - metrics->clear;
}

void photo_walls_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                      Paint paint) {
    double scale = metrics->scale;
    WidthLimits limits = {.thinnest = metrics->wall / scale,
                          .border = metrics->border / scale,
                          .clear = metrics->clear / scale};
    /* Where cells differ, the roomiest would make lumps of their walls. */
    limits.widest = fmax(limits.border, usual_gap(maze->recipe.grid) - limits.clear);
    g_autoptr(GArray) walls = wall_strokes_edges(maze, WALLS_INNER);
    g_autofree double *widths = shading_widths(maze, walls, look->photo, limits);
    Paint filled = {ROLE_WALL, .fill = paint.stroke, .square = paint.square};
    tapers_draw(drawing, maze->grid, walls, widths, filled, transform_new(scale, (Point){0, 0}));
}
