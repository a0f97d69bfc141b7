/* Take the walls in random order, and open each one whose two cells are not yet connected. */
#include "base/sets.h"
#include "carve/carver.h"

/* On a large grid nearly every wall misses the cache, so its memory is fetched this many walls ahead. */
enum { LOOKAHEAD = 32 };

INLINE void prefetch_cells(const Carver *carver, const Sets *sets, uint32_t wall) {
    uint32_t cell = wall_cell(wall);
    uint32_t next = across(carver, cell, wall_side(wall));
    __builtin_prefetch(&sets[cell]);
    __builtin_prefetch(&sets[next]);
    __builtin_prefetch(&carver->open[cell]);
    __builtin_prefetch(&carver->open[next]);
}

/* A set's root holds a negative number, and has no parent to fetch. */
INLINE void prefetch_parents(const Carver *carver, const Sets *sets, uint32_t wall) {
    uint32_t cell = wall_cell(wall);
    uint32_t next = across(carver, cell, wall_side(wall));
    __builtin_prefetch(&sets[MAX(0, sets[cell])]);
    __builtin_prefetch(&sets[MAX(0, sets[next])]);
}

INLINE void kruskal(Carver *carver) {
    size_t most_walls = (size_t)carver->cell_count * (carver->links ? MOST_SIDES / 2 : 2);
    g_autofree uint32_t *walls = table_new(uint32_t, most_walls + LOOKAHEAD);
    g_autofree Sets *sets = sets_new(carver->cell_count);
    uint32_t count = 0;
    for (EACH_UNTIL_CANCELLED(cell, 0, carver->cell_count)) {
        /* Each wall is listed once, from the cell with the lower number. */
        unsigned sides =
            carver->links ? carver->sides[cell] : carver->sides[cell] & (SIDE(EAST) | SIDE(SOUTH));
        FOR_EACH_SIDE (side, sides)
            if (across(carver, cell, side) > cell)
                walls[count++] = wall_of(cell, side);
    }
    random_shuffle(&carver->random, walls, count);
    for (uint32_t i = count; i < count + LOOKAHEAD; i++)
        walls[i] = walls[0]; /* so that looking past the end finds a real wall */

    const uint32_t *wall = walls;
    for (EACH_UNTIL_CANCELLED(done, 0, count)) {

        prefetch_cells(carver, sets, wall[LOOKAHEAD]);
        prefetch_parents(carver, sets, wall[LOOKAHEAD / 2]);
        uint32_t cell = wall_cell(*wall);
        unsigned side = wall_side(*wall);
        bool were_apart = sets_join(sets, cell, across(carver, cell, side));
        open_side_if(carver, were_apart, cell, side);
        wall++;
    }
}

DEFINE_ALGORITHM(carve_kruskal, kruskal)
