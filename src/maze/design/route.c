#include "maze/design/route.h"

#include "base/heap.h"
#include "grid/outline.h"
#include "maze/bearing.h"
#include "maze/search.h"

enum { STEP_COST = 8, STRAIGHT_TOLL = 7, BORDER_TOLL = 4, MOST_TOLL = 64, NOT_A_STOP = MOST_DISTRICTS + 1 };

typedef struct {
    const Grid *grid;
    const uint8_t *pattern;
    const Districts *districts;
    unsigned wall_cost;
    unsigned turn_of[MOST_DISTRICTS]; /* each district's place in the tour, or NOT_A_STOP */
} Terrain;

static bool may_step(const Terrain *terrain, uint32_t cell, uint32_t next) {
    unsigned here = terrain->turn_of[terrain->districts->of[cell]];
    unsigned there = terrain->turn_of[terrain->districts->of[next]];
    return there == here || there + 1 == here;
}

/* It rises away from the middle of a district, or the route would only clip each district's corner. */
static uint64_t toll_at(const Terrain *terrain, uint32_t cell) {
    const District *district = &terrain->districts->list[terrain->districts->of[cell]];
    int64_t toll = MOST_TOLL * remoteness(terrain->grid, cell, district->center) /
                   ((int64_t)district->size * ROUGH_UNIT * ROUGH_UNIT);
    return (uint64_t)MIN(toll, MOST_TOLL);
}

/* A cheapest way would favour straight runs, above all along the border, and could be told by them. */
static uint64_t step_cost(const Terrain *terrain, uint32_t cell, unsigned entry, unsigned side) {
    const Grid *grid = terrain->grid;
    uint32_t next = grid_next(grid, cell, side);
    uint64_t cost = STEP_COST + toll_at(terrain, next);
    if (side == square_opposite_side(entry) && grid_side_count(grid, cell) == 4)
        cost += STRAIGHT_TOLL;
    if (grid_border_sides(grid, next))
        cost += BORDER_TOLL;
    return has_side(terrain->pattern[cell], side) ? cost : cost * terrain->wall_cost;
}

/* Dijkstra's method. Gives, by cell, the side that leads back toward `from`; NULL if cancelled. */
static uint8_t *cheapest_ways(const Terrain *terrain, uint32_t from, uint32_t to) {
    const Grid *grid = terrain->grid;
    g_autofree uint8_t *homeward = g_malloc(grid->cell_count);
    memset(homeward, UNREACHED, grid->cell_count);
    homeward[from] = AT_ROOT;
    g_auto(Heap) walls = {0};
    uint64_t cost = 0;
    for (uint32_t cell = from, reached = 0; cell != to; reached++) {
        if (cancelled_at(reached))
            return NULL;
        FOR_EACH_SIDE (side, grid->sides[cell]) {
            uint32_t next = grid_next(grid, cell, side);
            if (homeward[next] == UNREACHED && may_step(terrain, cell, next))
                heap_push(&walls, cost + step_cost(terrain, cell, homeward[cell], side),
                          wall_of(next, grid_back(grid, cell, side)));
        }
        HeapItem cheapest = heap_pop(&walls);
        while (homeward[wall_cell(cheapest.value)] != UNREACHED)
            cheapest = heap_pop(&walls);
        cost = cheapest.key;
        cell = wall_cell(cheapest.value);
        homeward[cell] = (uint8_t)wall_side(cheapest.value);
    }
    return g_steal_pointer(&homeward);
}

void route_draw(Maze *maze, const uint8_t *pattern, const Districts *districts, const Tour *tour,
                unsigned wall_cost) {
    const Grid *grid = maze->grid;
    Terrain terrain = {grid, pattern, districts, wall_cost};
    for (unsigned district = 0; district < districts->count; district++)
        terrain.turn_of[district] = NOT_A_STOP;
    for (unsigned turn = 0; turn < tour->count; turn++)
        terrain.turn_of[tour->stops[turn]] = turn;
    /* The search runs backward, so that its ways home lead forward. */
    uint32_t cell = maze->start.gate.cell;
    g_autofree uint8_t *homeward = cheapest_ways(&terrain, maze->finish.gate.cell, cell);
    if (!homeward)
        return;
    GArray *route = g_array_new(FALSE, FALSE, sizeof cell);
    g_array_append_val(route, cell);
    while (homeward[cell] != AT_ROOT) {
        maze_set_side(maze, cell, homeward[cell], true);
        cell = grid_next(grid, cell, homeward[cell]);
        g_array_append_val(route, cell);
    }
    maze->solution_length = route->len;
    maze->solution = (uint32_t *)g_array_free(route, FALSE);
}
