#include "figure/tubes.h"

#include "base/cancel.h"
#include "figure/wall_strokes.h"

#define BRIDGE_GAP 0.085 /* between a bridge and the walls that pass under it, in corridors */

/* A tube's two walls, as seen by one who leaves a cell by a door. */
enum { LEFT = -1, RIGHT = 1 };

double tube_width(const Grid *grid, double door_width) {
    double share = grid->base ? 0.6 : 0.68; /* a weave needs room beside its bridges */
    return fmin(grid->corridor * share, door_width * 0.84);
}

/* The point in a doorway that is `aside` half widths of the tube to the right of its middle. */
static Point tube_at_door(const Grid *grid, Door door, double aside) {
    return point_step(door.middle, point_turn(door.outward), aside * tube_width(grid, door.width) / 2);
}

static Point inward(Door door) {
    return point_times(door.outward, -1);
}

/* How far a point is from the walls of the tube through a bridge's cell. */
static double distance_to_bridge(const Maze *maze, uint32_t bridge, Point point) {
    const Grid *grid = maze->grid;
    unsigned entry = first_side(maze->open[bridge]);
    unsigned exit = first_side(maze->open[bridge] & ~SIDE(entry));
    Door in = grid_door(grid, bridge, entry);
    Door out = grid_door(grid, bridge, exit);
    g_auto(Path) walls = {0};
    path_move(&walls, tube_at_door(grid, in, LEFT));
    path_bend(&walls, inward(in), tube_at_door(grid, out, RIGHT), out.outward);
    path_move(&walls, tube_at_door(grid, in, RIGHT));
    path_bend(&walls, inward(in), tube_at_door(grid, out, LEFT), out.outward);
    g_auto(Path) lines = {0};
    path_flatten(&lines, &walls, 0.005);
    return path_distance(&lines, point);
}

Point tunnel_stop(const Maze *maze, uint32_t cell, unsigned side, double aside, double gap) {
    enum { STEPS = 6 };
    const Grid *grid = maze->grid;
    uint32_t far_cell = grid_next(grid, cell, side);
    unsigned far_side = grid_back(grid, cell, side);
    uint32_t near_bridge = grid_next(grid->base, cell, side);
    uint32_t far_bridge = grid_next(grid->base, far_cell, far_side);
    Point at = tube_at_door(grid, grid_door(grid, cell, side), aside);
    Point far_end = tube_at_door(grid, grid_door(grid, far_cell, far_side), -aside);
    Point heading = point_toward(at, far_end);
    /* A step as long as the distance to the nearest wall can never cross it. */
    for (int step = 0; step < STEPS; step++) {
        double room =
            fmin(distance_to_bridge(maze, near_bridge, at), distance_to_bridge(maze, far_bridge, at));
        at = point_step(at, heading, room - gap);
    }
    return at;
}

static Point wall_stop(const Maze *maze, uint32_t cell, unsigned side, double aside) {
    return tunnel_stop(maze, cell, side, aside, BRIDGE_GAP * maze->grid->corridor);
}

static bool enters_tunnel(const Maze *maze, uint32_t cell, unsigned side) {
    return maze->open[cell] & SIDE(side) && grid_is_tunnel(maze->grid, cell, side);
}

/* Whether the tube's walls run on into the next cell, as they do not at a gate or a tunnel. */
static bool runs_on(const Maze *maze, uint32_t cell, unsigned side) {
    return maze->open[cell] & SIDE(side) && !grid_is_tunnel(maze->grid, cell, side);
}

/* The next clockwise. */
static unsigned next_exit(unsigned exits, unsigned after) {
    unsigned later = exits & ~(SIDE(after + 1) - 1);
    return first_side(later ? later : exits);
}

/* Where the way from door to door is an S, a single curve for each wall would pinch the tube. So the wall is
 * made to pass half a tube's width from the middle of the S. */
static void keep_width_through_swerve(const Grid *grid, Door in, Door out, Pen *pen) {
    Point entering = inward(in);
    Point both_headings = point_add(entering, out.outward);
    bool is_a_turn = point_dot(entering, out.outward) < 0.5;
    if (is_a_turn)
        return;
    double swerve = fabs(point_cross(point_toward(in.middle, out.middle), both_headings));
    if (swerve < 0.5)
        return;
    /* The point and the heading halfway along a cubic from door to door. */
    Point chord = point_minus(out.middle, in.middle);
    double handle = point_length(chord) / 3;
    Point middle = point_step(point_between(in.middle, out.middle, 0.5), point_minus(entering, out.outward),
                              handle * 3 / 8);
    Point heading = point_toward((Point){0, 0}, point_step(chord, both_headings, -handle / 2));
    double width = (tube_width(grid, in.width) + tube_width(grid, out.width)) / 2;
    pen_pass(pen, point_step(middle, point_turn(heading), -width / 2), heading);
}

/* A half circle a little past the cell's centre. */
static void round_dead_end(const Grid *grid, uint32_t cell, Door door, Pen *pen) {
    double radius = tube_width(grid, door.width) / 2;
    bool is_trimmed_by_shape = grid->faces && grid->faces[cell].rim;
    double past_center = grid->corridor * (is_trimmed_by_shape ? 0.16 : 0.3);
    double to_center = point_dot(point_minus(door.middle, grid_center(grid, cell)), door.outward);
    double straight = CLAMP(to_center + past_center - radius, 0, grid->corridor / 2);
    Point shift = point_times(door.outward, -straight);
    Point tip = point_step(point_add(door.middle, shift), inward(door), radius);
    pen_pass(pen, point_add(tube_at_door(grid, door, RIGHT), shift), inward(door));
    pen_pass(pen, tip, point_turn(inward(door)));
    pen_pass(pen, point_add(tube_at_door(grid, door, LEFT), shift), door.outward);
}

