/* Cut a room in two with a wall that has one door, then do the same to each half.
 *
 * The grid starts with every wall in place, so a cut has only to open its door. Chance decides every choice
 * here, and branches on them would be mispredicted. So rooms are sorted by kind into three lists, without
 * branching, and each list has a loop of its own. */
#include "carve/division_regions.h"

enum { ROOMS_AT_ONCE = 64 };

typedef struct {
    uint32_t corner; /* the top left cell */
    uint32_t width, height;
} Room;

/* A room one cell wide, all of which must open. */
typedef struct {
    uint32_t cell;
    uint32_t side; /* EAST or SOUTH */
    uint32_t steps_left;
} Corridor;

/* Where each list of unfinished rooms ends. */
typedef struct {
    Room *rooms;
    Corridor *corridors;
    uint32_t *squares; /* the corners of rooms of two by two, which are the commonest */
} ListEnds;

/* Writes the room past the end of every list, and lengthens only the list that it belongs to. A single cell
 * belongs to none. The conditions use & and ^, since && and || would branch. */
INLINE void add_room(ListEnds *ends, uint32_t corner, uint32_t width, uint32_t height) {
    bool is_square = (width == 2) & (height == 2);
    bool is_corridor = (width > 1) ^ (height > 1);
    bool is_larger = (width > 1) & (height > 1) & !is_square;
    bool is_vertical = width == 1; /* and SOUTH is EAST + 1 */
    *ends->rooms = (Room){corner, width, height};
    *ends->corridors = (Corridor){corner, EAST + is_vertical, width + height - 2};
    *ends->squares = corner;
    ends->rooms += is_larger;
    ends->corridors += is_corridor;
    ends->squares += is_square;
}

/* The wall runs along `side` of `length` cells, from `first` on, whose numbers are `stride` apart. */
INLINE void build_wall(Carver *carver, uint64_t random, uint32_t first, uint32_t stride, uint32_t length,
                       unsigned side) {
    uint32_t door = random_take(&random, length);
    for (uint32_t i = 0; carver->tracer && i < length; i++)
        if (i != door)
            trace(carver, STEP_CLOSE, first + i * stride, side);
    open_side(carver, first + door * stride, side);
}

INLINE void cut_room(Carver *carver, Room room, ListEnds *ends) {
    uint64_t random = random_word(&carver->random);
    bool horizontal = random_take(&random, room.width + room.height) < room.height;
    uint32_t length = select_branchless(horizontal, room.width, room.height);
    uint32_t stride = select_branchless(horizontal, 1, carver->columns);
    uint32_t breadth = room.width + room.height - length;
    uint32_t offset = 1 + random_take(&random, breadth - 1);
    uint32_t rows_above = select_branchless(horizontal, offset, 0);
    uint32_t columns_before = offset - rows_above;
    uint32_t second_corner = room.corner + rows_above * carver->columns + columns_before;
    build_wall(carver, random, second_corner, stride, length, select_branchless(horizontal, NORTH, WEST));
    add_room(ends, second_corner, room.width - columns_before, room.height - rows_above);
    add_room(ends, room.corner, select_branchless(horizontal, length, offset),
             select_branchless(horizontal, offset, length));
}

/* Any cut of a square leaves just one of its four inner walls. */
INLINE void cut_square(Carver *carver, uint32_t corner) {
    unsigned closed = random_bits(&carver->random, 2);
    uint32_t below = corner + carver->columns;
    const uint32_t cell_with_wall[] = {
        [NORTH] = below, [EAST] = corner, [SOUTH] = corner + 1, [WEST] = below + 1};
#pragma GCC unroll 4
    for (unsigned side = NORTH; side <= WEST; side++)
        open_side_if(carver, side != closed, cell_with_wall[side], side);
    trace(carver, STEP_CLOSE, cell_with_wall[closed], closed);
}

/* Opens one more passage of each corridor, drops those that are finished, and gives the list's new end. */
INLINE Corridor *advance_corridors(Carver *carver, Corridor *corridors, const Corridor *end) {
    Corridor *kept = corridors;
    for (; corridors < end; corridors++) {
        Corridor corridor = *corridors;
        uint32_t next = open_side(carver, corridor.cell, corridor.side);
        bool is_unfinished = corridor.steps_left > 1;
        *kept = (Corridor){next, corridor.side, corridor.steps_left - 1};
        kept += is_unfinished;
    }
    return kept;
}

INLINE void divide_rectangle(Carver *carver) {
    g_autofree Room *rooms = g_new(Room, carver->cell_count / 6 + 1); /* the smallest is two by three */
    Room taken[ROOMS_AT_ONCE];
    Corridor corridors[3 * ROOMS_AT_ONCE + 1];
    uint32_t squares[2 * ROOMS_AT_ONCE + 2];
    ListEnds ends = {rooms, corridors, squares};
    add_room(&ends, 0, carver->columns, carver->grid->rows);
    uint32_t tally = 0;
    do {
        size_t count = (size_t)MIN(ends.rooms - rooms, ROOMS_AT_ONCE);
        ends.rooms -= count;
        memcpy(taken, ends.rooms, count * sizeof *taken);
        for (size_t i = 0; i < count; i++)
            cut_room(carver, taken[i], &ends);
        while (ends.squares > squares)
            cut_square(carver, *--ends.squares);
        do
            ends.corridors = advance_corridors(carver, corridors, ends.corridors);
        while (ends.corridors > corridors + ROOMS_AT_ONCE);
        if (cancelled_after(&tally, ROOMS_AT_ONCE))
            return;
    } while (ends.rooms > rooms || ends.corridors > corridors);
}

INLINE void divide(Carver *carver) {
    if (carver->links)
        carve_division_regions(carver);
    else
        divide_rectangle(carver);
}

DEFINE_ALGORITHM(carve_division, divide)
