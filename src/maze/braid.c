#include "maze/braid.h"

#include "base/long_loops.h"
#include "base/random.h"
#include "grid/outline.h"

/* Whether the wall is the only one at the corner where it ends: that is, whether passages lead all the way
 * round that corner to the wall's other face. */
static bool is_alone_at_corner(const Maze *maze, uint32_t wall) {
    const Grid *grid = maze->grid;
    uint32_t other_face = grid_opposite(grid, wall);
    uint32_t at = wall;
    for (int turns = 0; turns < MOST_SIDES; turns++) {
        uint32_t cell = wall_cell(at);
        unsigned side = (wall_side(at) + 1) % grid_side_count(grid, cell);
        if (wall_of(cell, side) == other_face)
            return true;
        if (!has_side(maze->open[cell], side))
            return false;
        at = grid_opposite(grid, wall_of(cell, side));
    }
    return false;
}

unsigned braid_merit(const Maze *maze, uint32_t wall) {
    uint32_t other_face = grid_opposite(maze->grid, wall);
    unsigned merit = 1;
    if (!is_alone_at_corner(maze, wall) && !is_alone_at_corner(maze, other_face))
        merit += 2;
    if (maze_is_dead_end(maze, wall_cell(other_face)))
        merit += 1;
    return merit;
}

/* Of a set of closed sides, which must not be empty. Random low bits break ties. */
static unsigned best_side(const Maze *maze, uint32_t cell, unsigned closed, Random *random) {
    unsigned best = 0;
    uint32_t best_rank = 0;
    FOR_EACH_SIDE (side, closed) {
        uint32_t rank = braid_merit(maze, wall_of(cell, side)) << 8 | random_bits(random, 8);
        if (rank > best_rank) {
            best_rank = rank;
            best = side;
        }
    }
    return best;
}

void braid(Maze *maze, Random random) {
    const Grid *grid = maze->grid;
    g_autofree uint32_t *dead_ends = g_new(uint32_t, grid->cell_count);
    uint32_t count = 0;
    for (EACH_UNTIL_CANCELLED(cell, 0, grid->cell_count))
        if (maze_is_dead_end(maze, cell))
            dead_ends[count++] = cell;
    random_shuffle(&random, dead_ends, count);
    int64_t left_to_remove = ((int64_t)count * maze->recipe.braid + 99) / 100;
    for (EACH_UNTIL_CANCELLED(i, 0, count)) {
        if (left_to_remove <= 0)
            break;
        uint32_t cell = dead_ends[i];
        unsigned closed = grid->sides[cell] & ~maze->open[cell];
        if (!closed || !maze_is_dead_end(maze, cell))
            continue;
        unsigned side = best_side(maze, cell, closed, &random);
        left_to_remove -= maze_is_dead_end(maze, grid_next(grid, cell, side)) ? 2 : 1;
        maze_set_side(maze, cell, side, true);
        maze->loops++;
    }
}
