#include "figure/marks.h"

#include "figure/tubes.h"
#include "grid/stairs.h"

#define SHARE_OF_ROOM 0.9 /* the rest keeps a mark off the walls */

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

double marks_width(const Maze *maze, const Look *look, const Metrics *metrics) {
    const Grid *grid = maze->grid;
    double room = INFINITY;
    for (uint32_t i = 0; i < maze->mark_count; i++)
        if (stands_in_cell(&maze->marks[i]))
            room = fmin(room, room_in(grid, maze->marks[i].cell));
    if (isinf(room))
        return 0;
    room = fmin(room, 1);
    if (draws_tubes(maze, look))
        room = fmin(room, tube_width(grid, INFINITY) / SHARE_OF_ROOM);
    return fmax(room * metrics->scale - metrics->wall, room * metrics->scale / 4) * SHARE_OF_ROOM;
}

Symbol symbol_of_mark(const Maze *maze, const CellMark *mark) {
    bool leads_down = mark->role == CELL_STAIRS && grid_landing(maze->grid, mark->cell) < mark->cell;
    return (Symbol){mark->role, mark->label, leads_down};
}

void marks_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    for (const CellMark *mark = maze->marks; mark < maze->marks + maze->mark_count; mark++)
        if (stands_in_cell(mark))
            symbol_draw(drawing, symbol_of_mark(maze, mark), look, cell_center(maze, metrics, mark->cell),
                        metrics->mark);
}

double marks_label_size(const Maze *maze G_GNUC_UNUSED, const Look *look G_GNUC_UNUSED,
                        const Metrics *metrics) {
    /* One bold capital can be read in smaller type than a word can. */
    return metrics->mark > 0 ? metrics->mark * 0.75 : INFINITY;
}
