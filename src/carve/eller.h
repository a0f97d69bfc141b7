/* Eller's algorithm on a rectangle, a row at a time, in memory that depends on the width alone. */
#pragma once

#include "base/random.h"
#include "carve/options.h"

#include <glib.h>

/* A set is the cells of a row that earlier rows connect. Each set is a circular list of columns, in order
 * from left to right. Passages cannot cross, so two neighbours are in one set exactly when the list leads
 * from one straight to the other. */
typedef struct {
    uint32_t columns;
    CarveOptions options;
    Random random;
    uint32_t *left, *right; /* by column: the previous and the next member of its set */
    uint32_t *right_before; /* `right` as it was before the row's descents were chosen */
    uint32_t *listed;       /* the columns that the current step works on */
    uint8_t *descends;      /* by column: whether it opens into the next row */
} EllerRows;

EllerRows eller_rows_new(uint32_t columns, const CarveOptions *options, Random random);
/* Writes the open sides of the next row's cells. If cancelled, the row is unfinished and none may follow. */
void eller_rows_next(EllerRows *rows, bool is_last, uint8_t *open);
void eller_rows_clear(EllerRows *rows);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(EllerRows, eller_rows_clear)