/* Keeps to the left-hand wall, from the side by which the cell is entered to the next exit, which it gives.
 */
static unsigned follow_wall(const Maze *maze, uint32_t cell, unsigned entry, Pen *pen) {
    const Grid *grid = maze->grid;
    unsigned exit = next_exit(maze_exits(maze, cell), entry);
    Door door = grid_door(grid, cell, exit);
    if (exit == entry)
        round_dead_end(grid, cell, door, pen);
    else if (grid->faces)
        keep_width_through_swerve(grid, grid_door(grid, cell, entry), door, pen);
    pen_pass(pen, tube_at_door(grid, door, LEFT), door.outward);
    return exit;
}

typedef struct {
    const Maze *maze;
    Pen pen;
    uint8_t *entered; /* by cell: the sides from which its wall has been followed */
    uint32_t steps;   /* so far */
} TubeTracer;

static void begin_at_door(const Maze *maze, uint32_t cell, unsigned side, Pen *pen) {
    Door door = grid_door(maze->grid, cell, side);
    Point at_door = tube_at_door(maze->grid, door, RIGHT);
    Point start = enters_tunnel(maze, cell, side) ? wall_stop(maze, cell, side, RIGHT) : at_door;
    pen_begin(pen, start, inward(door));
    pen_line(pen, at_door);
    pen_turn(pen, inward(door));
}

/* Follows a wall until it ends, at a gate or a tunnel, or comes round to its start. */
static void trace_stroke(TubeTracer *tracer, uint32_t cell, unsigned side) {
    const Maze *maze = tracer->maze;
    Pen *pen = &tracer->pen;
    begin_at_door(maze, cell, side, pen);
    while (!(tracer->entered[cell] & SIDE(side)) && !cancelled_at(tracer->steps)) {
        tracer->steps++;
        tracer->entered[cell] |= SIDE(side);
        unsigned exit = follow_wall(maze, cell, side, pen);
        if (!runs_on(maze, cell, exit)) {
            if (enters_tunnel(maze, cell, exit))
                pen_line(pen, wall_stop(maze, cell, exit, LEFT));
            pen_flush(pen);
            return;
        }
        side = grid_back(maze->grid, cell, exit);
        cell = grid_next(maze->grid, cell, exit);
    }
    pen_flush(pen);
    path_close(pen->path);
}

static void trace_strokes(TubeTracer *tracer, bool closed) {
    const Maze *maze = tracer->maze;
    for (uint32_t cell = 0; cell < maze->grid->cell_count && !cancelled_at(cell); cell++)
        FOR_EACH_SIDE (side, maze_exits(maze, cell)) {
            if (tracer->entered[cell] & SIDE(side) || runs_on(maze, cell, side) != closed)
                continue;
            trace_stroke(tracer, cell, side);
            if (cancelled())
                return;
        }
}

void tubes_trace(const Maze *maze, Path *path) {
    g_autofree uint8_t *entered = g_malloc0(maze->grid->cell_count);
    TubeTracer tracer = {maze, {path}, entered};
    /* The open strokes come first, so that each is begun at its gate or tunnel and not midway. */
    trace_strokes(&tracer, false);
    trace_strokes(&tracer, true);
    bool is_one_closed_cell = !maze_exits(maze, 0);
    if (is_one_closed_cell)
        path_circle(path, grid_center(maze->grid, 0), tube_width(maze->grid, 1) / 2);
}

/* A gate is wider than its tube, so the border is carried on to the tube from both sides. */
static void narrow_gate(const Grid *grid, const End *end, Path *path) {
    if (!end->has_gate)
        return;
    Door door = grid_door(grid, end->gate.cell, end->gate.side);
    Point across = point_turn(door.outward);
    path_segment(path, tube_at_door(grid, door, LEFT), point_step(door.middle, across, -door.width / 2));
    path_segment(path, tube_at_door(grid, door, RIGHT), point_step(door.middle, across, door.width / 2));
}

void tubes_trace_border(const Maze *maze, Path *path) {
    if (!maze->grid->curves)
        return;
    wall_strokes_trace(maze, WALLS_BORDER, false, path);
    narrow_gate(maze->grid, &maze->start, path);
    narrow_gate(maze->grid, &maze->finish, path);
    for (uint32_t i = 0; i < maze->false_start_count; i++)
        narrow_gate(maze->grid, &maze->false_starts[i], path);
}

void tubes_trace_floor(const Maze *maze, uint32_t cell, Path *path) {
    Pen pen = {path};
    unsigned exits = maze_exits(maze, cell);
    FOR_EACH_SIDE (side, exits) {
        Door door = grid_door(maze->grid, cell, side);
        if (side == first_side(exits))
            pen_begin(&pen, tube_at_door(maze->grid, door, LEFT), door.outward);
        if (enters_tunnel(maze, cell, side)) {
            pen_line(&pen, wall_stop(maze, cell, side, LEFT));
            pen_line(&pen, wall_stop(maze, cell, side, RIGHT));
        }
        pen_line(&pen, tube_at_door(maze->grid, door, RIGHT));
        pen_turn(&pen, inward(door));
        follow_wall(maze, cell, side, &pen);
    }
    pen_flush(&pen);
    if (exits)
        path_close(path);
}
