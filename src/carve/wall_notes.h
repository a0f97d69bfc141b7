/* Straight walls on a plain rectangle, each built in three stores however long it is.
 *
 * A wall is only noted, in the cells at its two ends and at its door. One sweep then draws them all. */
#pragma once

#include "grid/grid.h"

/* A cell has these for its east side in its lowest two bits, and for its south side in the next two. */
enum {
    NOTE_END = 1,  /* a wall of two cells or more begins or ends here */
    NOTE_FLIP = 2, /* the door of such a wall, or else a wall of one cell */
};

static inline uint8_t wall_note(unsigned note, bool on_south_side) {
    return (uint8_t)(note << 2 * on_south_side);
}

/* Replaces each cell's notes with its open sides. */
void draw_noted_walls(const Grid *grid, uint8_t *cells);
