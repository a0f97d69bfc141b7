/* Cut a room in two with a wall that has one door, then do the same to each half. */
#include "carve/division.h"

typedef struct {
    uint32_t corner; /* the top left cell */
    uint32_t width, height;
} Room;

/* `side` of `length` cells in a line from `first`, each `stride` on from the last. */
INLINE void build_wall(Carver *carver, uint64_t word, uint32_t first, uint32_t stride, uint32_t length,
                       unsigned side) {
    uint32_t door = random_take(&word, length);
    for (uint32_t i = 0; carver->tracer && i < length; i++)
        if (i != door)
            trace(carver, STEP_CLOSE, first + i * stride, side);
    open_side(carver, first + door * stride, side);
}

/* What is left to do, by kind, so that each loop over a list has no branch to mispredict. */
typedef struct {
    uint32_t cell, side, steps_left;
} Corridor;

typedef struct {
    Room *rooms;
    Corridor *corridors; /* rooms one cell wide */
    uint32_t *squares;   /* rooms of two by two, which are the commonest */
} Lists;

/* Writes the room at the end of every list, and lengthens the one that it belongs to. */
INLINE void file_room(Lists *ends, uint32_t corner, uint32_t width, uint32_t height) {
    bool is_square = (width == 2) & (height == 2);
    *ends->rooms = (Room){corner, width, height};
    *ends->corridors = (Corridor){corner, EAST + (width == 1), width + height - 2};
    *ends->squares = corner;
    ends->rooms += (width > 1) & (height > 1) & !is_square;
    ends->corridors += (width > 1) ^ (height > 1);
    ends->squares += is_square;
}

INLINE void cut(Carver *carver, Room room, Lists *ends) {
    uint64_t word = random_word(&carver->random);
    bool level = random_take(&word, room.width + room.height) < room.height;
    uint32_t length = either(level, room.width, room.height), stride = either(level, 1, carver->columns);
    uint32_t at = 1 + random_take(&word, room.width + room.height - length - 1), above = either(level, at, 0),
             beside = at - above;
    uint32_t corner = room.corner + above * carver->columns + beside;
    build_wall(carver, word, corner, stride, length, either(level, NORTH, WEST));
    file_room(ends, corner, room.width - beside, room.height - above);
    file_room(ends, room.corner, either(level, length, at), either(level, at, length));
}

/* Any cut of a square leaves just one of its four inner walls. */
INLINE void cut_square(Carver *carver, uint32_t corner) {
    unsigned closed = random_bits(&carver->random, 2);
    const uint32_t cells[] = {corner + carver->columns, corner, corner + 1, corner + carver->columns + 1};
#pragma GCC unroll 4
    for (unsigned side = NORTH; side <= WEST; side++)
        open_side_if(carver, side != closed, cells[side], side);
    trace(carver, STEP_CLOSE, cells[closed], closed);
}

/* Opens one more passage of each, and gives the end of those that are left. */
INLINE Corridor *lengthen(Carver *carver, Corridor *corridors, const Corridor *end) {
    Corridor *kept = corridors;
    for (; corridors < end; corridors++) {
        Corridor corridor = *corridors;
        *kept = (Corridor){open_side(carver, corridor.cell, corridor.side), corridor.side,
                           corridor.steps_left - 1};
        kept += corridor.steps_left > 1;
    }
    return kept;
}

INLINE void divide(Carver *carver) {
    enum { AT_ONCE = 64 };
    g_autofree Room *stack = g_new(Room, carver->cell_count / 6 + 1);
    Room taken[AT_ONCE];
    Corridor corridors[3 * AT_ONCE + 1];
    uint32_t squares[2 * AT_ONCE + 2];
    Lists ends = {stack, corridors, squares};
    file_room(&ends, 0, carver->columns, carver->grid->rows);
    do {
        size_t count = (size_t)MIN(ends.rooms - stack, AT_ONCE);
        memcpy(taken, ends.rooms -= count, count * sizeof *taken);
        for (size_t i = 0; i < count; i++)
            cut(carver, taken[i], &ends);
        while (ends.squares > squares)
            cut_square(carver, *--ends.squares);
        do
            ends.corridors = lengthen(carver, corridors, ends.corridors);
        while (ends.corridors > corridors + AT_ONCE);
    } while (ends.rooms > stack || ends.corridors > corridors);
}

INLINE void divide_any_grid(Carver *carver) {
    if (carver->links)
        carve_division_regions(carver);
    else
        divide(carver);
}

DEFINE_ALGORITHM(carve_division, divide_any_grid)
