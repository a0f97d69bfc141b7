#include "figure/walls.h"

#include "base/cancel.h"
#include "figure/photo_walls.h"
#include "figure/tubes.h"
#include "figure/wall_strokes.h"

/* The walls along the top of a row, each unbroken run as one line. */
static void trace_runs_across(const uint8_t *row, uint32_t columns, uint32_t y, Path *path) {
    uint32_t run_left = 0;
    for (uint32_t x = 0; x < columns; x++) {
        if (!(row[x] & SIDE(NORTH)))
            continue;
        if (run_left < x)
            path_segment(path, (Point){run_left, y}, (Point){x, y});
        run_left = x + 1;
    }
    if (run_left < columns)
        path_segment(path, (Point){run_left, y}, (Point){columns, y});
}

/* The inner walls of a rectangle as straight runs, in one pass down the rows. */
static void trace_runs(const Maze *maze, Path *path) {
    uint32_t columns = maze->grid->columns;
    uint32_t rows = maze->grid->rows;
    g_autofree uint32_t *run_top = g_new0(uint32_t, columns); /* by x: where its upright run began */
    for (uint32_t y = 0; y < rows; y++) {
        if (cancelled())
            return;
        const uint8_t *row = maze->open + (size_t)y * columns;
        for (uint32_t x = 1; x < columns; x++) {
            if (!(row[x] & SIDE(WEST)))
                continue;
            if (run_top[x] < y)
                path_segment(path, (Point){x, run_top[x]}, (Point){x, y});
            run_top[x] = y + 1;
        }
        if (y > 0)
            trace_runs_across(row, columns, y, path);
    }
    for (uint32_t x = 1; x < columns; x++)
        if (run_top[x] < rows)
            path_segment(path, (Point){x, run_top[x]}, (Point){x, rows});
}

static void add_unless_empty(Path *path, Point from, Point to) {
    if (point_distance(from, to) > 0)
        path_segment(path, from, to);
}

/* One side of a rectangle, clockwise from a corner cell, with a gap at each gate. Gives the cell at its end.
 */
static uint32_t trace_border_side(const Maze *maze, uint32_t cell, unsigned side, Path *path) {
    const Grid *grid = maze->grid;
    unsigned onward = (side + 1) % 4;
    Point from = grid_cell_corner(grid, cell, side);
    for (uint32_t step = 0; !cancelled_at(step); step++) {
        if (maze_exits(maze, cell) & SIDE(side)) {
            add_unless_empty(path, from, grid_cell_corner(grid, cell, side));
            from = grid_cell_corner(grid, cell, side + 1);
        }
        if (!(grid->sides[cell] & SIDE(onward)))
            break;
        cell = grid_next(grid, cell, onward);
    }
    add_unless_empty(path, from, grid_cell_corner(grid, cell, side + 1));
    return cell;
}

static void trace_border(const Maze *maze, Path *path) {
    uint32_t cell = 0;
    for (unsigned side = NORTH; side <= WEST; side++)
        cell = trace_border_side(maze, cell, side, path);
}

void walls_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    Color color = color_or(look->wall_color, look->as_answer ? ANSWER_GRAY : BLACK);
    bool rounded = look->style == STYLE_ROUNDED;
    bool tubes = draws_tubes(maze, look);
    Path inner = {0};
    Path border = {0};
    if (tubes) {
        tubes_trace(maze, &inner);
        tubes_trace_border(maze, &border);
    } else if (draws_photo(look)) {
        wall_strokes_trace(maze, WALLS_BORDER, false, &border);
    } else if (maze->grid->faces || rounded) {
        wall_strokes_trace(maze, WALLS_INNER, rounded, &inner);
        wall_strokes_trace(maze, WALLS_BORDER, rounded, &border);
    } else {
        trace_runs(maze, &inner);
        trace_border(maze, &border);
    }
    bool right_angled = TILINGS[maze->grid->kind].is_right_angled && !maze->grid->curves;
    Transform cells = transform_new(metrics->scale, (Point){0, 0});
    Paint paint = {ROLE_WALL, .stroke = color, .width = metrics->wall / metrics->scale,
                   .square = right_angled && !rounded && !tubes};
    if (draws_photo(look))
        photo_walls_draw(drawing, maze, look, metrics, paint);
    else
        drawing_add_path(drawing, &inner, paint, cells);
    paint.width = metrics->border / metrics->scale;
    drawing_add_path(drawing, &border, paint, cells);
}
