#include "maze/design/tour.h"

#include "maze/bearing.h"

enum { TOURS_TRIED = 24 };

static unsigned first_district(uint64_t set) {
    return (unsigned)__builtin_ctzll(set);
}

/* Those of the `unvisited` districts that a tour could still visit from this one. It ends at the finish. */
static uint64_t within_reach(const Districts *districts, unsigned from, uint64_t unvisited) {
    uint64_t reached = DISTRICT(from);
    uint64_t done = DISTRICT(FINISH_DISTRICT);
    while (reached & ~done) {
        unsigned district = first_district(reached & ~done);
        done |= DISTRICT(district);
        reached |= districts->list[district].neighbours & unvisited;
    }
    return reached;
}

/* Mostly the neighbour that cuts off the fewest others, and the finish only when there is no other way. */
static unsigned next_stop(const Districts *districts, unsigned from, uint64_t unvisited, Random *random) {
    unsigned best = FINISH_DISTRICT;
    uint32_t best_merit = 0;
    uint64_t choices = districts->list[from].neighbours & unvisited & ~DISTRICT(FINISH_DISTRICT);
    for (uint64_t reachable = 0; choices; choices &= choices - 1) {
        unsigned choice = first_district(choices);
        if (!(reachable & DISTRICT(choice))) /* or else it reaches just what the last choice did */
            reachable = within_reach(districts, choice, unvisited);
        if (!(reachable & DISTRICT(FINISH_DISTRICT)))
            continue;
        uint32_t merit = 16 * (uint32_t)__builtin_popcountll(reachable) + random_bits(random, 5);
        if (merit > best_merit) {
            best_merit = merit;
            best = choice;
        }
    }
    return best;
}

static Tour wander(const Districts *districts, Random *random) {
    Tour tour = {{START_DISTRICT}, 1};
    uint64_t unvisited = ~DISTRICT(START_DISTRICT);
    for (unsigned stop = START_DISTRICT; stop != FINISH_DISTRICT;) {
        stop = next_stop(districts, stop, unvisited, random);
        unvisited &= ~DISTRICT(stop);
        tour.stops[tour.count++] = (uint8_t)stop;
    }
    return tour;
}

/* Someone who heads for the goal searches the whole of a district before taking a way that leads farther
 * from the goal than that district is. Of any other district, they see about a third. */
static int64_t cells_searched(const Districts *districts, const Tour *tour, Spot goal, bool is_backward) {
    int64_t searched = 0;
    int64_t farthest_ahead = 0;
    for (unsigned from_goal = 0; from_goal < tour->count; from_goal++) {
        unsigned stop = tour->stops[is_backward ? from_goal : tour->count - 1 - from_goal];
        const District *district = &districts->list[stop];
        int64_t distance = spot_distance_squared(district->center, goal);
        searched += distance < farthest_ahead ? district->size : district->size / 3;
        farthest_ahead = MAX(farthest_ahead, distance);
    }
    return searched;
}

static int64_t merit_of(const Maze *maze, const Districts *districts, const Tour *tour, uint32_t effort) {
    int64_t visited = 0;
    for (unsigned i = 0; i < tour->count; i++)
        visited += districts->list[tour->stops[i]].size;
    int64_t forward = cells_searched(districts, tour, rough_spot(maze->grid, maze->finish.gate.cell), false);
    int64_t backward = cells_searched(districts, tour, rough_spot(maze->grid, maze->start.gate.cell), true);
    return visited - llabs(MIN(forward, backward) - effort);
}

Tour tour_plan(const Maze *maze, const Districts *districts, uint32_t effort, Random *random) {
    Tour best = {0};
    int64_t best_merit = INT64_MIN;
    for (int i = 0; i < TOURS_TRIED; i++) {
        Tour tour = wander(districts, random);
        int64_t merit = merit_of(maze, districts, &tour, effort);
        if (merit > best_merit) {
            best_merit = merit;
            best = tour;
        }
    }
    return best;
}
