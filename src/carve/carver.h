/* What the algorithms are written in. */
#pragma once

#include "base/tables.h"
#include "carve/carve.h"

#include <string.h>

/* The grid's tables are copied in here so that they can stay in registers while bytes are stored. */
struct Carver {
    const Grid *grid;
    uint32_t cell_count, columns;
    const uint8_t *sides;
    const int32_t *steps;
    const Links *links;
    uint8_t *open;
    CarveOptions options;
    Random random;
    Tracer *tracer;
};

#define INLINE static inline __attribute__((always_inline))

/* Every side that a cell could have, for loops that must not branch on which it does have. */
#define FOR_ANY_SIDE(side, carver)                                                                           \
    _Pragma("GCC unroll 4") for (unsigned side = 0, most_sides = (carver)->links ? MOST_SIDES : 4;           \
                                 (side) < most_sides; (side)++)

/* One source, two speeds: in the first copy the compiler knows that the grid is a plain rectangle
 * and that nobody is watching, so the tables and the trace vanish from it. */
#define DEFINE_ALGORITHM(name, body)                                                                         \
    void name(const Carver *given) {                                                                         \
        if (!given->links && !given->tracer) {                                                               \
            Carver plain = *given;                                                                           \
            plain.links = NULL;                                                                              \
            plain.tracer = NULL;                                                                             \
            body(&plain);                                                                                    \
        } else {                                                                                             \
            Carver general = *given;                                                                         \
            body(&general);                                                                                  \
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

INLINE uint32_t across(const Carver *carver, uint32_t cell, unsigned side) {
    return carver->links ? carver->links[cell].next[side] : cell + (uint32_t)carver->steps[side];
}

INLINE unsigned side_back(const Carver *carver, uint32_t cell, unsigned side) {
    return carver->links ? carver->links[cell].back[side] : side ^ 2;
}

/* Gives the cell on the other side. */
INLINE uint32_t open_side(Carver *carver, uint32_t cell, unsigned side) {
    uint32_t next = across(carver, cell, side);
    carver->open[cell] |= SIDE(side);
    carver->open[next] |= SIDE(side_back(carver, cell, side));
    trace(carver, STEP_OPEN, cell, side);
    return next;
}

/* Coin tosses cannot be predicted, so where they decide, these three choose by arithmetic. */
INLINE uint32_t either(bool first, uint32_t a, uint32_t b) {
    return b ^ ((a ^ b) & -(uint32_t)first);
}

INLINE uint32_t across_if(const Carver *carver, bool wanted, uint32_t cell, unsigned side) {
    return either(wanted, across(carver, cell, side), cell);
}

INLINE void open_side_if(Carver *carver, bool wanted, uint32_t cell, unsigned side) {
    carver->open[cell] |= wanted << side;
    carver->open[across_if(carver, wanted, cell, side)] |= wanted
                                                           << side_back(carver, cell, side) % MOST_SIDES;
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
    /* Each row is a set's sides, repeated to fill it. The draw thus need not wait for the set. */
#define THRICE(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define OF_1(a)                                                                                              \
    { THRICE(a, a, a, a) }
#define OF_2(a, b)                                                                                           \
    { THRICE(a, b, a, b) }
#define OF_3(a, b, c)                                                                                        \
    { THRICE(a, b, c), a, b, c }
    static const uint8_t NTH[16][12] = {OF_1(0),    OF_1(0),       OF_1(1),       OF_2(0, 1),
                                        OF_1(2),    OF_2(0, 2),    OF_2(1, 2),    OF_3(0, 1, 2),
                                        OF_1(3),    OF_2(0, 3),    OF_2(1, 3),    OF_3(0, 1, 3),
                                        OF_2(2, 3), OF_3(0, 2, 3), OF_3(1, 2, 3), {THRICE(0, 1, 2, 3)}};
    if (!carver->links)
        return NTH[sides][random_below(&carver->random, 12)];
    unsigned low = side_count(sides & 15), pick = random_below(&carver->random, side_count(sides));
    return pick < low ? NTH[sides & 15][pick] : 4 + NTH[sides >> 4][pick - low];
}

/* The same for a long walk: a draw that does not wait for the set is thrown away if it misses. */
INLINE unsigned random_walk_side(Carver *carver, uint32_t cell) {
    unsigned sides = carver->sides[cell], side;
    do
        side = random_bits(&carver->random, carver->links && sides > 15 ? 3 : 2);
    while (!(sides & SIDE(side)));
    return side;
}

/* For each cell, the sides that lead to cells not yet visited. A spare row at either end lets a
 * rectangle tell all four neighbours of a visit without asking which of them exist. */
typedef struct {
    uint8_t *memory, *sides;
} Fresh;

INLINE Fresh fresh_new(const Carver *carver) {
    size_t spare = carver->links ? 0 : carver->columns;
    uint8_t *memory = table_new(uint8_t, carver->cell_count + 2 * spare);
    return (Fresh){memory, memcpy(memory + spare, carver->sides, carver->cell_count)};
}

INLINE void fresh_visit(const Carver *carver, Fresh fresh, uint32_t cell) {
    if (carver->links) {
        FOR_EACH_SIDE (side, carver->sides[cell])
            fresh.sides[across(carver, cell, side)] &= ~SIDE(side_back(carver, cell, side));
        return;
    }
    uint8_t *here = fresh.sides + cell;
    *(here - carver->columns) &= ~SIDE(SOUTH);
    *(here + carver->columns) &= ~SIDE(NORTH);
    *(here - 1) &= ~SIDE(EAST);
    *(here + 1) &= ~SIDE(WEST);
}

INLINE unsigned visited_sides(const Carver *carver, Fresh fresh, uint32_t cell) {
    return carver->sides[cell] & ~fresh.sides[cell];
}

INLINE void fresh_free(Fresh fresh) {
    g_free(fresh.memory);
}
