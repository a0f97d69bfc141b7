#include "maze/design/districts.h"

#include "maze/bearing.h"

enum { SEED_CANDIDATES = 24 };

typedef struct {
    const Grid *grid;
    Districts *districts;
    uint32_t *steps; /* by cell: to its district's seed */
    uint32_t *queue;
} Survey;

/* The new district takes every cell that is nearer its seed than any other. With a cell it takes all that
 * were reached through that cell, so what is left of an older district still hangs together. */
static void add_district(const Survey *survey, uint32_t seed) {
    const Grid *grid = survey->grid;
    uint8_t number = (uint8_t)survey->districts->count++;
    uint32_t reached = 0;
    survey->steps[seed] = 0;
    survey->queue[reached++] = seed;
    for (uint32_t head = 0; head < reached && !cancelled_at(head); head++) {
        uint32_t cell = survey->queue[head];
        survey->districts->of[cell] = number;
        FOR_EACH_SIDE (side, grid->sides[cell]) {
            uint32_t next = grid_next(grid, cell, side);
            if (survey->steps[next] > survey->steps[cell] + 1) {
                survey->steps[next] = survey->steps[cell] + 1;
                survey->queue[reached++] = next;
            }
        }
    }
}

/* The farthest of a few from the seeds so far. The farthest of all would give every maze the same map. */
static uint32_t remote_cell(const Survey *survey, Random *random) {
    uint32_t best = random_below(random, survey->grid->cell_count);
    for (int i = 1; i < SEED_CANDIDATES; i++) {
        uint32_t cell = random_below(random, survey->grid->cell_count);
        if (survey->steps[cell] > survey->steps[best])
            best = cell;
    }
    return best;
}

static void describe(Districts *districts, const Grid *grid) {
    for (EACH_UNTIL_CANCELLED(cell, 0, grid->cell_count)) {
        District *district = &districts->list[districts->of[cell]];
        district->size++;
        district->center = spot_add(district->center, rough_spot(grid, cell));
        FOR_EACH_SIDE (side, grid->sides[cell])
            district->neighbours |= DISTRICT(districts->of[grid_next(grid, cell, side)]);
    }
    for (unsigned i = 0; i < districts->count; i++) {
        District *district = &districts->list[i];
        district->center = spot_scale(district->center, 1, MAX(1, district->size));
    }
}

Districts districts_new(const Maze *maze, unsigned wanted, Random *random) {
    const Grid *grid = maze->grid;
    Districts districts = {.of = g_malloc0(grid->cell_count)};
    g_autofree uint32_t *steps = g_new(uint32_t, grid->cell_count);
    g_autofree uint32_t *queue = g_new(uint32_t, grid->cell_count);
    fill_with_no_cell(steps, grid->cell_count);
    Survey survey = {grid, &districts, steps, queue};
    add_district(&survey, maze->start.gate.cell);
    add_district(&survey, maze->finish.gate.cell);
    for (unsigned i = districts.count; i < wanted && !cancelled(); i++) {
        uint32_t seed = remote_cell(&survey, random);
        if (steps[seed] > 0)
            add_district(&survey, seed);
    }
    describe(&districts, grid);
    return districts;
}

void districts_clear(Districts *districts) {
    g_free(districts->of);
}
