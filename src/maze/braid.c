#include "maze/braid.h"

#include "grid/outline.h"

/* Whether the side is the only wall at the corner where it ends. */
static bool holds_corner_alone(const Maze *maze, uint32_t wall) {
    for (uint32_t at = wall, turns = 0; turns < MOST_SIDES; turns++) {
        uint32_t cell = wall_cell(at),
                 next = wall_of(cell, (wall_side(at) + 1) % grid_side_count(maze->grid, cell));
        if (next == grid_opposite(maze->grid, wall))
            return true;
        if (!(maze->open[cell] & SIDE(wall_side(next))))
            return false;
        at = grid_opposite(maze->grid, next);
    }
    return false;
}

/* A bare corner would show as an open room, and a dead end beyond is two mended at once. */
static unsigned merit_of(const Maze *maze, uint32_t wall) {
    uint32_t other = grid_opposite(maze->grid, wall);
    bool bares_a_corner = holds_corner_alone(maze, wall) || holds_corner_alone(maze, other);
    return 1 + 2 * !bares_a_corner + (side_count(maze->open[wall_cell(other)]) == 1);
}

void braid(Maze *maze, Random random) {
    const Grid *grid = maze->grid;
    g_autofree uint32_t *dead_ends = g_new(uint32_t, grid->cell_count);
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        if (side_count(maze->open[cell]) == 1)
            dead_ends[count++] = cell;
    random_shuffle(&random, dead_ends, count);
    int64_t left_to_mend = ((int64_t)count * maze->recipe.braid + 99) / 100;
    for (uint32_t i = 0; i < count && left_to_mend > 0; i++) {
        uint32_t cell = dead_ends[i], best = 0, best_side = 0;
        FOR_EACH_SIDE (side, side_count(maze->open[cell]) == 1 ? grid->sides[cell] & ~maze->open[cell] : 0) {
            uint32_t merit = merit_of(maze, wall_of(cell, side)) << 8 | random_bits(&random, 8);
            best_side = merit > best ? side : best_side;
            best = MAX(best, merit);
        }
        if (!best)
            continue;
        left_to_mend -= 1 + (side_count(maze->open[grid_next(grid, cell, best_side)]) == 1);
        maze_set_side(maze, cell, best_side, true);
        maze->loops++;
    }
}
