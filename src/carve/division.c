/* Cut a room in two with a wall that has one door, then do the same to each half. */
#include "carve/division.h"

typedef struct {
    uint32_t corner; /* the top left cell */
    uint32_t width, height;
} Room;

/* `side` of `length` cells in a line from `first`, each `stride` on from the last. */
INLINE void build_wall(Carver *carver, uint32_t first, uint32_t stride, uint32_t length, unsigned side) {
    uint32_t door = random_below(&carver->random, length);
    for (uint32_t i = 0; carver->tracer && i < length; i++)
        if (i != door)
            trace(carver, STEP_CLOSE, first + i * stride, side);
    open_side(carver, first + door * stride, side);
}

/* Leaves the upper or left half in `room`, and gives the other. */
INLINE Room cut(Carver *carver, Room *room) {
    Room rest = *room;
    if (random_below(&carver->random, room->width + room->height) < room->height) {
        room->height = 1 + random_below(&carver->random, room->height - 1);
        rest.corner += room->height * carver->columns;
        rest.height -= room->height;
        build_wall(carver, rest.corner, 1, rest.width, NORTH);
    } else {
        room->width = 1 + random_below(&carver->random, room->width - 1);
        rest.corner += room->width;
        rest.width -= room->width;
        build_wall(carver, rest.corner, carver->columns, rest.height, WEST);
    }
    return rest;
}

INLINE void open_corridor(Carver *carver, Room room) {
    unsigned side = room.width == 1 ? SOUTH : EAST;
    for (uint32_t cell = room.corner, left = room.width * room.height - 1; left > 0; left--)
        cell = open_side(carver, cell, side);
}

INLINE void divide(Carver *carver) {
    Room waiting[32] = {{0, carver->columns, carver->grid->rows}};
    for (int count = 1; count > 0;) {
        Room room = waiting[--count];
        while (room.width > 1 && room.height > 1) {
            Room rest = cut(carver, &room);
            /* The larger half waits, so the stack is no deeper than the logarithm of the area. */
            bool rest_is_larger = rest.width * rest.height > room.width * room.height;
            waiting[count++] = rest_is_larger ? rest : room;
            room = rest_is_larger ? room : rest;
        }
        open_corridor(carver, room);
    }
}

INLINE void divide_any_grid(Carver *carver) {
    if (carver->links)
        carve_division_regions(carver);
    else
        divide(carver);
}

DEFINE_ALGORITHM(carve_division, divide_any_grid)
