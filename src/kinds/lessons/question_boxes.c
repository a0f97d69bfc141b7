#include "kinds/lessons/question_boxes.h"

#include "kinds/lessons/labels.h"
#include "kinds/lessons/question_board.h"
#include "kinds/lessons/question_layout.h"
#include "maze/level.h"

#define ROUTE_TINT RGB(0xd8d8d8)

/* A label that needs type smaller than this share of the middle one's shrinks alone. */
#define LEAST_COMMON_SHARE 0.8
/* Long labels of a teacher's own bring the others down to this size at most. */
#define LEAST_COMMON_TYPE 14.0

/* In cell widths. */
static const Size LANE = {0.16, 0.125}; /* from the middle, where two arrows pass each other */
static const double ARROWHEAD = 0.07;

/* The type of a board's questions, or of its answers. */
typedef struct {
    Size room;
    double common, least;
} Type;

static int compare_sizes(const void *one, const void *other) {
    return (*(const double *)one > *(const double *)other) - (*(const double *)one < *(const double *)other);
}

static Type type_for(const Maze *maze, const Look *look, char *const *labels, size_t count, Size room,
                     double largest) {
    largest = fmin(largest, LARGEST_LABEL_TYPE);
    g_autofree double *sizes = g_new0(double, count);
    size_t used = 0;
    for (size_t i = 0; i < count; i++)
        if (labels[i] && *labels[i])
            sizes[used++] = label_size_to_fit(maze, look, labels + i, 1, room, largest);
    qsort(sizes, used, sizeof *sizes, compare_sizes);
    size_t first = 0;
    while (sizes[first] < LEAST_COMMON_SHARE * sizes[used / 2])
        first++;
    bool is_even = maze->recipe.topic_level > LEVEL_EASY;
    return (Type){room, is_even ? sizes[first] : fmax(sizes[first], fmin(largest, LEAST_COMMON_TYPE)),
                  sizes[0]};
}

static Type question_type(const Maze *maze, const Look *look, const Metrics *metrics) {
    return type_for(maze, look, maze->labels, maze->grid->cell_count,
                    size_times(question_layout(maze).question_room, metrics->corridor),
                    metrics->corridor * 0.17);
}

static Type answer_type(const Maze *maze, const Look *look, const Metrics *metrics) {
    QuestionLayout layout = question_layout(maze);
    /* On a small board, an answer takes more of its link in order to stay legible. */
    double legible =
        maze->recipe.revision > 0 ? fmax(layout.legible_type, look->least_type) : layout.legible_type;
    double largest = CLAMP(legible, metrics->scale * layout.usual_type, metrics->scale * 0.165);
    return type_for(maze, look, maze->exit_labels, wall_of(maze->grid->cell_count, 0),
                    size_times(layout.answer_room, metrics->scale), largest);
}

static Font font_for(const Maze *maze, const Look *look, Type type, char *label, bool bold) {
    double size = type.common;
    if (type.least < type.common)
        size =
            CLAMP(label_size_to_fit(maze, look, &label, 1, type.room, type.common), type.least, type.common);
    return label_font(look, size, bold);
}

static bool route_leads(const Maze *maze, uint32_t from, uint32_t to) {
    for (uint32_t step = 1; step < maze->solution_length; step++)
        if (maze->solution[step - 1] == from && maze->solution[step] == to)
            return true;
    return false;
}

static bool is_on_route(const Maze *maze, uint32_t cell) {
    for (uint32_t step = 0; step < maze->solution_length; step++)
        if (maze->solution[step] == cell)
            return true;
    return false;
}

static Paint link_paint(const Look *look, const Metrics *metrics, bool on_route) {
    if (!on_route)
        return outline_paint(look, metrics, NO_COLOR);
    return (Paint){ROLE_SOLUTION, .stroke = look_solution_color(look), .width = metrics->scale * 0.06};
}

/* What every link of a board is drawn with. */
typedef struct {
    Drawing *drawing;
    const Maze *maze;
    const Look *look;
    const Metrics *metrics;
    Type type;
    Size box; /* in cell widths */
} LinkPainter;

static void draw_answer(const LinkPainter *painter, uint32_t wall, Point center, bool on_route) {
    char *label = painter->maze->exit_labels[wall];
    Font font = font_for(painter->maze, painter->look, painter->type, label, on_route);
    Label answer = label_of(painter->maze, label);
    Size room = size_times(painter->type.room, label_has_picture(answer) ? 0.85 : 1);
    g_autoptr(Drawing) set = label_set(answer, painter->look, font, room);
    Size size = set->size;
    Size plate = {fmax(size.width + font.size * 0.45, font.size * 1.6), size.height + font.size * 0.8};
    drawing_add_box(painter->drawing, box_around(center, plate), font.size * 0.75,
                    outline_paint(painter->look, painter->metrics, on_route ? ROUTE_TINT : WHITE));
    label_place(painter->drawing, set, center);
}

/* The short line out through a gate. */
static void draw_gate(const LinkPainter *painter, uint32_t cell, unsigned side) {
    Point from = cell_center(painter->maze, painter->metrics, cell);
    Point door = point_times(grid_door(painter->maze->grid, cell, side).middle, painter->metrics->scale);
    drawing_add_line(painter->drawing, from, point_between(from, door, 0.94),
                     link_paint(painter->look, painter->metrics, painter->look->solved));
}

