/* Walk to unvisited cells; when stuck, hunt for one that borders the maze and walk on from there. */
#include "carve/carver.h"

/* No cell before the cursor borders the maze. Scanning from there, and not from the first cell, is what
 * keeps the hunts from taking quadratic time. */
typedef struct {
    uint32_t cursor;
    uint32_t *rank, *cell_of_rank; /* only for a scan by columns */
    uint32_t *listed, count;       /* only for a scan at random: the cells that have bordered the maze */
} Hunter;

static int compare_by_column(const void *one, const void *other, void *grid) {
    Spot a = grid_spot(grid, *(const uint32_t *)one), b = grid_spot(grid, *(const uint32_t *)other);
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static Hunter hunter_new(const Grid *grid, HuntScan scan) {
    Hunter hunter = {NO_CELL, .listed = scan == SCAN_RANDOM ? g_new(uint32_t, grid->cell_count) : NULL};
    if (scan != SCAN_COLUMNS)
        return hunter;
    hunter.rank = g_new(uint32_t, grid->cell_count);
    hunter.cell_of_rank = g_new(uint32_t, grid->cell_count);
    for (uint32_t i = 0; i < grid->cell_count; i++)
        hunter.cell_of_rank[i] = grid->links ? i : i % grid->rows * grid->columns + i / grid->rows;
    if (grid->links)
        g_qsort_with_data(hunter.cell_of_rank, (int)grid->cell_count, sizeof(uint32_t), compare_by_column,
                          (void *)grid);
    for (uint32_t i = 0; i < grid->cell_count; i++)
        hunter.rank[hunter.cell_of_rank[i]] = i;
    return hunter;
}

INLINE uint32_t next_to_try(Carver *carver, Hunter *hunter) {
    if (!hunter->listed)
        return hunter->rank ? hunter->cell_of_rank[hunter->cursor++] : hunter->cursor++;
    uint32_t *pick = &hunter->listed[random_below(&carver->random, hunter->count)], cell = *pick;
    *pick = hunter->listed[--hunter->count];
    return cell;
}

INLINE uint32_t hunt(Carver *carver, Hunter *hunter, Fresh fresh) {
    uint32_t cell;
    do
        cell = next_to_try(carver, hunter);
    while (carver->open[cell] || !visited_sides(carver, fresh, cell));
    trace(carver, STEP_HUNT, cell, 0);
    return cell;
}

INLINE void note_neighbours(Carver *carver, Hunter *hunter, Fresh fresh, uint32_t cell) {
    FOR_ANY_SIDE (side, carver) {
        bool is_fresh = fresh.sides[cell] >> side & 1;
        uint32_t next = across_if(carver, is_fresh, cell, side);
        if (!hunter->listed)
            hunter->cursor =
                MIN(hunter->cursor, either(is_fresh, hunter->rank ? hunter->rank[next] : next, NO_CELL));
        else if (is_fresh && side_count(visited_sides(carver, fresh, next)) == 1)
            hunter->listed[hunter->count++] = next;
    }
}

INLINE void hunt_and_kill(Carver *carver) {
    Hunter hunter = hunter_new(carver->grid, carver->options.hunt_scan);
    Fresh fresh = fresh_new(carver);
    uint32_t cell = random_start(carver);
    for (uint32_t visited = 1; visited < carver->cell_count; visited++) {
        fresh_visit(carver, fresh, cell);
        note_neighbours(carver, &hunter, fresh, cell);
        int rate = visited > 1 ? carver->options.hunt_rate : 0;
        if (fresh.sides[cell] && !(rate && random_chance(&carver->random, rate))) {
            cell = open_side(carver, cell, random_side(carver, fresh.sides[cell]));
        } else {
            cell = hunt(carver, &hunter, fresh);
            unsigned side = random_side(carver, visited_sides(carver, fresh, cell));
            open_side(carver, across(carver, cell, side), side_back(carver, cell, side));
        }
    }
    fresh_free(fresh);
    g_free(hunter.rank);
    g_free(hunter.cell_of_rank);
    g_free(hunter.listed);
}

DEFINE_ALGORITHM(carve_hunt_and_kill, hunt_and_kill)
