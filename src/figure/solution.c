#include "figure/solution.h"

#include "base/cancel.h"
#include "figure/markers.h"
#include "figure/tubes.h"
#include "grid/stairs.h"

static double line_width(const Look *look, const Metrics *metrics) {
    double bold = fmin(metrics->corridor * (look->as_answer ? 0.36 : 0.28), metrics->clear * 0.62);
    return fmax(look->least_line, CLAMP(bold, metrics->corridor / 20, 8) * (look->dashed ? 0.7 : 1));
}

Point solution_tip(const Maze *maze, const Look *look, const End *end) {
    if (!end->has_gate)
        return grid_center(maze->grid, end->gate.cell);
    Door door = end_door(maze, end);
    return point_step(door.middle, door.outward,
                      marker_stands_outside(maze, look, end) ? 0 : 0.3 * maze->grid->corridor);
}

Box solution_overhang(const Maze *maze, const Look *look, const Metrics *metrics) {
    Box tips = box_include(box_include(EMPTY_BOX, solution_tip(maze, look, &maze->start)),
                           solution_tip(maze, look, &maze->finish));
    return box_grow(transform_box(transform_new(metrics->scale, (Point){0, 0}), tips),
                    line_width(look, metrics) / 2);
}

static unsigned side_after(const Maze *maze, uint32_t step) {
    uint32_t cell = maze->solution[step];
    return grid_side_to(maze->grid, cell, maze->open[cell], maze->solution[step + 1]);
}

/* Stairs stand in dead ends, so the line has one way to go on from their far end. */
static void climb(const Maze *maze, uint32_t cell, Pen *pen) {
    const Grid *grid = maze->grid;
    pen_line(pen, grid_center(grid, cell));
    uint32_t landing = grid_landing(grid, cell);
    Point center = grid_center(grid, landing);
    pen_begin(pen, center,
              point_toward(center, grid_door(grid, landing, first_side(maze->open[landing])).middle));
}

static void pass_door(const Maze *maze, uint32_t cell, unsigned side, double gap, Pen *pen) {
    const Grid *grid = maze->grid;
    if (grid_is_stairs(grid, cell, side)) {
        climb(maze, cell, pen);
        return;
    }
    Door door = grid_door(grid, cell, side);
    if (!grid_is_tunnel(grid, cell, side)) {
        pen_pass(pen, door.middle, door.outward);
        return;
    }
    uint32_t far_cell = grid_next(grid, cell, side);
    unsigned far_side = grid_back(grid, cell, side);
    Door far_door = grid_door(grid, far_cell, far_side);
    Point heading = point_toward(door.middle, far_door.middle);
    pen_pass(pen, tunnel_stop(maze, cell, side, 0, gap), heading);
    pen_begin(pen, tunnel_stop(maze, far_cell, far_side, 0, gap), heading);
}

void solution_trace(const Maze *maze, const Look *look, double bridge_gap, Path *path) {
    const Grid *grid = maze->grid;
    Pen pen = {path};
    pen_begin(&pen, solution_tip(maze, look, &maze->start), (Point){0, 0});
    if (maze->start.has_gate) {
        Door door = grid_door(grid, maze->start.gate.cell, maze->start.gate.side);
        pen.heading = point_times(door.outward, -1);
        pen_pass(&pen, door.middle, pen.heading);
    } else if (maze->solution_length > 1) {
        pen.heading = point_toward(pen.at, grid_door(grid, maze->solution[0], side_after(maze, 0)).middle);
    }
    for (uint32_t step = 0; step + 1 + look->steps_left_out < maze->solution_length && !cancelled_at(step);
         step++)
        pass_door(maze, maze->solution[step], side_after(maze, step), bridge_gap, &pen);
    if (!look->steps_left_out) {
        if (maze->finish.has_gate)
            pass_door(maze, maze->finish.gate.cell, maze->finish.gate.side, 0, &pen);
        Point tip = solution_tip(maze, look, &maze->finish);
        pen_pass(&pen, tip, point_toward(pen.at, tip));
    }
    pen_flush(&pen);
}

/* `width` is in points. */
static void draw_line(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                      double width, bool dashed) {
    width /= metrics->scale;
    Path path = {0};
    solution_trace(maze, look, width / 2 + metrics->wall / metrics->scale * 0.75, &path);
    Paint paint = {ROLE_SOLUTION, .stroke = look_solution_color(look), .width = width,
                   .dash = dashed ? 2.8 * width : 0};
    drawing_add_path(drawing, &path, paint, transform_new(metrics->scale, (Point){0, 0}));
}

void solution_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    draw_line(drawing, maze, look, metrics, line_width(look, metrics), look->dashed);
}

void solution_draw_solid(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    draw_line(drawing, maze, look, metrics, fmax(line_width(look, metrics), 0.8 * metrics->clear), false);
}
