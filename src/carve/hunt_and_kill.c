/* Walk to unvisited cells; when stuck, hunt for one that borders the maze and walk on from there. */
#include "carve/carver.h"

enum { MOST_LEVELS = 5 }; /* 64 to this power is more cells than there can be */

/* The cells that have bordered the maze, as a tree of bit sets: a bit at one level says that a word of
 * the level below has any. So the first is found without the scan that makes the naive way quadratic. */
typedef struct {
    uint64_t *levels[MOST_LEVELS];
} OrderedSet;

static void ordered_set_add(OrderedSet *set, uint32_t item) {
    for (int level = 0; level < MOST_LEVELS; level++, item /= 64) {
        uint64_t before = set->levels[level][item / 64];
        set->levels[level][item / 64] = before | UINT64_C(1) << item % 64;
        if (before)
            return;
    }
}

static uint32_t ordered_set_take_first(OrderedSet *set) {
    uint32_t first = 0;
    for (int level = MOST_LEVELS - 1; level >= 0; level--)
        first = first * 64 + (uint32_t)__builtin_ctzll(set->levels[level][first]);
    for (uint32_t level = 0, item = first; level < MOST_LEVELS; level++, item /= 64)
        if ((set->levels[level][item / 64] &= ~(UINT64_C(1) << item % 64)))
            break;
    return first;
}

typedef struct {
    OrderedSet ordered;
    uint32_t *rank, *cell_of_rank; /* only for a scan by columns */
    uint32_t *heap, heap_size;     /* only for a scan at random, in no order */
} Frontier;

static int compare_by_column(const void *one, const void *other, void *grid) {
    Spot a = grid_spot(grid, *(const uint32_t *)one), b = grid_spot(grid, *(const uint32_t *)other);
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static void rank_by_column(Frontier *frontier, const Grid *grid) {
    frontier->rank = g_new(uint32_t, grid->cell_count);
    frontier->cell_of_rank = g_new(uint32_t, grid->cell_count);
    for (uint32_t i = 0; i < grid->cell_count; i++)
        frontier->cell_of_rank[i] = grid->links ? i : i % grid->rows * grid->columns + i / grid->rows;
    if (grid->links)
        g_qsort_with_data(frontier->cell_of_rank, (int)grid->cell_count, sizeof(uint32_t), compare_by_column,
                          (void *)grid);
    for (uint32_t i = 0; i < grid->cell_count; i++)
        frontier->rank[frontier->cell_of_rank[i]] = i;
}

static Frontier frontier_new(const Grid *grid, HuntScan scan) {
    Frontier frontier = {0};
    if (scan == SCAN_RANDOM)
        frontier.heap = g_new(uint32_t, grid->cell_count);
    if (scan == SCAN_COLUMNS)
        rank_by_column(&frontier, grid);
    for (uint32_t level = 0, words = grid->cell_count / 64; level < MOST_LEVELS; level++, words /= 64)
        frontier.ordered.levels[level] = g_new0(uint64_t, words + 1);
    return frontier;
}

static void frontier_free(Frontier *frontier) {
    for (int level = 0; level < MOST_LEVELS; level++)
        g_free(frontier->ordered.levels[level]);
    g_free(frontier->rank);
    g_free(frontier->cell_of_rank);
    g_free(frontier->heap);
}

/* Cells that the walk reached after they were listed are dropped as they come up. */
INLINE uint32_t hunt(Carver *carver, Frontier *frontier) {
    uint32_t cell;
    do {
        if (frontier->heap) {
            uint32_t *pick = &frontier->heap[random_below(&carver->random, frontier->heap_size)];
            cell = *pick;
            *pick = frontier->heap[--frontier->heap_size];
        } else {
            cell = ordered_set_take_first(&frontier->ordered);
            cell = frontier->rank ? frontier->cell_of_rank[cell] : cell;
        }
    } while (carver->open[cell]);
    trace(carver, STEP_HUNT, cell, 0);
    return cell;
}

INLINE void list_neighbours(Carver *carver, Frontier *frontier, Fresh fresh, uint32_t cell) {
    FOR_EACH_SIDE (side, fresh.sides[cell]) {
        uint32_t next = across(carver, cell, side);
        if (!frontier->heap)
            ordered_set_add(&frontier->ordered, frontier->rank ? frontier->rank[next] : next);
        else if (side_count(visited_sides(carver, fresh, next)) == 1)
            frontier->heap[frontier->heap_size++] = next;
    }
}

INLINE void hunt_and_kill(Carver *carver) {
    Frontier frontier = frontier_new(carver->grid, carver->options.hunt_scan);
    Fresh fresh = fresh_new(carver);
    uint32_t cell = random_start(carver);
    for (uint32_t visited = 1; visited < carver->cell_count; visited++) {
        fresh_visit(carver, fresh, cell);
        list_neighbours(carver, &frontier, fresh, cell);
        int rate = visited > 1 ? carver->options.hunt_rate : 0;
        if (fresh.sides[cell] && !(rate && random_chance(&carver->random, rate))) {
            cell = open_side(carver, cell, random_side(carver, fresh.sides[cell]));
        } else {
            cell = hunt(carver, &frontier);
            unsigned side = random_side(carver, visited_sides(carver, fresh, cell));
            open_side(carver, across(carver, cell, side), side_back(carver, cell, side));
        }
    }
    fresh_free(fresh);
    frontier_free(&frontier);
}

DEFINE_ALGORITHM(carve_hunt_and_kill, hunt_and_kill)
