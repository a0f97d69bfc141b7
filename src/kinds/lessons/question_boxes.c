#include "kinds/lessons/question_boxes.h"

#include "kinds/lessons/labels.h"

#define ROUTE_TINT RGB(0xd8d8d8)

/* In cell widths. */
static const Size BOX = {0.6, 0.46};
static const Size ANSWER_ROOM = {0.3, 0.2};
static const LabelStyle QUESTION_STYLE = {.room = {0.6 * 0.86, 0.46 * 0.86}, .largest = 0.17};

static bool route_joins(const Maze *maze, uint32_t cell, uint32_t other) {
    for (uint32_t step = 1; step < maze->solution_length; step++) {
        uint32_t from = maze->solution[step - 1];
        uint32_t to = maze->solution[step];
        if ((from == cell && to == other) || (from == other && to == cell))
            return true;
    }
    return false;
}

static Paint link_paint(const Look *look, const Metrics *metrics, bool on_route) {
    if (!on_route)
        return outline_paint(look, metrics, NO_COLOR);
    return (Paint){ROLE_SOLUTION, .stroke = look_solution_color(look), .width = metrics->scale * 0.06};
}

/* The line from a box to the next, with its answer in the middle; or the short line out through a gate. */
static void draw_link(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                      uint32_t wall, double type) {
    const Grid *grid = maze->grid;
    uint32_t cell = wall_cell(wall);
    unsigned side = wall_side(wall);
    Point from = cell_center(maze, metrics, cell);
    Point door = point_times(grid_door(grid, cell, side).middle, metrics->scale);
    if (!(grid->sides[cell] & SIDE(side))) {
        drawing_add_line(drawing, from, point_between(from, door, 0.94),
                         link_paint(look, metrics, look->solved));
        return;
    }
    bool on_route = look->solved && route_joins(maze, cell, grid_next(grid, cell, side));
    drawing_add_line(drawing, from, point_between(from, door, 2), link_paint(look, metrics, on_route));

    Font font = label_font(look, type, on_route);
    const Text *text = label_typeset(look, maze->exit_labels[wall], font, ANSWER_ROOM.width * metrics->scale);
    Size size = text_size(text, font);
    Size plate = {fmax(size.width + type * 0.45, type * 1.6), size.height + type * 0.8};
    drawing_add_box(drawing, box_around(door, plate), type * 0.75,
                    outline_paint(look, metrics, on_route ? ROUTE_TINT : WHITE));
    label_draw(drawing, text, font, door);
}

static void draw_links(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    const Grid *grid = maze->grid;
    double type = label_size_to_fit(look, maze->exit_labels, wall_of(grid->cell_count, 0),
                                    size_times(ANSWER_ROOM, metrics->scale),
                                    fmin(LARGEST_LABEL_TYPE, metrics->scale * 0.13));
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        unsigned drawn_by_neighbours = grid->sides[cell] & (SIDE(NORTH) | SIDE(WEST));
        FOR_EACH_SIDE (side, maze_exits(maze, cell) & ~drawn_by_neighbours)
            draw_link(drawing, maze, look, metrics, wall_of(cell, side), type);
    }
}

static void draw_board(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    draw_links(drawing, maze, look, metrics);
    Paint paint = outline_paint(look, metrics, WHITE);
    paint.width = metrics->border;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        drawing_add_box(drawing,
                        box_around(cell_center(maze, metrics, cell), size_times(BOX, metrics->scale)),
                        metrics->scale * 0.06, paint);
    Path star = {0};
    path_star(&star, cell_center(maze, metrics, maze->finish.gate.cell), metrics->scale * 0.16);
    drawing_add_path(drawing, &star, (Paint){ROLE_MARKER, .fill = BLACK}, IDENTITY);
}

static void draw_questions(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    labels_draw(drawing, maze, look, metrics, &QUESTION_STYLE);
}

static double question_size(const Maze *maze, const Look *look, const Metrics *metrics) {
    return labels_size(maze, look, metrics, &QUESTION_STYLE);
}

const Artist QUESTION_BOXES_ARTIST = {.walls = draw_board,
                                      .labels = draw_questions,
                                      .label_size = question_size,
                                      .heaviest_line = heaviest_outline};
