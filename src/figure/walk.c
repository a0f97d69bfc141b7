#include "figure/walk.h"

#include "figure/itinerary.h"
#include "figure/pen.h"
#include "figure/solution.h"
#include "figure/tubes.h"

/* The passage by which the walk first enters a cell. */
typedef struct {
    uint32_t from;
    int passes, drawn;
} Way;

static uint32_t far_cell(const Way *ways, uint32_t one, uint32_t other) {
    return ways[other].passes && ways[other].from == one ? other : one;
}

/* By cell. */
static Way *ways_of(const Maze *maze) {
    Way *ways = g_new0(Way, maze->grid->cell_count);
    for (uint32_t step = 1; step < maze->solution_length; step++) {
        uint32_t from = maze->solution[step - 1], to = maze->solution[step];
        if (!ways[to].passes && to != maze->solution[0])
            ways[to] = (Way){from, 1};
        else
            ways[far_cell(ways, from, to)].passes++;
    }
    return ways;
}

static double clear_width(const Maze *maze, const Look *look, const Metrics *metrics, double door) {
    double width = draws_tubes(maze, look) ? tube_width(maze->grid, door) : fmin(door, maze->grid->corridor);
    return fmax(width - metrics->wall / metrics->scale, width / 4);
}

static void pass_gate(const Maze *maze, const End *end, double way, Pen *pen) {
    if (!end->has_gate)
        return;
    Door door = grid_door(maze->grid, end->gate.cell, end->gate.side);
    pen_pass(pen, door.middle, point_times(door.outward, way));
}

static Door door_after(const Maze *maze, uint32_t step) {
    uint32_t cell = maze->solution[step];
    return grid_door(maze->grid, cell,
                     grid_side_to(maze->grid, cell, maze->open[cell], maze->solution[step + 1]));
}

/* The first pass keeps to the right, and each later one is a lane further to the left. */
static void trace_lanes(const Maze *maze, const Look *look, const Metrics *metrics, Path *path) {
    g_autofree Way *ways = ways_of(maze);
    Point tip = solution_tip(maze, look, &maze->start);
    Pen pen = {path};
    pen_begin(&pen, tip,
              point_toward(tip, maze->start.has_gate ? grid_center(maze->grid, maze->solution[0])
                                                     : door_after(maze, 0).middle));
    pass_gate(maze, &maze->start, -1, &pen);
    for (uint32_t step = 0; step + 1 < maze->solution_length; step++) {
        uint32_t from = maze->solution[step], to = maze->solution[step + 1];
        Door door = door_after(maze, step);
        if (step > 0 && to == maze->solution[step - 1])
            pen_pass(&pen, grid_center(maze->grid, from), point_turn(door.outward));
        uint32_t far = far_cell(ways, from, to);
        Way *way = &ways[far];
        double lanes_right = ((way->passes - 1) / 2.0 - way->drawn++) * (far == to ? 1 : -1);
        double lane = clear_width(maze, look, metrics, door.width) / (way->passes + 0.5);
        pen_pass(&pen, point_step(door.middle, point_turn(door.outward), lanes_right * lane), door.outward);
    }
    pass_gate(maze, &maze->finish, 1, &pen);
    tip = solution_tip(maze, look, &maze->finish);
    pen_pass(&pen, tip, point_toward(pen.at, tip));
    pen_flush(&pen);
}

void walk_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    Path path = {0};
    trace_lanes(maze, look, metrics, &path);
    double width = fmin(clear_width(maze, look, metrics, maze->grid->narrowest) * 0.17, 5 / metrics->scale);
    Paint paint = {ROLE_SOLUTION, .stroke = look_solution_color(look),
                   .width = fmax(width, look->least_line / metrics->scale)};
    drawing_add_path(drawing, &path, paint, transform_new(metrics->scale, (Point){0, 0}));
    itinerary_draw(drawing, maze, look, metrics);
}
