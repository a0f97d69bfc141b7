/* Open each cell either toward the row before or toward the cell before. */
#include "carve/rows.h"

INLINE void binary_tree(Carver *carver) {
    g_auto(Rows) rows = rows_new(carver->grid);
    for (uint32_t position = 1; position < carver->cell_count; position++) {
        uint32_t cell = rows_cell(carver, &rows, position);
        open_side(carver, cell,
                  random_side(carver, rows_upward(carver, &rows, cell) | rows_behind(carver, &rows, cell)));
    }
}

DEFINE_ALGORITHM(carve_binary_tree, binary_tree)