/* The line from a box to the next, with its answer in the middle. */
static void draw_shared_link(const LinkPainter *painter, uint32_t cell, unsigned side) {
    const Maze *maze = painter->maze;
    uint32_t next = grid_next(maze->grid, cell, side);
    Point from = cell_center(maze, painter->metrics, cell);
    Point to = cell_center(maze, painter->metrics, next);
    bool on_route = painter->look->solved && (route_leads(maze, cell, next) || route_leads(maze, next, cell));
    drawing_add_line(painter->drawing, from, to, link_paint(painter->look, painter->metrics, on_route));
    draw_answer(painter, wall_of(cell, side), point_between(from, to, 0.5), on_route);
}

static Point moved(Point point, Point direction, double distance) {
    return (Point){point.x + direction.x * distance, point.y + direction.y * distance};
}

static void draw_arrow(const LinkPainter *painter, uint32_t cell, unsigned side) {
    const Maze *maze = painter->maze;
    double scale = painter->metrics->scale;
    uint32_t wall = wall_of(cell, side);
    uint32_t next = grid_next(maze->grid, cell, side);
    Point from = cell_center(maze, painter->metrics, cell);
    Point to = cell_center(maze, painter->metrics, next);
    Point ahead = {to.x - from.x, to.y - from.y}; /* a cell long */
    Point aside = {-ahead.y, ahead.x};
    bool is_level = side == EAST || side == WEST;
    if (maze->exit_labels[grid_opposite(maze->grid, wall)])
        from = moved(from, aside, is_level ? LANE.height : LANE.width);
    Point tip = moved(from, ahead, 1 - (is_level ? painter->box.width : painter->box.height) / 2);
    Point neck = moved(tip, ahead, -ARROWHEAD);

    bool on_route = painter->look->solved && route_leads(maze, cell, next);
    Paint paint = link_paint(painter->look, painter->metrics, on_route);
    paint.width = fmin(paint.width, scale * ARROWHEAD / 2);
    drawing_add_line(painter->drawing, from, neck, paint);
    Path head = {0};
    path_move(&head, tip);
    path_line(&head, moved(neck, aside, ARROWHEAD * 0.6));
    path_line(&head, moved(neck, aside, -ARROWHEAD * 0.6));
    path_close(&head);
    drawing_add_path(painter->drawing, &head, (Paint){paint.role, .fill = paint.stroke}, IDENTITY);
    draw_answer(painter, wall, moved(from, ahead, 0.5 - ARROWHEAD / 2), on_route);
}

static void draw_links(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    LinkPainter painter = {
        drawing, maze, look, metrics, answer_type(maze, look, metrics), question_layout(maze).box};
    bool is_one_way = question_board_is_one_way(maze);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        FOR_EACH_SIDE (side, maze_exits(maze, cell)) {
            if (!(maze->grid->sides[cell] & SIDE(side)))
                draw_gate(&painter, cell, side);
            else if (is_one_way && maze->exit_labels[wall_of(cell, side)])
                draw_arrow(&painter, cell, side);
            else if (!is_one_way && (side == EAST || side == SOUTH))
                draw_shared_link(&painter, cell, side);
        }
}

/* A clock can be larger without a box round it; but an arrow must have a box to point at. */
static bool is_own_frame(const Maze *maze, uint32_t cell) {
    return g_str_has_prefix(maze->labels[cell], "clock:") &&
           label_has_picture(label_of(maze, maze->labels[cell])) && !question_board_is_one_way(maze);
}

static void draw_board(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    draw_links(drawing, maze, look, metrics);
    Paint paint = outline_paint(look, metrics, WHITE);
    paint.width = metrics->border;
    Size box = size_times(question_layout(maze).box, metrics->scale);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (!is_own_frame(maze, cell))
            drawing_add_box(drawing, box_around(cell_center(maze, metrics, cell), box), metrics->scale * 0.06,
                            paint);
    Path star = {0};
    path_star(&star, cell_center(maze, metrics, maze->finish.gate.cell), metrics->scale * 0.16);
    drawing_add_path(drawing, &star, (Paint){ROLE_MARKER, .fill = BLACK}, IDENTITY);
}

static void draw_questions(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    Type type = question_type(maze, look, metrics);
    Size box = size_times(question_layout(maze).box, metrics->scale);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        char *label = maze->labels[cell];
        if (!*label)
            continue;
        Font font = font_for(maze, look, type, label, look->solved && is_on_route(maze, cell));
        g_autoptr(Drawing) set =
            label_set(label_of(maze, label), look, font, is_own_frame(maze, cell) ? box : type.room);
        label_place(drawing, set, cell_center(maze, metrics, cell));
    }
}

static double question_size(const Maze *maze, const Look *look, const Metrics *metrics) {
    double least = question_type(maze, look, metrics).least;
    /* A sum's answer is short, but a teacher's own may be longer than its question. */
    return maze->recipe.material ? fmin(least, answer_type(maze, look, metrics).least) : least;
}

static Point box_corner(const Maze *maze) {
    Size box = question_layout(maze).box;
    double reach = is_own_frame(maze, maze->start.gate.cell) ? 0.45 : 0.5; /* a round face has no corner */
    return (Point){box.width * reach, -box.height * reach};
}

const Artist QUESTION_BOXES_ARTIST = {.walls = draw_board,
                                      .labels = draw_questions,
                                      .label_size = question_size,
                                      .clear_spot = box_corner,
                                      .heaviest_line = heaviest_outline};
