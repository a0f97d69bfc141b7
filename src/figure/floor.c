#include "figure/floor.h"

#include "figure/tubes.h"
#include "maze/search.h"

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

void floor_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                const Floor *floor) {
    g_autofree Path *paths = g_new0(Path, floor->color_count);
    for (uint32_t cell = 0; cell < maze->grid->cell_count;)
        if (draws_tubes(maze, look)) {
            tubes_trace_floor(maze, cell, &paths[floor->shades[cell]]);
            cell++;
        } else {
            cell += trace_cells(maze->grid, floor->shades, cell, &paths[floor->shades[cell]]);
        }
    for (int shade = 0; shade < floor->color_count; shade++) {
        Paint paint = {ROLE_FLOOR, .fill = floor->colors[shade]};
        if (floor->overlaps) {
            paint.stroke = paint.fill;
            paint.width = fmin(metrics->wall, 1) / metrics->scale;
        }
        drawing_add_path(drawing, &paths[shade], paint, transform_new(metrics->scale, (Point){0, 0}));
    }
}

void heatmap_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    /* Light enough throughout for the walls and the solution to show. */
    static const uint32_t STOPS[] = {0xfff2a8, 0xffc77d, 0xff9e9e, 0xd9a3e8, 0x93b8f5, 0x7fdcd0};
    enum { SHADES_A_STOP = 10, SHADES = (G_N_ELEMENTS(STOPS) - 1) * SHADES_A_STOP };
    Color colors[SHADES];
    for (int i = 0; i < SHADES; i++)
        colors[i] = color_mix(RGB(STOPS[i / SHADES_A_STOP]), RGB(STOPS[i / SHADES_A_STOP + 1]),
                              (double)(i % SHADES_A_STOP) / SHADES_A_STOP);
    const Grid *grid = maze->grid;
    g_autofree uint32_t *distance =
        distances_from(grid, maze->open, maze_has_ends(maze) ? maze->start.gate.cell : grid->middle);
    g_autofree uint8_t *shades = g_malloc(grid->cell_count);
    uint64_t farthest = 0;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        farthest = MAX(farthest, distance[cell]);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        shades[cell] = (uint8_t)((uint64_t)distance[cell] * SHADES / (farthest + 1));
    floor_draw(drawing, maze, look, metrics, &(Floor){shades, colors, SHADES, .overlaps = true});
}
