/* Open each cell either toward the row before or toward the cell before. */
#include "carve/rows.h"

INLINE void binary_tree(Carver *carver) {
    g_auto(Rows) rows = rows_new(carver->grid);
    for (EACH_UNTIL_CANCELLED(position, 1, carver->cell_count)) {
        uint32_t cell = rows_cell(carver, &rows, position);
        unsigned choices = rows_upward(carver, &rows, cell) | rows_behind(carver, &rows, cell);
        open_side(carver, cell, random_side(carver, choices));
    }
}

DEFINE_ALGORITHM(carve_binary_tree, binary_tree)
