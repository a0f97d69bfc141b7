#include "figure/markers.h"

bool markers_stand_outside(const Look *look) {
    return look->markers == MARKERS_ARROWS || look->markers == MARKERS_LABELS;
}

Door end_door(const Maze *maze, const End *end) {
    Door door = grid_door(maze->grid, end->gate.cell, end->gate.side);
    if (maze->recipe.grid == GRID_BLOCK && end->gate.side == EAST) /* the frame may be a block further out */
        door.middle.x = maze->grid->bounds.right;
    if (maze->recipe.grid == GRID_BLOCK && end->gate.side == SOUTH)
        door.middle.y = maze->grid->bounds.bottom;
    return door;
}

static Paint marker_paint(const Look *look) {
    return (Paint){ROLE_MARKER, .fill = color_or(look->marker_color, color_or(look->wall_color, BLACK))};
}

static void draw_arrow(Drawing *drawing, const Look *look, Point center, Point heading, double length) {
    static const Point OUTLINE[] = {{0.5, 0},      {-0.04, 0.4},   {-0.04, 0.14}, {-0.5, 0.14},
                                    {-0.5, -0.14}, {-0.04, -0.14}, {-0.04, -0.4}};
    Path path = {0};
    path_polyline(&path, OUTLINE, G_N_ELEMENTS(OUTLINE), 0, true);
    drawing_add_path(drawing, &path, marker_paint(look), (Transform){point_times(heading, length), center});
}

/* Beside the arrow where the edge is level, and otherwise beyond it. */
static void draw_word(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                      const char *word, Point arrow, Point outward) {
    Font font = look->font;
    font.size = fmax(font.size, metrics->marker * 0.62);
    const Text *text = typeset(look->typesetter, word, font, 0, ALIGN_LEFT);
    Size size = text_size(text, font);
    Point center;
    if (fabs(outward.x) < 1e-6 && !maze->grid->links) {
        double inward = arrow.x < box_center(maze->grid->bounds).x * metrics->scale ? 1 : -1;
        center = (Point){arrow.x + inward * (metrics->marker * 0.75 + size.width / 2),
                         arrow.y + outward.y * fmax(0, size.height * 0.8 - metrics->marker / 2)};
    } else {
        double half_extent = fabs(outward.x) * size.width / 2 + fabs(outward.y) * size.height * 0.7;
        center = point_step(arrow, outward, metrics->marker * 0.7 + half_extent);
    }
    drawing_add_text(drawing, text, font, marker_paint(look), (Point){center.x, center.y - size.height / 2},
                     ALIGN_CENTER);
}

/* A disc for the start and a star for the finish. */
static void draw_spot(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                      const End *end) {
    Point center = point_times(grid_center(maze->grid, end->gate.cell), metrics->scale);
    double room = fmax(metrics->corridor - metrics->border, metrics->corridor / 4) / 2;
    Path path = {0};
    if (end == &maze->finish)
        path_star(&path, center, room * 0.86);
    else
        path_circle(&path, center, room * 0.6);
    drawing_add_path(drawing, &path, marker_paint(look), IDENTITY);
}

static void draw_marker(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                        const End *end) {
    bool is_start = end == &maze->start;
    if (!end->has_gate || !markers_stand_outside(look)) {
        draw_spot(drawing, maze, look, metrics, end);
        return;
    }
    Door door = end_door(maze, end);
    double gap = metrics->border / 2 + CLAMP(metrics->corridor * 0.22, 2, 5);
    Point center =
        point_step(point_times(door.middle, metrics->scale), door.outward, gap + metrics->marker / 2);
    draw_arrow(drawing, look, center, point_times(door.outward, is_start ? -1 : 1), metrics->marker);
    if (look->markers == MARKERS_LABELS && !look->as_answer)
        draw_word(drawing, maze, look, metrics, is_start ? look->start_word : look->finish_word, center,
                  door.outward);
}

void markers_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    if (look->markers == MARKERS_NONE)
        return;
    draw_marker(drawing, maze, look, metrics, &maze->start);
    draw_marker(drawing, maze, look, metrics, &maze->finish);
}
