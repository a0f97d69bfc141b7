#include "figure/labels.h"

#include "figure/solution.h"
#include "grid/outline.h"

#define TINT RGB(0xd8d8d8)
#define LARGEST_TYPE 36.0

/* In cell widths. */
static const Size QUESTION_BOX = {0.6, 0.46}, EXIT_ROOM = {0.3, 0.2};

static Font label_font(const Look *look, double size, bool bold) {
    return (Font){look->font.family, size, bold, .leading = 1.15};
}

/* Long labels wrap, so this tries sizes and does not just divide. */
static double size_to_fit(const Look *look, char *const *labels, size_t count, Size room, double size) {
    for (size_t i = 0; i < count; i++)
        while (labels[i] && *labels[i] && size > 1) {
            Font font = label_font(look, size, true);
            const Text *text = typeset(look->typesetter, labels[i], font,
                                       strlen(labels[i]) > 12 ? room.width : 0, ALIGN_CENTER);
            if (!text->splits_a_word && text_size(text, font).width <= room.width &&
                text_size(text, font).height + size * 0.35 <= room.height)
                break;
            size *= 0.94;
        }
    return size;
}

static Size scaled(Size size, double scale) {
    return (Size){size.width * scale, size.height * scale};
}

static Size cell_room(const Maze *maze, const Metrics *metrics) {
    return maze->exit_labels ? scaled(QUESTION_BOX, metrics->scale * 0.86)
                             : scaled((Size){0.78, 0.74}, metrics->corridor);
}

double label_size(const Maze *maze, const Look *look, const Metrics *metrics) {
    double largest = metrics->corridor * (maze->exit_labels ? 0.17 : maze->blanks ? 0.55 : 0.42);
    return size_to_fit(look, maze->labels, maze->grid->cell_count, cell_room(maze, metrics),
                       fmin(largest, LARGEST_TYPE));
}

static const Text *set_label(const Look *look, const char *label, Font font, double width) {
    return typeset(look->typesetter, label, font, strlen(label) > 12 ? width : 0, ALIGN_CENTER);
}

static void draw_label(Drawing *drawing, const Text *text, Font font, Point center) {
    drawing_add_text(drawing, text, font, (Paint){.fill = BLACK},
                     (Point){center.x, center.y - text_size(text, font).height / 2}, ALIGN_CENTER);
}

static Paint outline_paint(const Look *look, const Metrics *metrics, Color fill) {
    return (Paint){ROLE_WALL, fill, color_or(look->wall_color, BLACK), metrics->wall};
}

/* In a key, each label on the route is bold and has a ring of its own, which the line does not cross. */
void letters_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    g_autofree bool *on_route = g_new0(bool, maze->grid->cell_count);
    for (uint32_t step = 0; look->solved && step < maze->solution_length; step++)
        on_route[maze->solution[step]] = true;
    double size = label_size(maze, look, metrics), width = cell_room(maze, metrics).width;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        if (!*maze->labels[cell])
            continue;
        Font font = label_font(look, size, on_route[cell]);
        const Text *text = set_label(look, maze->labels[cell], font, width);
        Point center = point_times(grid_center(maze->grid, cell), metrics->scale);
        Size ring = {text_size(text, font).width + 0.45 * size, text_size(text, font).height + 0.7 * size};
        ring.width = fmax(ring.width, ring.height);
        if (on_route[cell] && !maze->exit_labels)
            drawing_add_box(drawing, box_around(center, ring), size * 0.7,
                            (Paint){ROLE_SOLUTION, WHITE, color_or(look->solution_color, SOLUTION_RED),
                                    fmax(0.75, metrics->wall)});
        draw_label(drawing, text, font, center);
    }
}

static bool is_on_route(const Maze *maze, uint32_t cell, uint32_t next) {
    for (uint32_t step = 1; step < maze->solution_length; step++)
        if (MIN(maze->solution[step - 1], maze->solution[step]) == cell &&
            MAX(maze->solution[step - 1], maze->solution[step]) == next)
            return true;
    return false;
}

static void draw_links(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    const Grid *grid = maze->grid;
    Size room = scaled(EXIT_ROOM, metrics->scale);
    double size = size_to_fit(look, maze->exit_labels, (size_t)grid->cell_count * MOST_SIDES, room,
                              fmin(LARGEST_TYPE, metrics->scale * 0.13));
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, maze_exits(maze, cell) & ~(grid->sides[cell] & (SIDE(NORTH) | SIDE(WEST)))) {
            bool is_gate = !(grid->sides[cell] & SIDE(side));
            bool lit = look->solved && (is_gate || is_on_route(maze, cell, grid_next(grid, cell, side)));
            Point from = point_times(grid_center(grid, cell), metrics->scale),
                  door = point_times(grid_door(grid, cell, side).middle, metrics->scale);
            Paint paint = lit ? (Paint){ROLE_SOLUTION, .stroke = color_or(look->solution_color, SOLUTION_RED),
                                        .width = metrics->scale * 0.06}
                              : outline_paint(look, metrics, NO_COLOR);
            drawing_add_line(drawing, from, point_between(from, door, is_gate ? 0.94 : 2), paint);
            if (is_gate)
                continue;
            Font font = label_font(look, size, lit);
            const Text *text = set_label(look, maze->exit_labels[wall_of(cell, side)], font, room.width);
            Size pill = {fmax(text_size(text, font).width + size * 0.45, size * 1.6),
                         text_size(text, font).height + size * 0.8};
            drawing_add_box(drawing, box_around(door, pill), size * 0.75,
                            outline_paint(look, metrics, lit ? TINT : WHITE));
            draw_label(drawing, text, font, door);
        }
}

static void draw_boxes(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    Paint paint = outline_paint(look, metrics, WHITE);
    paint.width = metrics->border;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        drawing_add_box(drawing,
                        box_around(point_times(grid_center(maze->grid, cell), metrics->scale),
                                   scaled(QUESTION_BOX, metrics->scale)),
                        metrics->scale * 0.06, paint);
    Path star = {0};
    path_star(&star, point_times(grid_center(maze->grid, maze->finish.gate.cell), metrics->scale),
              metrics->scale * 0.16);
    drawing_add_path(drawing, &star, (Paint){ROLE_MARKER, .fill = BLACK}, IDENTITY);
}

/* Tiles with gaps between, so that nobody takes their edges for walls. */
static void draw_tiles(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    Path tiles = {0};
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        path_box(&tiles,
                 box_around(point_times(grid_center(maze->grid, cell), metrics->scale),
                            scaled((Size){0.9, 0.9}, metrics->scale)),
                 metrics->scale * 0.12);
    drawing_add_path(drawing, &tiles, outline_paint(look, metrics, NO_COLOR), IDENTITY);
}

void lesson_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    if (maze->exit_labels) {
        draw_links(drawing, maze, look, metrics);
        draw_boxes(drawing, maze, look, metrics);
    } else {
        draw_tiles(drawing, maze, look, metrics);
        if (look->solved)
            solution_draw(drawing, maze, look, metrics, color_or(look->solution_color, SOLUTION_RED));
    }
    letters_draw(drawing, maze, look, metrics);
}
