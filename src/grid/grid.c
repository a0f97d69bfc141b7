#include "grid/grid.h"

#include "base/tables.h"

Grid *grid_rectangle(uint32_t columns, uint32_t rows) {
    Grid *grid = g_atomic_rc_box_new(Grid);
    *grid = (Grid){
        .columns = columns,
        .rows = rows,
        .cell_count = columns * rows,
        .sides = table_new(uint8_t, (size_t)columns * rows),
        .steps = {[NORTH] = -(int32_t)columns, [EAST] = 1, [SOUTH] = (int32_t)columns, [WEST] = -1},
        .middle = rows / 2 * columns + columns / 2,
        .gate_count = 2 * (columns + rows),
        .bounds = {0, 0, columns, rows},
        .corridor = 1,
        .narrowest = 1,
    };
    memset(grid->sides, (int)all_sides(4), grid->cell_count);
    uint8_t *last_row = grid->sides + grid->cell_count - columns;
    for (uint32_t x = 0; x < columns; x++) {
        grid->sides[x] &= ~SIDE(NORTH);
        last_row[x] &= ~SIDE(SOUTH);
    }
    for (uint32_t first = 0; first < grid->cell_count; first += columns) {
        grid->sides[first] &= ~SIDE(WEST);
        grid->sides[first + columns - 1] &= ~SIDE(EAST);
    }
    return grid;
}

Grid *grid_branch(Grid *base) {
    Grid *grid = g_atomic_rc_box_dup(sizeof *base, base);
    grid->base = grid_ref(base);
    grid->sides = g_memdup2(base->sides, base->cell_count);
    grid->links = g_memdup2(base->links, base->cell_count * sizeof *base->links);
    return grid;
}

static void link_one_way(Grid *grid, uint32_t from, uint32_t to) {
    Links *links = &grid->links[wall_cell(from)];
    links->next[wall_side(from)] = wall_cell(to);
    links->back[wall_side(from)] = (uint8_t)wall_side(to);
}

void grid_link(Grid *grid, uint32_t one, uint32_t other) {
    link_one_way(grid, one, other);
    link_one_way(grid, other, one);
}

Grid *grid_ref(Grid *grid) {
    return g_atomic_rc_box_acquire(grid);
}

static void grid_clear(void *data) {
    Grid *grid = data;
    g_free(grid->sides);
    g_free(grid->links);
    if (grid->base) {
        grid_unref(grid->base);
        return;
    }
    g_free(grid->faces);
    g_free(grid->corners);
    g_free(grid->gates);
    g_free(grid->curves);
    g_free(grid->outline);
}

void grid_unref(Grid *grid) {
    if (grid)
        g_atomic_rc_box_release_full(grid, grid_clear);
}

Gate grid_gate(const Grid *grid, uint32_t index) {
    if (grid->gates)
        return grid->gates[index];
    /* A rectangle's gates are in the order top, bottom, left, right. */
    uint32_t columns = grid->columns;
    uint32_t rows = grid->rows;
    if (index < columns)
        return (Gate){index, NORTH, NORTH};
    index -= columns;
    if (index < columns)
        return (Gate){(rows - 1) * columns + index, SOUTH, SOUTH};
    index -= columns;
    if (index < rows)
        return (Gate){index * columns, WEST, WEST};
    index -= rows;
    return (Gate){index * columns + columns - 1, EAST, EAST};
}

uint32_t grid_cell_at(const Grid *grid, uint32_t column, uint32_t row) {
    if (!grid->faces)
        return column < grid->columns && row < grid->rows ? row * grid->columns + column : NO_CELL;
    /* Faces are in order of row, then column. */
    uint32_t low = 0;
    uint32_t high = grid->cell_count;
    while (low < high) {
        uint32_t cell = low + (high - low) / 2;
        const Face *face = &grid->faces[cell];
        if (face->row == row && face->column == column)
            return cell;
        if (face->row < row || (face->row == row && face->column < column))
            low = cell + 1;
        else
            high = cell;
    }
    return NO_CELL;
}

unsigned grid_border_sides(const Grid *grid, uint32_t cell) {
    if (!grid->faces)
        return all_sides(4) & ~grid->sides[cell];
    unsigned border = 0;
    for (unsigned side = 0; side < grid->faces[cell].side_count; side++)
        if (grid->links[cell].next[side] == NO_CELL)
            border |= SIDE(side);
    return border;
}
