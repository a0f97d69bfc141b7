#include "kinds/rules/jump_tiles.h"

#include "figure/symbols.h"
#include "kinds/lessons/labels.h"

#define TILE 0.88 /* of a cell's width */

static const LabelStyle STYLE = {.room = {0.74, 0.74}, .largest = 0.5};

static Box tile_box(const Maze *maze, const Metrics *metrics, uint32_t cell) {
    return box_around(cell_center(maze, metrics, cell), size_times((Size){TILE, TILE}, metrics->scale));
}

static void draw_tiles(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    Path tiles = {0};
    Path ends = {0};
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        bool is_end = cell == maze->start.gate.cell || cell == maze->finish.gate.cell;
        path_box(is_end ? &ends : &tiles, tile_box(maze, metrics, cell), metrics->scale * 0.12);
    }
    Paint paint = outline_paint(look, metrics, NO_COLOR);
    drawing_add_path(drawing, &tiles, paint, IDENTITY);
    paint.width = fmax(paint.width, fmin(paint.width * 2.6, metrics->scale * 0.07));
    drawing_add_path(drawing, &ends, paint, IDENTITY);
}

/* At the tile's edge. */
static void draw_pointer(Drawing *drawing, Point center, Point heading, double scale, Color color) {
    static const Point POINTER[] = {{0.33, -0.15}, {0.54, 0}, {0.33, 0.15}};
    Path path = {0};
    path_polyline(&path, POINTER, G_N_ELEMENTS(POINTER), 0, true);
    drawing_add_path(drawing, &path, (Paint){ROLE_SOLUTION, .fill = color},
                     (Transform){point_times(heading, scale), center});
}

static void draw_place(Drawing *drawing, const Look *look, Point center, double radius, uint32_t place) {
    Path disc = {0};
    path_circle(&disc, center, radius);
    drawing_add_path(drawing, &disc, (Paint){ROLE_SOLUTION, .fill = look_solution_color(look)}, IDENTITY);
    g_autofree char *number = g_strdup_printf("%u", place);
    Box room = box_around(center, size_times((Size){1.35, 1.05}, radius));
    symbol_draw_label(drawing, look, number, room, (Paint){ROLE_SOLUTION, .fill = WHITE});
}

static void draw_route(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    Color color = look_solution_color(look);
    Paint tint = {ROLE_SOLUTION, color_mix(WHITE, color, 0.15), color, metrics->wall * 1.5};
    for (uint32_t step = 0; step < maze->solution_length; step++)
        drawing_add_box(drawing, tile_box(maze, metrics, maze->solution[step]), metrics->scale * 0.12, tint);
    for (uint32_t step = 0; step + 1 < maze->solution_length; step++) {
        Point center = cell_center(maze, metrics, maze->solution[step]);
        Point next = cell_center(maze, metrics, maze->solution[step + 1]);
        draw_pointer(drawing, center, point_toward(center, next), metrics->scale, color);
        draw_place(drawing, look, point_step(center, (Point){-0.31, -0.31}, metrics->scale),
                   metrics->scale * 0.185, step + 1);
    }
}

static void draw_numbers(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    labels_draw(drawing, maze, look, metrics, &STYLE);
    Path star = {0};
    path_star(&star, cell_center(maze, metrics, maze->finish.gate.cell), metrics->scale * 0.32);
    drawing_add_path(drawing, &star, (Paint){ROLE_MARKER, .fill = look_marker_color(look)}, IDENTITY);
}

static double label_size(const Maze *maze, const Look *look, const Metrics *metrics) {
    double size = labels_size(maze, look, metrics, &STYLE);
    return look->solved ? fmin(size, metrics->scale * 0.33) : size; /* for the numbers of its route */
}

const Artist JUMP_TILES_ARTIST = {.walls = draw_tiles,
                                  .solution = draw_route,
                                  .labels = draw_numbers,
                                  .label_size = label_size,
                                  .heaviest_line = heaviest_outline};
