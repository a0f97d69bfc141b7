#include "carve/rows.h"

/* Breadth-first from the `count` cells in `queue`, whose distance is 0; all others' is NO_CELL. */
static void spread(const Grid *grid, uint32_t *queue, uint32_t count, uint32_t *distance) {
    for (uint32_t head = 0; head < count; head++)
        FOR_EACH_SIDE (side, grid->sides[queue[head]]) {
            uint32_t next = grid_next(grid, queue[head], side);
            if (distance[next] == NO_CELL) {
                distance[next] = distance[queue[head]] + 1;
                queue[count++] = next;
            }
        }
}

static uint32_t top_corner(const Grid *grid, int sign) {
    uint32_t best = 0;
    for (uint32_t cell = 1; cell < grid->cell_count; cell++) {
        Spot spot = grid_spot(grid, cell), other = grid_spot(grid, best);
        if (sign * spot.x - 2 * spot.y > sign * other.x - 2 * other.y)
            best = cell;
    }
    return best;
}

/* Puts the first row in `order`: the highest of the shortest ways between the top corners. */
static uint32_t find_first_row(const Grid *grid, uint32_t *order, uint32_t *distance) {
    uint32_t last = grid->round ? grid->middle : top_corner(grid, 1), count = 1;
    memset(distance, 0xff, grid->cell_count * sizeof *distance);
    distance[order[0] = last] = 0;
    spread(grid, order, 1, distance);
    for (uint32_t cell = order[0] = grid->round ? last : top_corner(grid, -1); cell != last;
         order[count++] = cell) {
        uint32_t highest = NO_CELL;
        FOR_EACH_SIDE (side, grid->sides[cell])
            if (distance[grid_next(grid, cell, side)] < distance[cell])
                highest = MIN(highest, grid_next(grid, cell, side));
        cell = highest;
    }
    return count;
}

/* Lays down `cell`, then follows its row for as long as there is a neighbour not yet laid down. */
static uint32_t lay_chain(const Grid *grid, Rows *rows, bool *laid, uint32_t cell, uint32_t position) {
    while (cell != NO_CELL) {
        laid[rows->order[position++] = cell] = true;
        uint32_t following = NO_CELL;
        FOR_EACH_SIDE (side, grid->sides[cell]) {
            uint32_t next = grid_next(grid, cell, side);
            if (rows->row[next] < rows->row[cell])
                rows->upward[cell] |= SIDE(side);
            else if (rows->row[next] == rows->row[cell] && !laid[next])
                following = MIN(following, next);
        }
        if (following != NO_CELL)
            rows->behind[following] = SIDE(grid_side_to(grid, following, grid->sides[following], cell));
        cell = following;
    }
    return position;
}

Rows rows_new(const Grid *grid) {
    if (!grid->links)
        return (Rows){0};
    uint32_t count = grid->cell_count;
    Rows rows = {g_new(uint32_t, count), g_new(uint32_t, count), g_malloc0(count), g_malloc0(count)};
    g_autofree uint32_t *queue = g_new(uint32_t, count);
    uint32_t first_row = find_first_row(grid, queue, rows.row);
    memset(rows.row, 0xff, count * sizeof *rows.row);
    for (uint32_t i = 0; i < first_row; i++)
        rows.row[queue[i]] = 0;
    spread(grid, queue, first_row, rows.row);
    g_autofree bool *laid = g_new0(bool, count);
    for (uint32_t i = 0, position = 0; i < count; i++)
        if (!laid[queue[i]])
            position = lay_chain(grid, &rows, laid, queue[i], position);
    return rows;
}

void rows_clear(Rows *rows) {
    g_free(rows->order);
    g_free(rows->row);
    g_free(rows->upward);
    g_free(rows->behind);
}
