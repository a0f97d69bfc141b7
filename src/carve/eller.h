/* Eller's algorithm on a rectangle, a row at a time, in memory that depends on the width alone. */
#pragma once

#include "carve/carve.h"

/* The cells of a set form a ring, linked left to right. Passages cannot cross, so two neighbours are in
 * one set exactly when the ring leads from one straight to the other. */
typedef struct {
    uint32_t columns;
    CarveOptions options;
    Random random;
    uint32_t *left, *right;
    uint32_t *right_before, *listed; /* for work within a row */
    uint8_t *descends;
} EllerRows;

EllerRows eller_rows_new(uint32_t columns, const CarveOptions *options, Random random);
/* Writes the open sides of the next row's cells. */
void eller_rows_next(EllerRows *rows, bool is_last, uint8_t *open);
void eller_rows_clear(EllerRows *rows);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(EllerRows, eller_rows_clear)

/* The same idea on any other grid. */
void carve_eller_layers(const Carver *given);
