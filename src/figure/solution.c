#include "figure/solution.h"

#include "figure/markers.h"

static double line_width(const Look *look, const Metrics *metrics) {
    double bold = fmin(metrics->corridor * (look->as_answer ? 0.36 : 0.28), metrics->clear * 0.62);
    return fmax(look->least_line, CLAMP(bold, metrics->corridor / 20, 8));
}

/* Where the line begins or ends: a little outside a gate, unless a marker stands there. */
static Point tip_of(const Maze *maze, const Look *look, const End *end) {
    if (!end->has_gate)
        return grid_center(maze->grid, end->gate.cell);
    Door door = end_door(maze, end);
    return point_step(door.middle, door.outward,
                      markers_stand_outside(look) ? 0 : 0.3 * maze->grid->corridor);
}

Box solution_overhang(const Maze *maze, const Look *look, const Metrics *metrics) {
    Box tips = box_include(box_include(EMPTY_BOX, tip_of(maze, look, &maze->start)),
                           tip_of(maze, look, &maze->finish));
    return box_grow(transform_box(transform_new(metrics->scale, (Point){0, 0}), tips),
                    line_width(look, metrics) / 2);
}

/* Draws a smooth line through doors, holding back each straight stretch until it ends. */
typedef struct {
    Path path;
    Point at, heading;
    bool straight_pending;
} Pen;

static void pen_flush(Pen *pen) {
    if (pen->straight_pending)
        path_line(&pen->path, pen->at);
    pen->straight_pending = false;
}

static void pen_pass(Pen *pen, Point through, Point heading) {
    Point chord = point_minus(through, pen->at);
    if (point_dot(chord, chord) < 1e-12)
        return;
    if (fabs(point_cross(chord, heading)) < 1e-4 && fabs(point_cross(chord, pen->heading)) < 1e-4) {
        pen->straight_pending = true;
    } else {
        pen_flush(pen);
        path_bend(&pen->path, pen->heading, through, heading);
    }
    pen->at = through;
    pen->heading = heading;
}

static Door door_after(const Maze *maze, uint32_t step) {
    uint32_t cell = maze->solution[step];
    return grid_door(maze->grid, cell,
                     grid_side_to(maze->grid, cell, maze->open[cell], maze->solution[step + 1]));
}

void solution_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                   Color color) {
    const Grid *grid = maze->grid;
    Pen pen = {.at = tip_of(maze, look, &maze->start)};
    path_move(&pen.path, pen.at);
    if (maze->start.has_gate) {
        Door door = grid_door(grid, maze->start.gate.cell, maze->start.gate.side);
        pen.heading = point_times(door.outward, -1);
        pen_pass(&pen, door.middle, pen.heading);
    } else if (maze->solution_length > 1) {
        pen.heading = point_toward(pen.at, door_after(maze, 0).middle);
    }
    for (uint32_t step = 0; step + 1 + look->steps_left_out < maze->solution_length; step++) {
        Door door = door_after(maze, step);
        pen_pass(&pen, door.middle, door.outward);
    }
    if (maze->finish.has_gate && !look->steps_left_out) {
        Door door = grid_door(grid, maze->finish.gate.cell, maze->finish.gate.side);
        pen_pass(&pen, door.middle, door.outward);
    }
    Point tip = look->steps_left_out ? pen.at : tip_of(maze, look, &maze->finish);
    pen_pass(&pen, tip, point_toward(pen.at, tip));
    pen_flush(&pen);
    double width = line_width(look, metrics) / metrics->scale;
    Paint paint = {ROLE_SOLUTION, .stroke = color, .width = width, .dash = look->dashed ? 2.8 * width : 0};
    drawing_add_path(drawing, &pen.path, paint, transform_new(metrics->scale, (Point){0, 0}));
}
