#include "laser/center_lines.h"

#include "base/cancel.h"
#include "figure/markers.h"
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

void trace_passage_lines(const Maze *maze, Path *path) {
    for (uint32_t cell = 0; cell < maze->grid->cell_count && !cancelled_at(cell); cell++) {
        Point center = grid_center(maze->grid, cell);
        bool is_in_ring = maze->grid->round && point_length(center) > 0.5;
        if (is_in_ring)
            trace_ring_cell(maze, cell, path);
        else
            FOR_EACH_SIDE (side, maze_exits(maze, cell))
                path_segment(path, center, door_middle(maze, cell, side));
    }
}
