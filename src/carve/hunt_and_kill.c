/* Walk to unvisited cells; when stuck, hunt for one that borders the maze and walk on from there. */
#include "carve/unvisited.h"

/* A cell's rank is its place in the order of the scan. By rows, that is the cell's own number. */
typedef struct {
    /* No cell of a lower rank borders the maze. Scanning from here, and not from the first cell, keeps the
     * hunts from taking quadratic time. */
    uint32_t cursor;
    uint32_t *rank, *cell_of_rank; /* only for a scan by columns */
    uint32_t *candidates;          /* only for a scan at random: the cells that have bordered the maze */
    uint32_t candidate_count;
} Hunter;

typedef struct {
    const Face *faces;
    uint32_t comparisons;
} ColumnSort;

static int compare_by_column(const void *one, const void *other, void *context) {
    ColumnSort *sort = context;
    /* A sort cannot be left early. Once cancelled, all items compare as equal, so it ends soon.
     */
    if (cancelled_at(sort->comparisons))
        return 0;
    sort->comparisons++;
    Spot a = sort->faces[*(const uint32_t *)one].spot;
    Spot b = sort->faces[*(const uint32_t *)other].spot;
    return a.x != b.x ? compare_numbers(a.x, b.x) : compare_numbers(a.y, b.y);
}

static uint32_t *cells_by_column(const Grid *grid) {
    if (!grid->links) {
        uint32_t *cells = g_new(uint32_t, grid->cell_count);
        for (EACH_UNTIL_CANCELLED(rank, 0, grid->cell_count))
            cells[rank] = rank % grid->rows * grid->columns + rank / grid->rows;
        return cells;
    }
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_array_set_size(cells, grid->cell_count);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        g_array_index(cells, uint32_t, cell) = cell;
    g_array_sort_with_data(cells, compare_by_column, &(ColumnSort){grid->faces});
    return (uint32_t *)g_array_free(cells, FALSE);
}

static Hunter hunter_new(const Grid *grid, HuntScan scan) {
    Hunter hunter = {.cursor = NO_CELL};
    if (scan == SCAN_RANDOM)
        hunter.candidates = g_new(uint32_t, grid->cell_count);
    if (scan == SCAN_COLUMNS) {
        hunter.cell_of_rank = cells_by_column(grid);
        hunter.rank = g_new(uint32_t, grid->cell_count);
        for (EACH_UNTIL_CANCELLED(rank, 0, grid->cell_count))
            hunter.rank[hunter.cell_of_rank[rank]] = rank;
    }
    return hunter;
}

INLINE uint32_t next_to_try(Carver *carver, Hunter *hunter) {
    if (!hunter->candidates) {
        uint32_t rank = hunter->cursor++;
        return hunter->rank ? hunter->cell_of_rank[rank] : rank;
    }
    uint32_t pick = random_below(&carver->random, hunter->candidate_count);
    uint32_t cell = hunter->candidates[pick];
    hunter->candidates[pick] = hunter->candidates[--hunter->candidate_count];
    return cell;
}

/* Finds an unvisited cell with a visited neighbour, and joins the two. */
INLINE uint32_t hunt(Carver *carver, Hunter *hunter, Unvisited unvisited) {
    uint32_t cell;
    do
        cell = next_to_try(carver, hunter);
    while (carver->open[cell] || !visited_sides(carver, unvisited, cell));
    trace(carver, STEP_HUNT, cell, 0);
    unsigned side = random_side(carver, visited_sides(carver, unvisited, cell));
    open_side(carver, across(carver, cell, side), side_back(carver, cell, side));
    return cell;
}

/* The unvisited neighbours of a cell just visited now border the maze, so a hunt must be able to find them.
 */
INLINE void note_neighbours(Carver *carver, Hunter *hunter, Unvisited unvisited, uint32_t cell) {
    FOR_ANY_SIDE (side, carver) {
        bool is_unvisited = has_side(unvisited.sides[cell], side);
        uint32_t next = across_if(carver, is_unvisited, cell, side);
        if (!hunter->candidates) {
            uint32_t rank = hunter->rank ? hunter->rank[next] : next;
            hunter->cursor = MIN(hunter->cursor, select_branchless(is_unvisited, rank, NO_CELL));
        } else if (is_unvisited && side_count(visited_sides(carver, unvisited, next)) == 1) {
            hunter->candidates[hunter->candidate_count++] = next;
        }
    }
}

INLINE void hunt_and_kill(Carver *carver) {
    Hunter hunter = hunter_new(carver->grid, carver->options.hunt_scan);
    Unvisited unvisited = unvisited_new(carver);
    uint32_t cell = random_start(carver);
    for (EACH_UNTIL_CANCELLED(visited, 1, carver->cell_count)) {
        mark_visited(carver, unvisited, cell);
        note_neighbours(carver, &hunter, unvisited, cell);
        int rate = carver->options.hunt_rate;
        bool is_stuck = !unvisited.sides[cell];
        if (is_stuck || (rate && visited > 1 && random_chance(&carver->random, rate)))
            cell = hunt(carver, &hunter, unvisited);
        else
            cell = open_side(carver, cell, random_side(carver, unvisited.sides[cell]));
    }
    unvisited_free(unvisited);
    g_free(hunter.rank);
    g_free(hunter.cell_of_rank);
    g_free(hunter.candidates);
}

DEFINE_ALGORITHM(carve_hunt_and_kill, hunt_and_kill)
