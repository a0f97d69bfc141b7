/* The state and the small operations that all the algorithms share. */
#pragma once

#include "base/long_loops.h"
#include "base/progress.h"
#include "base/random.h"
#include "base/tables.h"
#include "carve/options.h"
#include "carve/tracer.h"
#include "grid/grid.h"

#include <string.h>

/* Some of the grid's members are copied here. A store to `open` might change any memory that is reached
 * through a pointer, so the compiler would otherwise load them again at every step. */
typedef struct Carver {
    const Grid *grid;
    uint32_t cell_count, columns;
    const uint8_t *sides;
    const int32_t *steps;
    const Links *links; /* NULL on a plain rectangle */
    uint8_t *open;      /* the result: each cell's open sides */
    CarveOptions options;
    Random random;
    Tracer *tracer; /* or NULL */
} Carver;

#define INLINE static inline __attribute__((always_inline))

/* Every side that a cell could have, for loops that must not branch on which it does have. */
#define FOR_ANY_SIDE(side, carver)                                                                           \
    _Pragma("GCC unroll 4") for (unsigned side = 0, most_sides = (carver)->links ? MOST_SIDES : 4;           \
                                 (side) < most_sides; (side)++)

/* Compiles `body` three times. In the first two copies the compiler knows that there is no tracer and what
 * kind of grid it is, so it drops every test of `tracer` and `links`. */
#define DEFINE_ALGORITHM(name, body)                                                                         \
    void name(const Carver *given) {                                                                         \
        if (!given->links && !given->tracer) {                                                               \
            Carver plain = *given;                                                                           \
            plain.links = NULL;                                                                              \
            plain.tracer = NULL;                                                                             \
            body(&plain);                                                                                    \
        } else if (!given->tracer) {                                                                         \
            Carver mesh = *given;                                                                            \
            mesh.tracer = NULL;                                                                              \
            body(&mesh);                                                                                     \
        } else {                                                                                             \
            Carver traced = *given;                                                                          \
            body(&traced);                                                                                   \
        }                                                                                                    \
    }

void carve_hunt_and_kill(const Carver *given);
void carve_backtracker(const Carver *given);
void carve_eller(const Carver *given);
void carve_kruskal(const Carver *given);
void carve_prim(const Carver *given);
void carve_true_prim(const Carver *given);
void carve_wilson(const Carver *given);
void carve_aldous_broder(const Carver *given);
void carve_division(const Carver *given);
void carve_sidewinder(const Carver *given);
void carve_binary_tree(const Carver *given);
void carve_growing_tree(const Carver *given);

INLINE void trace(const Carver *carver, Step step, uint32_t cell, unsigned side) {
    if (carver->tracer)
        carver->tracer->step(carver->tracer, step, cell, side);
}

/* The neighbour beyond a side. */
INLINE uint32_t across(const Carver *carver, uint32_t cell, unsigned side) {
    return carver->links ? carver->links[cell].next[side] : cell + (uint32_t)carver->steps[side];
}

/* The same wall, as a side of that neighbour. */
INLINE unsigned side_back(const Carver *carver, uint32_t cell, unsigned side) {
    return carver->links ? carver->links[cell].back[side] : square_opposite_side(side);
}

/* Gives the cell on the other side. */
INLINE uint32_t open_side(Carver *carver, uint32_t cell, unsigned side) {
    uint32_t next = across(carver, cell, side);
    if (carver->links) {
        unsigned back = side_back(carver, cell, side);
        carver->open[cell] |= SIDE(side);
        carver->open[next] |= SIDE(back);
    } else {
        /* Looking these up is quicker than shifting by a variable. */
        static const struct {
            uint8_t here, there;
        } OPENS[] = {{SIDE(NORTH), SIDE(SOUTH)},
                     {SIDE(EAST), SIDE(WEST)},
                     {SIDE(SOUTH), SIDE(NORTH)},
                     {SIDE(WEST), SIDE(EAST)}};
        carver->open[cell] |= OPENS[side].here;
        carver->open[next] |= OPENS[side].there;
    }
    trace(carver, STEP_OPEN, cell, side);
    return next;
}

