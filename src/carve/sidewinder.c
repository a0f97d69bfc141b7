/* Cut each row into runs at random, and open one cell of each run toward the row before. */
#include "carve/rows.h"

INLINE void close_run(Carver *carver, const Rows *rows, uint32_t first, uint32_t end) {
    uint32_t cell = rows_cell(carver, rows, first + random_below(&carver->random, end - first));
    unsigned upward = rows_upward(carver, rows, cell);
    if (upward)
        open_side(carver, cell, upward & (upward - 1) ? random_side(carver, upward) : first_side(upward));
}

INLINE void sidewinder(Carver *carver) {
    g_auto(Rows) rows = rows_new(carver->grid);
    uint32_t run = 0;
    for (uint32_t position = 1; position < carver->cell_count; position++) {
        uint32_t cell = rows_cell(carver, &rows, position);
        unsigned behind = rows_behind(carver, &rows, cell);
        if (behind && (!rows_upward(carver, &rows, cell) || random_bits(&carver->random, 1))) {
            open_side(carver, cell, first_side(behind));
        } else {
            close_run(carver, &rows, run, position);
            run = position;
        }
    }
    close_run(carver, &rows, run, carver->cell_count);
}

DEFINE_ALGORITHM(carve_sidewinder, sidewinder)
