#include "figure/tubes.h"

#define BRIDGE_GAP 0.085 /* of a corridor */

double tube_width(const Grid *grid, double door_width) {
    return fmin(grid->corridor * (grid->base ? 0.6 : 0.68), door_width * 0.84);
}

/* The tube's wall to the right of one who leaves by the door, for a `hand` of 1; to the left, for -1. */
static Point jamb_of(const Grid *grid, Door door, double hand) {
    return point_step(door.middle, point_turn(door.outward), hand * tube_width(grid, door.width) / 2);
}

/* How far a point is from the tube through a bridge's cell. */
static double clearance(const Maze *maze, uint32_t bridge, Point point) {
    unsigned first = first_side(maze->open[bridge]);
    Door in = grid_door(maze->grid, bridge, first),
         out = grid_door(maze->grid, bridge, first_side(maze->open[bridge] & ~SIDE(first)));
    g_auto(Path) walls = {0}, lines = {0};
    for (int hand = -1; hand <= 1; hand += 2) {
        path_move(&walls, jamb_of(maze->grid, in, hand));
        path_bend(&walls, point_times(in.outward, -1), jamb_of(maze->grid, out, -hand), out.outward);
    }
    path_flatten(&lines, &walls, 0.005);
    return path_distance(&lines, point);
}

Point tunnel_stop(const Maze *maze, uint32_t cell, unsigned side, double aside, double gap) {
    const Grid *grid = maze->grid;
    uint32_t far_cell = grid_next(grid, cell, side);
    unsigned far_side = grid_back(grid, cell, side);
    Point at = jamb_of(grid, grid_door(grid, cell, side), aside);
    Point heading = point_toward(at, jamb_of(grid, grid_door(grid, far_cell, far_side), -aside));
    for (int step = 0; step < 6; step++) { /* it is always safe to go as far as the nearest wall */
        double room = fmin(clearance(maze, grid_next(grid->base, cell, side), at),
                           clearance(maze, grid_next(grid->base, far_cell, far_side), at));
        at = point_step(at, heading, room - gap);
    }
    return at;
}

static Point wall_stop(const Maze *maze, uint32_t cell, unsigned side, double hand) {
    return tunnel_stop(maze, cell, side, hand, BRIDGE_GAP * maze->grid->corridor);
}

static unsigned next_exit(unsigned exits, unsigned after) {
    unsigned later = exits & ~(2 * SIDE(after) - 1);
    return first_side(later ? later : exits);
}

/* Where the way from door to door is an S, two like curves would pinch the tube between them. */
static void keep_width_through_swerve(const Grid *grid, Door in, Door out, Pen *pen) {
    Point entering = point_times(in.outward, -1), chord = point_minus(out.middle, in.middle),
          along = point_toward(in.middle, out.middle);
    if (point_dot(entering, out.outward) < 0.5 ||
        fabs(point_cross(along, point_add(entering, out.outward))) < 0.5)
        return;
    double handle = point_length(chord) / 3,
           width = (tube_width(grid, in.width) + tube_width(grid, out.width)) / 2;
    Point middle = point_step(point_between(in.middle, out.middle, 0.5), point_minus(entering, out.outward),
                              handle * 3 / 8);
    Point heading =
        point_toward((Point){0, 0}, point_step(chord, point_add(entering, out.outward), -handle / 2));
    pen_pass(pen, point_step(middle, point_turn(heading), -width / 2), heading);
}