/* The next three choose without a branch. Where chance decides, the processor would mispredict a branch half
 * the time, and that costs more than all the rest of a step. */
INLINE uint32_t select_branchless(bool condition, uint32_t if_true, uint32_t if_false) {
    uint32_t all_ones_if_true = -(uint32_t)condition;
    return if_false ^ ((if_true ^ if_false) & all_ones_if_true);
}

/* The neighbour if it is wanted, or else the cell itself. The side need exist only if it is wanted. */
INLINE uint32_t across_if(const Carver *carver, bool wanted, uint32_t cell, unsigned side) {
    return select_branchless(wanted, across(carver, cell, side), cell);
}

INLINE void open_side_if(Carver *carver, bool wanted, uint32_t cell, unsigned side) {
    carver->open[cell] |= side_if(wanted, side);
    uint32_t next = across_if(carver, wanted, cell, side);
    unsigned back = side_back(carver, cell, side) % MOST_SIDES; /* in range even if there is no such side */
    carver->open[next] |= side_if(wanted, back);
    if (carver->tracer && wanted)
        trace(carver, STEP_OPEN, cell, side);
}

INLINE uint32_t random_start(Carver *carver) {
    uint32_t cell = random_below(&carver->random, carver->cell_count);
    trace(carver, STEP_START, cell, 0);
    return cell;
}

/* One of a set of sides, which must not be empty. */
INLINE unsigned random_side(Carver *carver, unsigned sides) {
    /* For each set of the first four sides, its members, repeated. 12 is a multiple of every set's size, so
     * a square's draw is the same whatever the set, and the processor can make it before the set is known.
     * Rows are padded to 16, which is quicker to index. */
    static const uint8_t MEMBERS[16][16] = {
        [0x1] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}, [0x2] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
        [0x3] = {0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1}, [0x4] = {2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2},
        [0x5] = {0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2}, [0x6] = {1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2},
        [0x7] = {0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2}, [0x8] = {3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3},
        [0x9] = {0, 3, 0, 3, 0, 3, 0, 3, 0, 3, 0, 3}, [0xa] = {1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3},
        [0xb] = {0, 1, 3, 0, 1, 3, 0, 1, 3, 0, 1, 3}, [0xc] = {2, 3, 2, 3, 2, 3, 2, 3, 2, 3, 2, 3},
        [0xd] = {0, 2, 3, 0, 2, 3, 0, 2, 3, 0, 2, 3}, [0xe] = {1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3},
        [0xf] = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3},
    };
    if (!carver->links)
        return MEMBERS[sides][random_below(&carver->random, 12)];
    unsigned first_four = sides & 0xf;
    unsigned last_four = sides >> 4;
    unsigned pick = random_below(&carver->random, side_count(sides));
    if (pick < side_count(first_four))
        return MEMBERS[first_four][pick];
    return 4 + MEMBERS[last_four][pick - side_count(first_four)];
}

/* Draws the next side of a random walk, or gives false if cancelled. It takes two or three bits, and draws
 * again if the cell has no such side, which over a long walk is quicker than random_side. */
INLINE bool random_walk_side(Carver *carver, uint32_t cell, uint32_t cells_done, unsigned *side) {
    Random *random = &carver->random;
    unsigned sides = carver->sides[cell];
    unsigned bits = carver->links && sides > 0xf ? 3 : 2;
    do {
        /* The generator's state steps by an odd number at each refill, so it can stand in for a count of
         * the walk's steps, which would slow every one of them. */
        bool needs_refill = random->spare_count < bits;
        if (__builtin_expect(needs_refill && (random->state & 0xffff) == 0xffff, 0)) {
            progress_tell(watched_host(), "Carving", cells_done, carver->cell_count);
            if (cancelled())
                return false;
        }
        *side = random_bits(random, bits);
    } while (!(sides & SIDE(*side)));
    return true;
}
