#include "figure/floor.h"

#include "grid/outline.h"

/* Gives how many cells it has drawn: on a rectangle, all of one shade that follow in the row. */
static uint32_t trace_cells(const Grid *grid, const uint8_t *shades, uint32_t first, Path *path) {
    if (grid->faces) {
        grid_trace_cell(grid, first, path);
        return 1;
    }
    uint32_t column = grid_column(grid, first), row = grid_row(grid, first), count = 1;
    while (column + count < grid->columns && shades[first + count] == shades[first])
        count++;
    double right = column + count == grid->columns ? grid->bounds.right : column + count;
    path_box(path, (Box){column, row, right, row + 1 == grid->rows ? grid->bounds.bottom : row + 1}, 0);
    return count;
}

void floor_draw(Drawing *drawing, const Maze *maze, const Metrics *metrics, const Floor *floor) {
    g_autofree Path *paths = g_new0(Path, floor->color_count);
    for (uint32_t cell = 0; cell < maze->grid->cell_count;)
        cell += trace_cells(maze->grid, floor->shades, cell, &paths[floor->shades[cell]]);
    for (int shade = 0; shade < floor->color_count; shade++) {
        Paint paint = {ROLE_FLOOR, .fill = floor->colors[shade]};
        if (floor->overlaps) {
            paint.stroke = paint.fill;
            paint.width = fmin(metrics->wall, 1) / metrics->scale;
        }
        drawing_add_path(drawing, &paths[shade], paint, transform_new(metrics->scale, (Point){0, 0}));
    }
}
