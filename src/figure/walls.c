#include "figure/walls.h"

#include "grid/outline.h"

/* The inner walls of a rectangle as straight runs, in one pass down the rows. */
static void trace_runs(const Maze *maze, Path *path) {
    uint32_t columns = maze->grid->columns, rows = maze->grid->rows;
    g_autofree uint32_t *run_top = g_new0(uint32_t, columns);
    for (uint32_t y = 0; y <= rows; y++) {
        const uint8_t *row = maze->open + (size_t)y * columns;
        for (uint32_t x = 1; x < columns; x++) {
            if (y < rows && !(row[x] & SIDE(WEST)))
                continue;
            if (run_top[x] < y)
                path_segment(path, (Point){x, run_top[x]}, (Point){x, y});
            run_top[x] = y + 1;
        }
        for (uint32_t x = 0, run_left = 0; y > 0 && y < rows && x <= columns; x++) {
            if (x < columns && !(row[x] & SIDE(NORTH)))
                continue;
            if (run_left < x)
                path_segment(path, (Point){run_left, y}, (Point){x, y});
            run_left = x + 1;
        }
    }
}

/* Clockwise along each edge, lifting the pen at the gates. */
static void trace_frame(const Maze *maze, Path *path) {
    const Grid *grid = maze->grid;
    uint32_t cell = 0;
    for (unsigned side = NORTH; side <= WEST; side++) {
        Point from = grid_corner_point(grid, grid_corner(grid, cell, side));
        for (bool last = false; !last; cell = last ? cell : grid_next(grid, cell, (side + 1) % 4)) {
            last = !(grid->sides[cell] & SIDE((side + 1) % 4));
            bool gate = maze_exits(maze, cell) & SIDE(side);
            if (!gate && !last)
                continue;
            Point to = grid_corner_point(grid, grid_corner(grid, cell, side + !gate));
            if (point_distance(from, to) > 0)
                path_segment(path, from, to);
            from = grid_corner_point(grid, grid_corner(grid, cell, side + 1));
        }
    }
}

void walls_draw(Drawing *drawing, const Maze *maze, const Metrics *metrics, Color color) {
    Transform cells = transform_new(metrics->scale, (Point){0, 0});
    Paint paint = {ROLE_WALL, .stroke = color, .width = metrics->wall / metrics->scale, .square = true};
    Path path = {0};
    trace_runs(maze, &path);
    drawing_add_path(drawing, &path, paint, cells);
    paint.width = metrics->border / metrics->scale;
    trace_frame(maze, &path);
    drawing_add_path(drawing, &path, paint, cells);
}
