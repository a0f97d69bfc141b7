#include "figure/marks.h"

#include "grid/stairs.h"

#define SHARE_OF_ROOM 0.9   /* the rest keeps a mark off the walls */
#define MOST_UNEVENNESS 1.2 /* of the largest mark to the smallest, where cells differ */

/* A start's letter stands outside, with its arrow. */
static bool stands_in_cell(const CellMark *mark) {
    return mark->role != CELL_START;
}

/* The width of the widest circle about the cell's centre that keeps within its sides, in cell widths. */
static double room_in(const Grid *grid, uint32_t cell) {
    Point center = grid_center(grid, cell);
    double radius = INFINITY;
    for (unsigned side = 0; side < grid_side_count(grid, cell); side++) {
        SidePlace middle = grid_side_place(grid, cell, side, 0.5);
        radius = fmin(radius, fabs(point_cross(middle.heading, point_minus(center, middle.point))));
    }
    return 2 * radius;
}

/* In a tube, it may cover the walls, since there is bare paper beyond them. */
double mark_width_in(const Maze *maze, const Look *look, const Metrics *metrics, uint32_t cell) {
    double room = fmin(room_in(maze->grid, cell), 1) * metrics->scale;
    if (grid_side_count(maze->grid, cell) != 4) /* symbols reach a little into the corners of a square */
        room *= 0.87;
    if (draws_tubes(maze, look))
        room *= 0.92;
    return fmax(room - metrics->wall, room / 4) * SHARE_OF_ROOM;
}

double marks_width(const Maze *maze, const Look *look, const Metrics *metrics) {
    double least = INFINITY;
    for (uint32_t i = 0; i < maze->mark_count; i++)
        if (stands_in_cell(&maze->marks[i]))
            least = fmin(least, mark_width_in(maze, look, metrics, maze->marks[i].cell));
    return isinf(least) ? 0 : least;
}

Symbol symbol_of_mark(const Maze *maze, const CellMark *mark) {
    bool leads_down = mark->role == CELL_STAIRS && grid_landing(maze->grid, mark->cell) < mark->cell;
    return (Symbol){mark->role, mark->label, leads_down};
}

void marks_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    for (uint32_t i = 0; i < maze->mark_count; i++) {
        const CellMark *mark = &maze->marks[i];
        if (!stands_in_cell(mark))
            continue;
        double width = fmin(mark_width_in(maze, look, metrics, mark->cell), metrics->mark * MOST_UNEVENNESS);
        symbol_draw(drawing, symbol_of_mark(maze, mark), look, cell_center(maze, metrics, mark->cell), width);
    }
}

double marks_label_size(const Maze *maze G_GNUC_UNUSED, const Look *look G_GNUC_UNUSED,
                        const Metrics *metrics) {
    /* One bold capital can be read in smaller type than a word can. */
    return metrics->mark > 0 ? metrics->mark * 0.75 : INFINITY;
}
