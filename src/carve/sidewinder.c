/* Cut each row into runs at random, and open one cell of each run toward the row before. */
#include "carve/rows.h"

INLINE void close_run(Carver *carver, const Rows *rows, uint32_t first, uint32_t end) {
    uint32_t cell = rows_cell(carver, rows, first + random_below(&carver->random, end - first));
    unsigned upward = rows_upward(carver, rows, cell);
    if (upward)
        open_side(carver, cell, carver->links ? random_side(carver, upward) : NORTH);
}

/* Runs are closed many at a time, so that no branch hangs on a coin. The coins have a generator of their own,
 * and so a watcher, who sees each run closed as it ends, gets the same maze. */
INLINE void sidewinder(Carver *carver) {
    enum { RUNS_AT_ONCE = 256 };
    g_auto(Rows) rows = rows_new(carver->grid);
    Random coins = {random_word(&carver->random)};
    uint32_t starts[RUNS_AT_ONCE + 2] = {0}, position = 1;
    while (starts[0] < carver->cell_count) {
        uint32_t ended = 0;
        for (; ended < (carver->tracer ? 1 : RUNS_AT_ONCE) && position < carver->cell_count; position++) {
            uint32_t cell = rows_cell(carver, &rows, position);
            unsigned behind = rows_behind(carver, &rows, cell);
            bool goes_on = (behind != 0) & ((rows_upward(carver, &rows, cell) == 0) | random_bits(&coins, 1));
            open_side_if(carver, goes_on, cell, carver->links ? first_side(MAX(behind, 1)) : WEST);
            starts[ended + 1] = position;
            ended += !goes_on;
        }
        if (position == carver->cell_count)
            starts[++ended] = position;
        for (uint32_t run = 0; run < ended; run++)
            close_run(carver, &rows, starts[run], starts[run + 1]);
        starts[0] = starts[ended];
    }
}

DEFINE_ALGORITHM(carve_sidewinder, sidewinder)