/* Keeps to the left-hand wall, from the door by which the cell is entered to the next one. Gives that. */
static unsigned follow_wall(const Maze *maze, uint32_t cell, unsigned entry, Pen *pen) {
    const Grid *grid = maze->grid;
    unsigned exit = next_exit(maze_exits(maze, cell), entry);
    Door door = grid_door(grid, cell, exit);
    if (exit == entry) {
        double radius = tube_width(grid, door.width) / 2;
        double past_center = grid->corridor * (grid->faces && grid->faces[cell].rim ? 0.16 : 0.3);
        double depth = CLAMP(point_dot(point_minus(door.middle, grid_center(grid, cell)), door.outward) +
                                 past_center - radius,
                             0, grid->corridor / 2);
        Point back = point_times(door.outward, -depth), inward = point_times(door.outward, -1);
        pen_pass(pen, point_add(jamb_of(grid, door, 1), back), inward);
        pen_pass(pen, point_step(point_add(door.middle, back), inward, radius), point_turn(inward));
        pen_pass(pen, point_add(jamb_of(grid, door, -1), back), door.outward);
    } else if (grid->faces) {
        keep_width_through_swerve(grid, grid_door(grid, cell, entry), door, pen);
    }
    pen_pass(pen, jamb_of(grid, door, -1), door.outward);
    return exit;
}

static void begin_at_door(const Maze *maze, uint32_t cell, unsigned side, Pen *pen) {
    Door door = grid_door(maze->grid, cell, side);
    Point jamb = jamb_of(maze->grid, door, 1), inward = point_times(door.outward, -1);
    pen_begin(pen,
              grid_is_tunnel(maze->grid, cell, side) && maze->open[cell] & SIDE(side)
                  ? wall_stop(maze, cell, side, 1)
                  : jamb,
              inward);
    pen_line(pen, jamb);
    pen_turn(pen, inward);
}

static bool is_through(const Maze *maze, uint32_t cell, unsigned side) {
    return maze->open[cell] & SIDE(side) && !grid_is_tunnel(maze->grid, cell, side);
}

static void trace_stroke(const Maze *maze, uint32_t cell, unsigned side, uint8_t *entered, Pen *pen) {
    begin_at_door(maze, cell, side, pen);
    while (!(entered[cell] & SIDE(side))) {
        entered[cell] |= SIDE(side);
        unsigned exit = follow_wall(maze, cell, side, pen);
        if (!is_through(maze, cell, exit)) {
            if (maze->open[cell] & SIDE(exit))
                pen_line(pen, wall_stop(maze, cell, exit, -1));
            pen_flush(pen);
            return;
        }
        side = grid_back(maze->grid, cell, exit);
        cell = grid_next(maze->grid, cell, exit);
    }
    pen_flush(pen);
    path_close(pen->path);
}

void tubes_trace(const Maze *maze, Path *path) {
    g_autofree uint8_t *entered = g_malloc0(maze->grid->cell_count);
    Pen pen = {path};
    for (int closed = 0; closed < 2; closed++) /* first the strokes that begin at a gate or a tunnel */
        for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
            FOR_EACH_SIDE (side, maze_exits(maze, cell))
                if (!(entered[cell] & SIDE(side)) && is_through(maze, cell, side) == closed)
                    trace_stroke(maze, cell, side, entered, &pen);
    if (!maze_exits(maze, 0))
        path_circle(path, grid_center(maze->grid, 0), tube_width(maze->grid, 1) / 2);
}

void tubes_trace_gate(const Maze *maze, const End *end, Path *path) {
    for (int hand = -1; hand <= 1 && end->has_gate; hand += 2) {
        Door door = grid_door(maze->grid, end->gate.cell, end->gate.side);
        path_segment(path, jamb_of(maze->grid, door, hand),
                     point_step(door.middle, point_turn(door.outward), hand * door.width / 2));
    }
}

void tubes_trace_floor(const Maze *maze, uint32_t cell, Path *path) {
    Pen pen = {path};
    unsigned exits = maze_exits(maze, cell);
    FOR_EACH_SIDE (side, exits) {
        Door door = grid_door(maze->grid, cell, side);
        if (side == first_side(exits))
            pen_begin(&pen, jamb_of(maze->grid, door, -1), door.outward);
        for (int hand = -1; hand <= 1 && maze->open[cell] & SIDE(side) && !is_through(maze, cell, side);
             hand += 2)
            pen_line(&pen, wall_stop(maze, cell, side, hand));
        pen_line(&pen, jamb_of(maze->grid, door, 1));
        pen_turn(&pen, point_times(door.outward, -1));
        follow_wall(maze, cell, side, &pen);
    }
    pen_flush(&pen);
    if (exits)
        path_close(path);
}
