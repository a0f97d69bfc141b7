#include "figure/floor.h"

#include "base/cancel.h"
#include "figure/tubes.h"
#include "maze/search.h"

/* On a rectangle: a cell, and those of its shade that follow it in its row, as one box. Gives their number.
 */
static uint32_t trace_run(const Grid *grid, const uint8_t *shades, uint32_t first, Path *path) {
    uint32_t column = grid_column(grid, first);
    uint32_t row = grid_row(grid, first);
    uint32_t count = 1;
    while (column + count < grid->columns && shades[first + count] == shades[first])
        count++;
    /* The bounds may lie beyond the last column and row. */
    double right = column + count == grid->columns ? grid->bounds.right : column + count;
    double bottom = row + 1 == grid->rows ? grid->bounds.bottom : row + 1;
    path_box(path, (Box){column, row, right, bottom}, 0);
    return count;
}

/* Adds each cell to the path for its shade. */
static void trace_cells(const Maze *maze, bool tubes, const uint8_t *shades, Path *paths) {
    enum { SHAPES_PER_ASK = 1024 }; /* a cell beside a tunnel is too slow for cancelled_at */
    uint32_t cell = 0;
    for (uint32_t shapes = 0; cell < maze->grid->cell_count; shapes++) {
        if (shapes % SHAPES_PER_ASK == 0 && cancelled())
            return;
        Path *path = &paths[shades[cell]];
        uint32_t traced = 1;
        if (tubes)
            tubes_trace_floor(maze, cell, path);
        else if (maze->grid->faces)
            grid_trace_cell(maze->grid, cell, path);
        else
            traced = trace_run(maze->grid, shades, cell, path);
        cell += traced;
    }
}

static void draw_shades(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                        const Floor *floor) {
    g_autofree Path *paths = g_new0(Path, floor->color_count);
    trace_cells(maze, draws_tubes(maze, look), floor->shades, paths);
    for (int shade = 0; shade < floor->color_count; shade++) {
        Paint paint = {ROLE_FLOOR, .fill = floor->colors[shade]};
        if (floor->overlaps) {
            paint.stroke = paint.fill;
            paint.width = fmin(metrics->wall, 1) / metrics->scale;
        }
        drawing_add_path(drawing, &paths[shade], paint, transform_new(metrics->scale, (Point){0, 0}));
    }
}

/* Each cell by how far it is from the start. */
static void draw_heatmap(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    /* Light enough throughout for the walls and the solution to show. */
    static const uint32_t STOPS[] = {0xfff2a8, 0xffc77d, 0xff9e9e, 0xd9a3e8, 0x93b8f5, 0x7fdcd0};
    enum { SHADES_PER_STOP = 10, SHADES = (G_N_ELEMENTS(STOPS) - 1) * SHADES_PER_STOP };
    Color colors[SHADES];
    for (int shade = 0; shade < SHADES; shade++) {
        int stop = shade / SHADES_PER_STOP;
        double share = (double)(shade % SHADES_PER_STOP) / SHADES_PER_STOP;
        colors[shade] = color_mix(RGB(STOPS[stop]), RGB(STOPS[stop + 1]), share);
    }
    const Grid *grid = maze->grid;
    uint32_t start = maze_has_ends(maze) ? maze->start.gate.cell : grid->middle;
    g_autofree uint32_t *distance = distances_from(grid, maze->open, start);
    if (cancelled())
        return;
    uint64_t farthest = 0;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        farthest = MAX(farthest, distance[cell]);
    g_autofree uint8_t *shades = g_malloc(grid->cell_count);
    for (uint32_t cell = 0; cell < grid->cell_count && !cancelled_at(cell); cell++)
        shades[cell] = (uint8_t)((uint64_t)distance[cell] * SHADES / (farthest + 1));
    if (!cancelled())
        draw_shades(drawing, maze, look, metrics, &(Floor){shades, colors, SHADES, .overlaps = true});
}

void floor_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    if (look->floor)
        draw_shades(drawing, maze, look, metrics, look->floor);
    else if (look->style == STYLE_HEATMAP)
        draw_heatmap(drawing, maze, look, metrics);
}
