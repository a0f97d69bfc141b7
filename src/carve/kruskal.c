/* Take the walls in random order, and open each one whose two cells are not yet connected. */
#include "base/sets.h"
#include "carve/carver.h"

enum { LOOKAHEAD = 32 }; /* on a large grid nearly every wall misses the cache */

INLINE void kruskal(Carver *carver) {
    size_t most_walls = (size_t)carver->cell_count * (carver->links ? MOST_SIDES / 2 : 2);
    g_autofree uint32_t *walls = table_new(uint32_t, most_walls + LOOKAHEAD);
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < carver->cell_count; cell++)
        FOR_EACH_SIDE (side, carver->sides[cell])
            if (across(carver, cell, side) > cell)
                walls[count++] = wall_of(cell, side);
    random_shuffle(&carver->random, walls, count);
    for (uint32_t i = count; i < count + LOOKAHEAD; i++)
        walls[i] = walls[0];

    g_autofree Sets *sets = sets_new(carver->cell_count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t cell = wall_cell(walls[i]), later = walls[i + LOOKAHEAD];
        uint32_t sooner = walls[i + LOOKAHEAD / 2];
        __builtin_prefetch(&sets[wall_cell(later)]);
        __builtin_prefetch(&sets[across(carver, wall_cell(later), wall_side(later))]);
        __builtin_prefetch(&carver->open[wall_cell(later)]);
        __builtin_prefetch(&carver->open[across(carver, wall_cell(later), wall_side(later))]);
        __builtin_prefetch(&sets[MAX(0, sets[wall_cell(sooner)])]);
        __builtin_prefetch(&sets[MAX(0, sets[across(carver, wall_cell(sooner), wall_side(sooner))])]);
        open_side_if(carver, sets_join(sets, cell, across(carver, cell, wall_side(walls[i]))), cell,
                     wall_side(walls[i]));
    }
}

DEFINE_ALGORITHM(carve_kruskal, kruskal)
