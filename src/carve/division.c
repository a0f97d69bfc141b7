/* Cut a room in two with a wall that has one door, then do the same to each half.
 *
 * Chance decides every choice here, and branches on them would be mispredicted. So rooms are sorted by kind
 * into two lists without branching, and are taken in batches, with a short loop for each step. */
#include "carve/division_regions.h"
#include "carve/wall_notes.h"

enum { ROOMS_AT_ONCE = 64 };

typedef struct {
    uint32_t corner; /* the top left cell */
    uint32_t width, height;
} Room;

/* Where each list of unfinished rooms ends. */
typedef struct {
    Room *rooms;
    uint32_t *squares; /* the corners of rooms of two by two, which are the commonest */
} ListEnds;

/* Writes the room past the end of both lists, and lengthens only the list that it belongs to. A room one cell
 * wide is finished, and belongs to neither. */
INLINE void add_room(ListEnds *ends, Room room) {
    bool has_inner_walls = (room.width > 1) & (room.height > 1); /* && would branch */
    bool is_square = (room.width == 2) & (room.height == 2);
    *ends->rooms = room;
    *ends->squares = room.corner;
    ends->rooms += has_inner_walls - is_square;
    ends->squares += is_square;
}

/* It runs south or east of `length` cells, from `first` on, whose numbers are `stride` apart. */
typedef struct {
    uint32_t first, stride, length, door;
    bool horizontal;
} Wall;

INLINE void build_wall(Carver *carver, Wall wall) {
    uint8_t *cells = carver->open + wall.first;
    cells[0] |= wall_note(NOTE_END, wall.horizontal);
    cells[(wall.length - 1) * wall.stride] |= wall_note(NOTE_END, wall.horizontal);
    cells[wall.door * wall.stride] |= wall_note(NOTE_FLIP, wall.horizontal);
    unsigned side = wall.horizontal ? SOUTH : EAST;
    for (uint32_t i = 0; carver->tracer && i < wall.length; i++)
        if (i != wall.door)
            trace(carver, STEP_CLOSE, across(carver, wall.first + i * wall.stride, side),
                  square_opposite_side(side));
}

INLINE Wall cut_room(Carver *carver, Room room, Room halves[2]) {
    uint64_t random = random_word(&carver->random);
    bool horizontal = random_take(&random, room.width + room.height) < room.height;
    uint32_t length = select_branchless(horizontal, room.width, room.height);
    uint32_t breadth = room.width + room.height - length;
    uint32_t step_along = select_branchless(horizontal, 1, carver->columns);
    uint32_t step_across = carver->columns + 1 - step_along;
    uint32_t offset = 1 + random_take(&random, breadth - 1);
    uint32_t rows_above = select_branchless(horizontal, offset, 0);
    uint32_t second_corner = room.corner + offset * step_across;
    halves[0] = (Room){second_corner, room.width - (offset - rows_above), room.height - rows_above};
    halves[1] = (Room){room.corner, select_branchless(horizontal, length, offset),
                       select_branchless(horizontal, offset, length)};
    Wall wall = {second_corner - step_across, step_along, length, random_take(&random, length), horizontal};
    __builtin_prefetch(&carver->open[wall.first]);
    __builtin_prefetch(&carver->open[wall.first + wall.door * step_along]);
    return wall;
}

/* Any cut of a square leaves just one of its four inner walls. */
INLINE void cut_square(Carver *carver, uint32_t corner) {
    unsigned side = random_bits(&carver->random, 2);
    uint32_t below = corner + carver->columns;
    const uint32_t cell_with_wall[] = {
        [NORTH] = below, [EAST] = corner, [SOUTH] = corner + 1, [WEST] = below + 1};
    const uint32_t cell_with_note[] = {
        [NORTH] = corner, [EAST] = corner, [SOUTH] = corner + 1, [WEST] = below};
    carver->open[cell_with_note[side]] |= wall_note(NOTE_FLIP, side % 2 == NORTH);
    trace(carver, STEP_CLOSE, cell_with_wall[side], side);
}

INLINE void divide_rectangle(Carver *carver) {
    g_autofree Room *rooms = g_new(Room, carver->cell_count / 6 + 1); /* the smallest is two by three */
    Room halves[2 * ROOMS_AT_ONCE];
    Wall walls[ROOMS_AT_ONCE];
    uint32_t squares[2 * ROOMS_AT_ONCE + 2];
    ListEnds ends = {rooms, squares};
    add_room(&ends, (Room){0, carver->columns, carver->grid->rows});
    uint32_t tally = 0;
    do {
        size_t count = (size_t)MIN(ends.rooms - rooms, ROOMS_AT_ONCE);
        ends.rooms -= count;
        for (size_t i = 0; i < count; i++)
            walls[i] = cut_room(carver, ends.rooms[i], &halves[2 * i]);
        for (size_t i = 0; i < count; i++)
            build_wall(carver, walls[i]);
        for (size_t i = 0; i < 2 * count; i++)
            add_room(&ends, halves[i]);
        while (ends.squares > squares)
            cut_square(carver, *--ends.squares);
        if (cancelled_after(&tally, ROOMS_AT_ONCE))
            return;
    } while (ends.rooms > rooms);
    draw_noted_walls(carver->grid, carver->open);
}

INLINE void divide(Carver *carver) {
    if (carver->links)
        carve_division_regions(carver);
    else
        divide_rectangle(carver);
}

DEFINE_ALGORITHM(carve_division, divide)
