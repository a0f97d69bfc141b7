#include "laser/center_lines.h"

#include "base/cancel.h"
#include "figure/markers.h"
#include "figure/pen.h"
#include "figure/tubes.h"
#include "figure/wall_strokes.h"

#define SHORTEST_SPUR 0.05
#define SAME_JUNCTION 0.01 /* spurs that start this near each other start together */

void trace_wall_lines(const Maze *maze, const WallRules *rules, const Look *look, Path *path) {
    if (rules->trace_lines) {
        rules->trace_lines(maze, path);
    } else if (draws_tubes(maze, look)) {
        tubes_trace(maze, path);
        tubes_trace_border(maze, path);
    } else {
        wall_strokes_trace(maze, WALLS_ALL, look->style == STYLE_ROUNDED, path);
    }
}

void trace_sealed_border(const Maze *maze, const WallRules *rules, const Look *look, Path *path) {
    Maze sealed = maze_sealed(maze);
    if (walls_are_fixed(rules))
        path_box(path, maze->grid->bounds, 0);
    else
        wall_strokes_trace(&sealed, WALLS_BORDER, look->style == STYLE_ROUNDED, path);
}

/* Both cells of a passage get exactly the same point, so that its two halves join. */
static Point door_middle(const Maze *maze, uint32_t cell, unsigned side) {
    bool is_gate = !(maze->open[cell] & SIDE(side));
    if (is_gate)
        return end_door(maze, &(End){.gate = {cell, (uint8_t)side}, .has_gate = true}).middle;
    uint32_t wall = MIN(wall_of(cell, side), grid_opposite(maze->grid, wall_of(cell, side)));
    return grid_door(maze->grid, wall_cell(wall), wall_side(wall)).middle;
}

/* The direction in which a ring about the origin passes through a point. */
static Point ring_heading(Point point) {
    return point_turn(point_toward((Point){0, 0}, point));
}

/* In a ring, a cell has an arc down its middle, and a spur from a junction on the arc to each door. */
static void trace_ring_cell(const Maze *maze, uint32_t cell, Path *path) {
    Point center = grid_center(maze->grid, cell);
    unsigned exits = maze_exits(maze, cell);
    Point junctions[MOST_SIDES + 1]; /* in order of angle */
    unsigned count = 0;
    if (side_count(exits) == 1) /* a dead end runs on to the cell's centre */
        junctions[count++] = center;
    FOR_EACH_SIDE (side, exits) {
        Point door = door_middle(maze, cell, side);
        Point junction = point_times(door, point_length(center) / point_length(door));
        if (point_distance(junction, door) < SHORTEST_SPUR)
            junction = door;
        for (unsigned i = 0; i < count; i++)
            if (point_distance(junction, junctions[i]) < SAME_JUNCTION)
                junction = junctions[i];
        path_segment(path, junction, door);

        unsigned slot = count++;
        for (; slot > 0 && angle_between(center, junctions[slot - 1]) > angle_between(center, junction);
             slot--)
            junctions[slot] = junctions[slot - 1];
        junctions[slot] = junction;
    }
    for (unsigned i = 1; i < count; i++) {
        path_move(path, junctions[i - 1]);
        path_bend(path, ring_heading(junctions[i - 1]), junctions[i], ring_heading(junctions[i]));
    }
}

/* Where a line crosses a door squarely, so that it runs on smoothly into the next cell's. */
static SidePlace way_out(const Maze *maze, uint32_t cell, unsigned side) {
    return (SidePlace){door_middle(maze, cell, side), grid_door(maze->grid, cell, side).outward};
}

static SidePlace on_ring(double radius, double angle, double direction) {
    Point point = point_times(point_polar(angle), radius);
    return (SidePlace){point, point_times(ring_heading(point), direction)};
}

/* Between its turns to two doors, a passage keeps to the middle of its ring, if the cell is long enough. */
static void follow_ring(Pen *pen, double radius, Point to) {
    Point from = pen->at;
    double turn = angle_between(from, to);
    double direction = turn < 0 ? -1 : 1;
    /* Each turn is as long as it is deep. */
    double first_turn = fabs(point_length(from) - radius) / radius;
    double last_turn = fabs(point_length(to) - radius) / radius;
    if (first_turn + last_turn + SHORTEST_SPUR / radius > fabs(turn))
        return;
    double start = atan2(from.y, from.x);
    SidePlace joins = on_ring(radius, start + direction * first_turn, direction);
    SidePlace leaves = on_ring(radius, start + turn - direction * last_turn, direction);
    if (first_turn * radius > SHORTEST_SPUR)
        pen_pass(pen, joins.point, joins.heading);
    if (last_turn * radius > SHORTEST_SPUR)
        pen_pass(pen, leaves.point, leaves.heading);
}

static bool is_in_ring(const Grid *grid, uint32_t cell) {
    return grid->round && point_length(grid_center(grid, cell)) > 0.5;
}

static void trace_curve_through(const Maze *maze, uint32_t cell, Path *path) {
    unsigned exits = maze_exits(maze, cell);
    SidePlace in = way_out(maze, cell, first_side(exits));
    SidePlace out = way_out(maze, cell, first_side(without_first_side(exits)));
    Pen pen = {path};
    pen_begin(&pen, in.point, point_times(in.heading, -1));
    if (is_in_ring(maze->grid, cell))
        follow_ring(&pen, point_length(grid_center(maze->grid, cell)), out.point);
    pen_pass(&pen, out.point, out.heading);
    pen_flush(&pen);
}

static void trace_spokes(const Maze *maze, uint32_t cell, bool rounded, Path *path) {
    Point center = grid_center(maze->grid, cell);
    FOR_EACH_SIDE (side, maze_exits(maze, cell)) {
        SidePlace out = way_out(maze, cell, side);
        Pen pen = {path};
        pen_begin(&pen, center, point_toward(center, out.point));
        pen_pass(&pen, out.point, rounded ? out.heading : pen.heading);
        pen_flush(&pen);
    }
}

void trace_passage_lines(const Maze *maze, const Look *look, Path *path) {
    bool rounded = look->style == STYLE_ROUNDED;
    for (uint32_t cell = 0; cell < maze->grid->cell_count && !cancelled_at(cell); cell++) {
        if (rounded && side_count(maze_exits(maze, cell)) == 2)
            trace_curve_through(maze, cell, path);
        else if (is_in_ring(maze->grid, cell))
            trace_ring_cell(maze, cell, path);
        else
            trace_spokes(maze, cell, rounded, path);
    }
}
