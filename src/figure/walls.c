#include "figure/walls.h"

#include "figure/tubes.h"
#include "figure/wall_strokes.h"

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

void walls_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics, Color color) {
    bool rounded = look->style == STYLE_ROUNDED, tubes = draws_tubes(maze, look);
    Path inner = {0}, border = {0};
    if (tubes) {
        tubes_trace(maze, &inner);
    } else if (maze->grid->faces || rounded) {
        wall_strokes_trace(maze, WALLS_INNER, rounded, &inner);
        wall_strokes_trace(maze, WALLS_BORDER, rounded, &border);
    } else {
        trace_runs(maze, &inner);
        trace_frame(maze, &border);
    }
    if (tubes && maze->grid->curves) {
        wall_strokes_trace(maze, WALLS_BORDER, false, &border);
        tubes_trace_gate(maze, &maze->start, &border);
        tubes_trace_gate(maze, &maze->finish, &border);
    }
    bool right_angled =
        (maze->grid->kind == GRID_SQUARE || maze->grid->kind == GRID_BRICK) && !maze->grid->curves;
    Transform cells = transform_new(metrics->scale, (Point){0, 0});
    Paint paint = {ROLE_WALL, .stroke = color, .width = metrics->wall / metrics->scale,
                   .square = right_angled && !rounded && !tubes};
    drawing_add_path(drawing, &inner, paint, cells);
    paint.width = metrics->border / metrics->scale;
    drawing_add_path(drawing, &border, paint, cells);
}
