/* Cut each row into runs at random, and open one cell of each run toward the row before. */
#include "carve/rows.h"

/* Runs are first listed and then closed, many at a time, so that no branch depends on chance. */
enum { RUNS_AT_ONCE = 256 };

/* The run is the positions from `first` up to `end`. */
INLINE void close_run(Carver *carver, const Rows *rows, uint32_t first, uint32_t end) {
    uint32_t position = first + random_below(&carver->random, end - first);
    uint32_t cell = rows_cell(carver, rows, position);
    unsigned upward = rows_upward(carver, rows, cell);
    if (upward)
        open_side(carver, cell, carver->links ? random_side(carver, upward) : NORTH);
}

/* Joins the cell to the run before it: always in the first row, and otherwise at the toss of a coin. Gives
 * whether it did. The conditions use & and |, since && and || would branch. */
INLINE bool extend_run(Carver *carver, const Rows *rows, uint32_t cell, Random *coins) {
    unsigned behind = rows_behind(carver, rows, cell);
    bool is_in_first_row = rows_upward(carver, rows, cell) == 0;
    bool extends = (behind != 0) & (is_in_first_row | random_bits(coins, 1));
    unsigned side = carver->links ? first_side(MAX(behind, 1)) : WEST; /* any will do if there is none */
    open_side_if(carver, extends, cell, side);
    return extends;
}

INLINE void sidewinder(Carver *carver) {
    g_auto(Rows) rows = rows_new(carver->grid);
    if (cancelled())
        return;
    /* An animation closes each run as it ends. The coins have a generator of their own, so that this change
     * of order does not change the maze. */
    uint32_t runs_at_once = carver->tracer ? 1 : RUNS_AT_ONCE;
    Random coins = {random_word(&carver->random)};
    uint32_t starts[RUNS_AT_ONCE + 2] = {0};
    uint32_t position = 1;
    uint32_t tally = 0;
    while (starts[0] < carver->cell_count && !cancelled_after(&tally, runs_at_once)) {
        size_t ended = 0;
        for (; ended < runs_at_once && position < carver->cell_count; position++) {
            bool starts_run = !extend_run(carver, &rows, rows_cell(carver, &rows, position), &coins);
            starts[ended + 1] = position;
            ended += starts_run;
        }
        if (position == carver->cell_count)
            starts[++ended] = position;
        for (size_t run = 0; run < ended; run++)
            close_run(carver, &rows, starts[run], starts[run + 1]);
        starts[0] = starts[ended];
    }
}

DEFINE_ALGORITHM(carve_sidewinder, sidewinder)
