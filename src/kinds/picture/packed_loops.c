#include "kinds/picture/packed_loops.h"

#include "base/cancel.h"
#include "base/sets.h"

enum { SWEEPS = 40, REPAIRS = 400, LONGEST_OUTSIDE_LOOP = 36 };

typedef struct {
    Maze *maze;
    uint8_t *zones;
    uint32_t columns;
    uint32_t *squares, square_count; /* each 2x2 of one zone, by its top left cell */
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

static void find_loops(const Packing *packing) {
    const Grid *grid = packing->maze->grid;
    sets_reset(packing->loops, grid->cell_count);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, packing->maze->open[cell])
            sets_join(packing->loops, cell, grid_next(grid, cell, side));
}

/* Joins all the loops inside that it can, and the short ones outside. Gives a cell of the longest inside. */
static uint32_t join_loops(const Packing *packing) {
    Sets *loops = packing->loops;
    find_loops(packing);
    random_shuffle(packing->random, packing->squares, packing->square_count);
    uint32_t longest = NO_CELL;
    for (uint32_t i = 0; i < packing->square_count; i++) {
        uint32_t first = packing->squares[i];
        uint32_t last = first + packing->columns + 1;
        bool is_inside = packing->zones[first] == INSIDE;
        bool is_short = MIN(sets_size(loops, first), sets_size(loops, last)) < LONGEST_OUTSIDE_LOOP / 2;
        if ((is_inside || is_short) && can_flip(packing, first) && sets_join(loops, first, last))
            flip(packing, first);
        if (is_inside && (longest == NO_CELL || sets_size(loops, first) > sets_size(loops, longest)))
            longest = first;
    }
    return longest;
}

static bool touches_another_loop(const Packing *packing, uint32_t first, uint32_t loop_cell) {
    const uint32_t corners[] = {first, first + 1, first + packing->columns, first + packing->columns + 1};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        if (sets_find(packing->loops, corners[i]) != sets_find(packing->loops, loop_cell))
            return true;
    return false;
}

/* Flips some of the squares on inside loops that are still apart from the longest. False if there are none.
 */
static bool shake_strays(const Packing *packing, uint32_t longest) {
    bool found = false;
    for (uint32_t i = 0; i < packing->square_count; i++) {
        uint32_t first = packing->squares[i];
        if (packing->zones[first] != INSIDE || !touches_another_loop(packing, first, longest))
            continue;
        found = true;
        if (can_flip(packing, first) && random_bits(packing->random, 1))
            flip(packing, first);
    }
    return found;
}

/* Where a hairpin of one zone points at a passage of the other, that passage bulges and takes its tip. */
static void fray(const Packing *packing, const bool *may_fray, uint32_t tip, unsigned heading) {
    Maze *maze = packing->maze;
    const Grid *grid = maze->grid;
    unsigned beside = (heading + 1) % 4;
    unsigned behind = (heading + 2) % 4;
    if (!may_fray[tip] || maze->open[tip] != (SIDE(beside) | SIDE(behind)) ||
        !(grid->sides[tip] & SIDE(heading)))
        return;
    uint32_t twin = grid_next(grid, tip, beside); /* the hairpin's tip is two cells wide */
    uint32_t ahead = grid_next(grid, tip, heading);
    uint32_t root = grid_next(grid, tip, behind);
    bool is_hairpin = is_open(packing, twin, behind) && !is_open(packing, root, beside);
    bool faces_other_zone = is_open(packing, ahead, beside) && packing->zones[ahead] != packing->zones[tip];
    if (!may_fray[twin] || !is_hairpin || !faces_other_zone)
        return;

    const uint32_t taken[] = {tip, twin};
    for (size_t i = 0; i < G_N_ELEMENTS(taken); i++) {
        maze_set_side(maze, taken[i], behind, false);
        maze_set_side(maze, taken[i], heading, true);
        packing->zones[taken[i]] = packing->zones[ahead];
    }
    maze_set_side(maze, root, beside, true);
    maze_set_side(maze, ahead, beside, false);
}

void pack_loops(Maze *maze, uint8_t *zones, const bool *may_fray, Random *random) {
    const Grid *grid = maze->grid;
    g_autofree uint32_t *squares = g_new(uint32_t, grid->cell_count);
    g_autofree Sets *loops = sets_new(grid->cell_count);
    Packing packing = {maze, zones, grid->columns, squares, 0, loops, random};
    for (uint32_t cell = 0; cell + grid->columns + 1 < grid->cell_count; cell++)
        if (grid->sides[cell] & SIDE(EAST) && zones[cell] == zones[cell + 1] &&
            zones[cell] == zones[cell + grid->columns] && zones[cell] == zones[cell + grid->columns + 1])
            squares[packing.square_count++] = cell;
    lay_rings(&packing);
    join_loops(&packing);
    for (uint64_t i = 0; i < (uint64_t)SWEEPS * packing.square_count; i++) {
        uint32_t first = squares[random_below(random, packing.square_count)];
        if (can_flip(&packing, first))
            flip(&packing, first);
    }
    for (int repairs = 0; shake_strays(&packing, join_loops(&packing)) && !cancelled(); repairs++)
        if (repairs == REPAIRS) /* plain rings always join */
            lay_rings(&packing);
    for (uint64_t i = 0; i < 4 * (uint64_t)grid->cell_count; i++) {
        uint32_t cell = random_below(random, grid->cell_count);
        fray(&packing, may_fray, cell, random_bits(random, 2));
    }
}
