#include "figure/body.h"

#include "figure/markers.h"
#include "image/bodies.h"
#include "image/clip_art.h"

#define HALO 3.5
#define BODY_HALO 0.009    /* of the picture's size */
#define ROUNDED_CORNER 0.3 /* of a cell; less than a wall's, which a gate may leave square */
#define PALENESS 0.74      /* of a body's colour, so that a pencil shows on it */

static const Body *body_of(const Maze *maze, const Look *look) {
    const Shape *shape = maze->recipe.silhouette;
    bool fills_shape = shape && box_width(maze->grid->shape_box) > 0;
    return fills_shape && look->bodies && !look->as_answer ? g_hash_table_lookup(look->bodies, shape) : NULL;
}

static Transform placement(const Body *body, const Maze *maze, const Metrics *metrics) {
    return transform_then(transform_fit(body->box, maze->grid->shape_box),
                          transform_new(metrics->scale, (Point){0, 0}));
}

Box body_bounds(const Maze *maze, const Look *look, const Metrics *metrics) {
    const Body *body = body_of(maze, look);
    return body ? transform_box(placement(body, maze, metrics), box_of_size(body->picture->size)) : EMPTY_BOX;
}

/* A scene shows between its bends, unless a shape's outline runs round them. */
static bool is_bare_road(const Maze *maze) {
    return maze->recipe.track == TRACK_OF_CELLS && !maze->grid->curves;
}

static void trace_rectangle(Path *path, const Grid *grid, const Look *look) {
    path_box(path, grid->bounds, look->style == STYLE_ROUNDED ? ROUNDED_CORNER : 0);
}

static void paint_cells(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                        Color color) {
    const Grid *grid = maze->grid;
    Path cells = {0};
    if (!grid->faces)
        trace_rectangle(&cells, grid, look);
    for (uint32_t cell = 0; grid->faces && cell < grid->cell_count; cell++)
        grid_trace_cell(grid, cell, &cells);
    drawing_add_path(drawing, &cells, (Paint){ROLE_FLOOR, .fill = color},
                     transform_new(metrics->scale, (Point){0, 0}));
}

/* Sets the outer wall off from what lies behind it. */
static void paint_halo(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    const Grid *grid = maze->grid;
    Path border = {0};
    if (!grid->faces)
        trace_rectangle(&border, grid, look);
    for (uint32_t cell = 0; grid->faces && cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, grid_border_sides(grid, cell)) {
            path_move(&border, grid_cell_corner(grid, cell, side));
            grid_trace_side(grid, cell, side, false, &border);
        }
    Paint paint = {ROLE_FLOOR, .stroke = WHITE, .width = (metrics->border + 2 * HALO) / metrics->scale};
    drawing_add_path(drawing, &border, paint, transform_new(metrics->scale, (Point){0, 0}));
}

/* On a porch the arrow stands out from whatever lies round the maze. */
static void paint_porch(Drawing *drawing, const Maze *maze, const Metrics *metrics, const End *end,
                        Color color) {
    if (!end->has_gate)
        return;
    Door door = end_door(maze, end);
    double half = fmin(door.width * metrics->scale, metrics->marker * 1.4) / 2;
    double length = metrics->border / 2 + metrics->marker * 0.85;
    Path porch = {0};
    path_move(&porch, (Point){-half, -half});
    path_line(&porch, (Point){length, -half});
    path_arc(&porch, (Point){length, 0}, PI);
    path_line(&porch, (Point){-half, half});
    path_close(&porch);
    drawing_add_path(drawing, &porch, (Paint){ROLE_FLOOR, .fill = color},
                     (Transform){door.outward, point_times(door.middle, metrics->scale)});
}

static Drawing *ground_of(const Maze *maze, const Look *look, const Metrics *metrics, Color color) {
    Drawing *ground = drawing_new(box_size(metrics->box));
    if (!is_bare_road(maze))
        paint_cells(ground, maze, look, metrics, color);
    if (!maze_has_ends(maze))
        return ground;
    paint_porch(ground, maze, metrics, &maze->start, color);
    paint_porch(ground, maze, metrics, &maze->finish, color);
    for (uint32_t i = 0; i < maze->false_start_count; i++)
        paint_porch(ground, maze, metrics, &maze->false_starts[i], color);
    return ground;
}

void body_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    const Body *body = body_of(maze, look);
    if (!body && !look->ground_color.set)
        return;
    if (body && look->ground_color.set) /* so the page is not plain */
        clip_art_add_halo(drawing, body->picture, placement(body, maze, metrics), BODY_HALO);
    if (body)
        drawing_place(drawing, body->picture, placement(body, maze, metrics));
    else if (!is_bare_road(maze))
        paint_halo(drawing, maze, look, metrics);
    g_autoptr(Drawing) ground =
        ground_of(maze, look, metrics, body ? color_mix(body->color, WHITE, PALENESS) : look->ground_color);
    ground->line_art = ground_of(maze, look, metrics, WHITE);
    drawing_add_group(drawing, ground, (Grouping){ROLE_FLOOR}, IDENTITY);
}
