#include "laser/center_lines.h"

#include "figure/markers.h"
#include "figure/tubes.h"
#include "figure/wall_strokes.h"
#include "maze/blocks.h"

static void trace_blocks(const Maze *maze, Path *path) {
    g_auto(Blocks) blocks = blocks_of(maze);
    for (int y = -1; y <= blocks.height; y++)
        for (int x = -1; x <= blocks.width; x++) {
            if (!block_is_solid(&blocks, x, y))
                continue;
            Point at = {(x + 1) / 2.0, (y + 1) / 2.0};
            bool east = block_is_solid(&blocks, x + 1, y), south = block_is_solid(&blocks, x, y + 1);
            if (east)
                path_segment(path, at, (Point){at.x + 0.5, at.y});
            if (south)
                path_segment(path, at, (Point){at.x, at.y + 0.5});
            if (!east && !south && !block_is_solid(&blocks, x - 1, y) && !block_is_solid(&blocks, x, y - 1))
                path_segment(path, at, (Point){at.x + 0.002, at.y}); /* a dot for a block on its own */
        }
}

void trace_wall_lines(const Maze *maze, const Look *look, Path *path) {
    if (maze->recipe.grid == GRID_BLOCK) {
        trace_blocks(maze, path);
    } else if (!draws_tubes(maze, look)) {
        wall_strokes_trace(maze, WALLS_ALL, look->style == STYLE_ROUNDED, path);
    } else {
        tubes_trace(maze, path);
        if (!maze->grid->curves)
            return;
        wall_strokes_trace(maze, WALLS_BORDER, false, path);
        tubes_trace_gate(maze, &maze->start, path);
        tubes_trace_gate(maze, &maze->finish, path);
    }
}

void trace_sealed_border(const Maze *maze, const Look *look, Path *path) {
    Maze sealed = maze_sealed(maze);
    if (maze->recipe.grid == GRID_BLOCK)
        path_box(path, maze->grid->bounds, 0);
    else
        wall_strokes_trace(&sealed, WALLS_BORDER, look->style == STYLE_ROUNDED, path);
}

/* The very same point from both sides, so that the two halves of a passage join. */
static Point threshold(const Maze *maze, uint32_t cell, unsigned side) {
    if (!(maze->open[cell] & SIDE(side)))
        return end_door(maze, &(End){{cell, (uint8_t)side}, true}).middle;
    uint32_t wall = MIN(wall_of(cell, side), grid_opposite(maze->grid, wall_of(cell, side)));
    return grid_door(maze->grid, wall_cell(wall), wall_side(wall)).middle;
}

/* In a ring, a cell has an arc down its middle, from which a spur leads to each door. */
static void trace_ring_cell(const Maze *maze, uint32_t cell, Path *path) {
    Point center = grid_center(maze->grid, cell), feet[MOST_SIDES + 1] = {center};
    unsigned exits = maze_exits(maze, cell), count = side_count(exits) == 1;
    FOR_EACH_SIDE (side, exits) {
        Point door = threshold(maze, cell, side),
              foot = point_times(door, point_length(center) / point_length(door));
        foot = point_distance(foot, door) < 0.05 ? door : foot;
        for (unsigned i = 0; i < count; i++)
            foot = point_distance(foot, feet[i]) < 0.01 ? feet[i] : foot;
        path_segment(path, foot, door);
        unsigned at = count++;
        for (; at > 0 && angle_between(center, feet[at - 1]) > angle_between(center, foot); at--)
            feet[at] = feet[at - 1];
        feet[at] = foot;
    }
    for (unsigned i = 1; i < count; i++) {
        path_move(path, feet[i - 1]);
        path_bend(path, point_turn(point_toward((Point){0, 0}, feet[i - 1])), feet[i],
                  point_turn(point_toward((Point){0, 0}, feet[i])));
    }
}

void trace_passage_lines(const Maze *maze, Path *path) {
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        Point center = grid_center(maze->grid, cell);
        if (maze->grid->round && point_length(center) > 0.5)
            trace_ring_cell(maze, cell, path);
        else
            FOR_EACH_SIDE (side, maze_exits(maze, cell))
                path_segment(path, center, threshold(maze, cell, side));
    }
}
