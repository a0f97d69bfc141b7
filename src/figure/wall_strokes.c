#include "figure/wall_strokes.h"

#include "base/cancel.h"
#include "draw/strokes.h"
#include "figure/pen.h"
#include "grid/outline.h"

/* Each wall adds its weight to both of its corners, and a corner is rounded only if the sum is that of two
 * inner walls or of two border walls. So a shape's own corners stay sharp, as do those where a thin wall
 * meets a thick one. */
enum { INNER_WEIGHT = 1, SHAPE_WEIGHT = 3, BORDER_WEIGHT = 16 };

typedef struct {
    const Grid *grid;
    const uint8_t *corner_weights; /* NULL if no corner is to be rounded */
    Pen pen;
} WallTracer;

static bool follows_shape(const Grid *grid, uint32_t wall) {
    return grid->faces && grid->faces[wall_cell(wall)].rim & SIDE(wall_side(wall));
}

static uint8_t wall_weight(const Grid *grid, uint32_t wall, bool is_border) {
    if (follows_shape(grid, wall))
        return SHAPE_WEIGHT;
    return is_border ? BORDER_WEIGHT : INNER_WEIGHT;
}

/* Gives an Edge for each wall in the set, tagged with the wall's number. Weighs the corners of all walls. */
static GArray *wall_edges(const Maze *maze, WallSet set, uint8_t *corner_weights) {
    const Grid *grid = maze->grid;
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (uint32_t cell = 0; cell < grid->cell_count && !cancelled_at(cell); cell++) {
        unsigned all_sides = SIDE(grid_side_count(grid, cell)) - 1;
        unsigned border_sides = grid_border_sides(grid, cell);
        FOR_EACH_SIDE (side, all_sides & ~maze_exits(maze, cell)) {
            bool is_border = border_sides & SIDE(side);
            if (!is_border && grid_next(grid, cell, side) < cell) /* the cell behind it has listed it */
                continue;
            Edge edge = {.nodes = {grid_corner(grid, cell, side), grid_corner(grid, cell, side + 1)},
                         .tag = wall_of(cell, side)};
            if (corner_weights) {
                uint8_t weight = wall_weight(grid, edge.tag, is_border);
                corner_weights[edge.nodes[0]] += weight;
                corner_weights[edge.nodes[1]] += weight;
            }
            if (!(set & (is_border ? WALLS_BORDER : WALLS_INNER)))
                continue;
            edge.leaving[0] = grid_side_place(grid, cell, side, 0).heading;
            edge.leaving[1] = point_times(grid_side_place(grid, cell, side, 1).heading, -1);
            g_array_append_val(edges, edge);
        }
    }
    return edges;
}

GArray *wall_strokes_edges(const Maze *maze, WallSet set) {
    return wall_edges(maze, set, NULL);
}

/* The place at a share of the way along a step, in the direction in which it is drawn. */
static SidePlace place_on(const Grid *grid, const StrokeStep *step, double share) {
    uint32_t wall = step->edge->tag;
    if (!step->backward)
        return grid_side_place(grid, wall_cell(wall), wall_side(wall), share);
    SidePlace place = grid_side_place(grid, wall_cell(wall), wall_side(wall), 1 - share);
    place.heading = point_times(place.heading, -1);
    return place;
}

/* The share of an edge that is replaced by the curve at one of its corners. */
static double share_rounded(const WallTracer *tracer, const Edge *edge, uint32_t corner) {
    const Grid *grid = tracer->grid;
    int weight = tracer->corner_weights ? tracer->corner_weights[corner] : 0;
    if (weight != 2 * INNER_WEIGHT && weight != 2 * BORDER_WEIGHT)
        return 0;
    double length =
        point_distance(grid_corner_point(grid, edge->nodes[0]), grid_corner_point(grid, edge->nodes[1]));
    return fmin(0.5, 0.5 * grid->corridor / length);
}

static SidePlace step_start(const WallTracer *tracer, const StrokeStep *step) {
    uint32_t corner = step->edge->nodes[step->backward ? 1 : 0];
    return place_on(tracer->grid, step, share_rounded(tracer, step->edge, corner));
}

static SidePlace step_end(const WallTracer *tracer, const StrokeStep *step) {
    uint32_t corner = step->edge->nodes[step->backward ? 0 : 1];
    return place_on(tracer->grid, step, 1 - share_rounded(tracer, step->edge, corner));
}

/* At a sharp corner, the pen is there already. */
static void round_corner_to(Pen *pen, SidePlace place) {
    if (point_distance(pen->at, place.point) > 1e-3)
        pen_pass(pen, place.point, place.heading);
}

static void trace_step(WallTracer *tracer, const StrokeStep *step) {
    const Grid *grid = tracer->grid;
    uint32_t wall = step->edge->tag;
    Pen *pen = &tracer->pen;
    SidePlace from = step_start(tracer, step);
    SidePlace to = step_end(tracer, step);
    if (step->begins)
        pen_begin(pen, from.point, from.heading);
    else
        round_corner_to(pen, from);
    if (follows_shape(grid, wall)) {
        pen_flush(pen);
        grid_trace_side(grid, wall_cell(wall), wall_side(wall), step->backward, pen->path);
        pen->at = to.point;
    } else if (grid_side_is_arc(grid, wall_cell(wall), wall_side(wall))) {
        pen_turn(pen, from.heading);
        pen_pass(pen, to.point, to.heading);
    } else {
        pen_line(pen, to.point);
    }
}

static void trace_jambs(const Maze *maze, const End *end, Path *path) {
    if (!end->has_gate)
        return;
    grid_trace_jamb(maze->grid, end->gate.cell, end->gate.side, false, path);
    grid_trace_jamb(maze->grid, end->gate.cell, end->gate.side, true, path);
}

void wall_strokes_trace(const Maze *maze, WallSet set, bool rounded, Path *path) {
    uint32_t corner_count = grid_corner_count(maze->grid);
    g_autofree uint8_t *corner_weights = rounded ? g_malloc0(corner_count) : NULL;
    g_autoptr(GArray) edges = wall_edges(maze, set, corner_weights);
    g_autoptr(GArray) steps = strokes_join(edges, corner_count, set == WALLS_ALL);
    WallTracer tracer = {maze->grid, corner_weights, {path}};
    guint first = 0; /* of the stroke in hand */
    for (guint i = 0; i < steps->len && !cancelled_at(i); i++) {
        const StrokeStep *step = &g_array_index(steps, StrokeStep, i);
        if (step->begins)
            first = i;
        trace_step(&tracer, step);
        if (step->closes) {
            round_corner_to(&tracer.pen, step_start(&tracer, &g_array_index(steps, StrokeStep, first)));
            pen_flush(&tracer.pen);
            path_close(path);
        }
    }
    pen_flush(&tracer.pen);
    if (set & WALLS_BORDER) {
        trace_jambs(maze, &maze->start, path);
        trace_jambs(maze, &maze->finish, path);
        for (uint32_t i = 0; i < maze->false_start_count; i++)
            trace_jambs(maze, &maze->false_starts[i], path);
    }
}
