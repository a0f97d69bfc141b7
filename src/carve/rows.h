/* Rows on any grid, for the algorithms that work row by row.
 *
 * The first row is a corridor along the top, or the centre of a circle. Each later row is the cells one
 * step further from it. On a rectangle these are the ordinary rows, and no tables are made. */
#pragma once

#include "carve/carver.h"

typedef struct {
    uint32_t
        *order; /* the cells by position: row by row, with neighbours next to each other where they can be */
    uint32_t *row;   /* by cell */
    uint8_t *upward; /* a cell's sides toward the row before */
    uint8_t *behind; /* its side toward the cell before it in order, if that is a neighbour in its row */
} Rows;

/* If cancelled, the tables are unfinished. */
Rows rows_new(const Grid *grid);
void rows_clear(Rows *rows);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rows, rows_clear)

INLINE uint32_t rows_cell(const Carver *carver, const Rows *rows, uint32_t position) {
    return carver->links ? rows->order[position] : position;
}

INLINE unsigned rows_upward(const Carver *carver, const Rows *rows, uint32_t cell) {
    return carver->links ? rows->upward[cell] : carver->sides[cell] & SIDE(NORTH);
}

INLINE unsigned rows_behind(const Carver *carver, const Rows *rows, uint32_t cell) {
    return carver->links ? rows->behind[cell] : carver->sides[cell] & SIDE(WEST);
}
