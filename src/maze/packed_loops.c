#include "maze/packed_loops.h"

#include "base/sets.h"

enum { SWEEPS = 40, REPAIRS = 400, LONGEST_OUTSIDE_LOOP = 36 };

typedef struct {
    Maze *maze;
    uint8_t *regions;
    uint32_t columns;
    uint32_t *squares, square_count; /* each 2x2 of one region, by its top left cell */
    Sets *loops;
    Random *random;
} Packing;

static bool is_open(const Packing *packing, uint32_t cell, unsigned side) {
    return packing->maze->open[cell] >> side & 1;
}

/* A square with two parallel passages can have the other two instead. That joins two loops, or splits one. */
static bool can_flip(const Packing *packing, uint32_t first) {
    uint32_t last = first + packing->columns + 1;
    bool level = is_open(packing, first, EAST);
    return is_open(packing, last, WEST) == level && is_open(packing, first, SOUTH) != level &&
           is_open(packing, last, NORTH) != level;
}

static void set_square(const Packing *packing, uint32_t first, bool level, bool upright) {
    maze_set_side(packing->maze, first, EAST, level);
    maze_set_side(packing->maze, first + packing->columns, EAST, level);
    maze_set_side(packing->maze, first, SOUTH, upright);
    maze_set_side(packing->maze, first + 1, SOUTH, upright);
}

static void flip(const Packing *packing, uint32_t first) {
    bool level = is_open(packing, first, EAST);
    set_square(packing, first, !level, level);
}

static void lay_rings(const Packing *packing) {
    const Grid *grid = packing->maze->grid;
    memset(packing->maze->open, 0, grid->cell_count);
    for (uint32_t y = 0; y + 1 < grid->rows; y += 2)
        for (uint32_t x = 0; x + 1 < grid->columns; x += 2)
            set_square(packing, y * grid->columns + x, true, true);
}

/* Gives a cell of the longest loop inside, having joined all that it can. */
static uint32_t join_loops(const Packing *packing) {
    const Grid *grid = packing->maze->grid;
    sets_reset(packing->loops, grid->cell_count);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, packing->maze->open[cell])
            sets_join(packing->loops, cell, grid_next(grid, cell, side));
    random_shuffle(packing->random, packing->squares, packing->square_count);
    uint32_t longest = NO_CELL;
    for (uint32_t i = 0; i < packing->square_count; i++) {
        uint32_t first = packing->squares[i], last = first + packing->columns + 1;
        bool inside = packing->regions[first] == INSIDE;
        bool wanted = inside || MIN(sets_size(packing->loops, first), sets_size(packing->loops, last)) <
                                    LONGEST_OUTSIDE_LOOP / 2;
        if (wanted && can_flip(packing, first) && sets_join(packing->loops, first, last))
            flip(packing, first);
        if (inside &&
            (longest == NO_CELL || sets_size(packing->loops, first) > sets_size(packing->loops, longest)))
            longest = first;
    }
    return longest;
}

/* Shakes the squares near inside loops that are still apart. False if there are none. */
static bool shake_strays(const Packing *packing, uint32_t longest) {
    bool found = false;
    for (uint32_t i = 0; i < packing->square_count; i++) {
        uint32_t first = packing->squares[i];
        bool stray = false;
        for (uint32_t corner = 0; corner < 4 && packing->regions[first] == INSIDE; corner++)
            stray |= sets_find(packing->loops, first + corner % 2 + corner / 2 * packing->columns) !=
                     sets_find(packing->loops, longest);
        if (stray && can_flip(packing, first) && random_bits(packing->random, 1))
            flip(packing, first);
        found |= stray;
    }
    return found;
}

/* Where a hairpin of one region points at a passage of the other, that passage bulges and takes its tip. */
static void fray(const Packing *packing, const bool *edge, uint32_t tip, unsigned heading) {
    Maze *maze = packing->maze;
    const Grid *grid = maze->grid;
    unsigned beside = (heading + 1) % 4, behind = heading ^ 2;
    if (!edge[tip] || maze->open[tip] != (SIDE(beside) | SIDE(behind)) || !(grid->sides[tip] & SIDE(heading)))
        return;
    uint32_t twin = grid_next(grid, tip, beside), ahead = grid_next(grid, tip, heading),
             root = grid_next(grid, tip, behind);
    if (!edge[twin] || !is_open(packing, twin, behind) || is_open(packing, root, beside) ||
        !is_open(packing, ahead, beside) || packing->regions[ahead] == packing->regions[tip])
        return;
    for (int i = 0; i < 2; i++) {
        maze_set_side(maze, i ? twin : tip, behind, false);
        maze_set_side(maze, i ? twin : tip, heading, true);
        packing->regions[i ? twin : tip] = packing->regions[ahead];
    }
    maze_set_side(maze, root, beside, true);
    maze_set_side(maze, ahead, beside, false);
}

void pack_loops(Maze *maze, uint8_t *regions, const bool *edge, Random *random) {
    const Grid *grid = maze->grid;
    g_autofree uint32_t *squares = g_new(uint32_t, grid->cell_count);
    g_autofree Sets *loops = sets_new(grid->cell_count);
    Packing packing = {maze, regions, grid->columns, squares, 0, loops, random};
    for (uint32_t cell = 0; cell + grid->columns + 1 < grid->cell_count; cell++)
        if (grid->sides[cell] & SIDE(EAST) && regions[cell] == regions[cell + 1] &&
            regions[cell] == regions[cell + grid->columns] &&
            regions[cell] == regions[cell + grid->columns + 1])
            squares[packing.square_count++] = cell;
    lay_rings(&packing);
    join_loops(&packing);
    for (uint64_t i = 0; i < (uint64_t)SWEEPS * packing.square_count; i++) {
        uint32_t first = squares[random_below(random, packing.square_count)];
        if (can_flip(&packing, first))
            flip(&packing, first);
    }
    for (int repairs = 0; shake_strays(&packing, join_loops(&packing)); repairs++)
        if (repairs == REPAIRS) /* plain rings always join */
            lay_rings(&packing);
    for (uint64_t i = 0; i < 4 * (uint64_t)grid->cell_count; i++) {
        uint32_t cell = random_below(random, grid->cell_count);
        fray(&packing, edge, cell, random_bits(random, 2));
    }
}
