#include "carve/rows.h"

/* Breadth-first from the `count` cells in `queue`, which ends with every cell in it, nearest first. */
static void measure_distances(const Grid *grid, uint32_t *queue, uint32_t count, uint32_t *distance) {
    fill_with_no_cell(distance, grid->cell_count);
    for (uint32_t i = 0; i < count; i++)
        distance[queue[i]] = 0;
    const Links *links = grid->links;
    for (EACH_UNTIL_CANCELLED(head, 0, grid->cell_count)) {
        uint32_t cell = queue[head];
        FOR_EACH_SIDE (side, grid->sides[cell]) {
            uint32_t next = links[cell].next[side];
            if (distance[next] == NO_CELL) {
                distance[next] = distance[cell] + 1;
                queue[count++] = next;
            }
        }
    }
}

enum { LEFTWARD = -1, RIGHTWARD = 1 };

/* The cell that is farthest up and to one side. Height counts double. */
static uint32_t top_corner(const Grid *grid, int direction) {
    uint32_t best = 0;
    int64_t best_reach = INT64_MIN;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        Spot spot = grid_spot(grid, cell);
        int64_t reach = direction * spot.x - 2 * spot.y;
        if (reach > best_reach) {
            best = cell;
            best_reach = reach;
        }
    }
    return best;
}

/* Of the neighbours that are nearer by `distance`, the highest: cells are numbered from the top. */
static uint32_t highest_step_nearer(const Grid *grid, uint32_t cell, const uint32_t *distance) {
    uint32_t highest = NO_CELL;
    FOR_EACH_SIDE (side, grid->sides[cell]) {
        uint32_t next = grid_next(grid, cell, side);
        if (distance[next] < distance[cell])
            highest = MIN(highest, next);
    }
    return highest;
}

/* Lists the first row in `cells`, and gives its length. It is the highest of the shortest ways between the
 * top corners. `distance` is room to work in. */
static uint32_t find_first_row(const Grid *grid, uint32_t *cells, uint32_t *distance) {
    if (grid->round) {
        cells[0] = grid->middle;
        return 1;
    }
    uint32_t last = top_corner(grid, RIGHTWARD);
    cells[0] = last;
    measure_distances(grid, cells, 1, distance);
    if (cancelled())
        return 0;
    uint32_t count = 0;
    for (uint32_t cell = top_corner(grid, LEFTWARD); cell != last;
         cell = highest_step_nearer(grid, cell, distance))
        cells[count++] = cell;
    cells[count++] = last;
    return count;
}

/* Puts `cell` in the order at `position`, then follows its row for as long as there is a neighbour not yet
 * placed. Gives the next free position. */
static uint32_t place_run(const Grid *grid, Rows *rows, bool *is_placed, uint32_t cell, uint32_t position) {
    while (cell != NO_CELL) {
        rows->order[position++] = cell;
        is_placed[cell] = true;
        uint32_t following = NO_CELL;
        FOR_EACH_SIDE (side, grid->sides[cell]) {
            uint32_t next = grid_next(grid, cell, side);
            if (rows->row[next] < rows->row[cell])
                rows->upward[cell] |= SIDE(side);
            else if (rows->row[next] == rows->row[cell] && !is_placed[next])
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
    Rows rows = {
        .order = g_new(uint32_t, count),
        .row = g_new(uint32_t, count),
        .upward = g_malloc0(count),
        .behind = g_malloc0(count),
    };
    g_autofree uint32_t *nearest_first = g_new(uint32_t, count);
    uint32_t first_row_length = find_first_row(grid, nearest_first, rows.row);
    measure_distances(grid, nearest_first, first_row_length, rows.row);
    g_autofree bool *is_placed = g_new0(bool, count);
    uint32_t position = 0;
    for (EACH_UNTIL_CANCELLED(i, 0, count))
        if (!is_placed[nearest_first[i]])
            position = place_run(grid, &rows, is_placed, nearest_first[i], position);
    return rows;
}

void rows_clear(Rows *rows) {
    g_free(rows->order);
    g_free(rows->row);
    g_free(rows->upward);
    g_free(rows->behind);
}
