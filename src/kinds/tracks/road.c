#include "kinds/tracks/road.h"

#include "figure/solution.h"
#include "figure/tubes.h"
#include "figure/walls.h"

#define SAND RGB(0xfff6dc)
#define MARKING_GRAY RGB(0x8c8c8c)

static void draw_surface(Drawing *drawing, const Maze *maze, const Metrics *metrics, Color color) {
    Path surface = {0};
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        tubes_trace_floor(maze, cell, &surface);
    /* The stroke hides the joins between cells. */
    Paint paint = {ROLE_FLOOR, color, color, fmin(metrics->wall, 1) / metrics->scale};
    drawing_add_path(drawing, &surface, paint, transform_new(metrics->scale, (Point){0, 0}));
}

/* Along the middle of a cell: from one door to the other, or into a dead end. */
static Point along_middle(const Maze *maze, uint32_t cell, double share) {
    unsigned exits = maze_exits(maze, cell);
    Door in = grid_door(maze->grid, cell, first_side(exits));
    if (side_count(exits) == 1)
        return point_step(in.middle, in.outward, -share * maze->grid->corridor);
    Door out = grid_door(maze->grid, cell, first_side(without_first_side(exits)));
    g_auto(Path) bend = {0};
    path_move(&bend, in.middle);
    path_bend(&bend, point_times(in.outward, -1), out.middle, out.outward);
    /* De Casteljau's way, which serves for a line and for a curve. */
    Point points[4] = {{0, 0}};
    size_t count = MIN(bend.point_count, G_N_ELEMENTS(points));
    for (size_t i = 0; i < count; i++)
        points[i] = path_point(&bend, i);
    for (; count > 1; count--)
        for (size_t i = 0; i + 1 < count; i++)
            points[i] = point_between(points[i], points[i + 1], share);
    return points[0];
}

/* Two to a cell, one in a dead end, and none at a fork, where they would be a hint. */
static void add_dashes(const Maze *maze, uint32_t cell, Path *dashes) {
    unsigned exits = side_count(maze_exits(maze, cell));
    for (unsigned dash = 0; exits <= 2 && dash < exits; dash++) {
        double middle = 0.25 + 0.5 * dash;
        path_move(dashes, along_middle(maze, cell, middle - 0.12));
        path_line(dashes, along_middle(maze, cell, middle));
        path_line(dashes, along_middle(maze, cell, middle + 0.12));
    }
}

static void draw_markings(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    Path dashes = {0};
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        add_dashes(maze, cell, &dashes);
    double width = fmax(look->least_line, metrics->wall * 0.4);
    Paint paint = {ROLE_FLOOR, .stroke = MARKING_GRAY, .width = width / metrics->scale};
    drawing_add_path(drawing, &dashes, paint, transform_new(metrics->scale, (Point){0, 0}));
}

bool road_is_in_color(const Look *look) {
    Color edge = color_or(look->wall_color, BLACK);
    return !look->as_answer && (edge.red != edge.blue || edge.red != edge.green);
}

static void draw_floor(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    bool is_in_color = road_is_in_color(look);
    if (look->ground_color.set || is_in_color)
        draw_surface(drawing, maze, metrics, is_in_color ? SAND : look->ground_color);
    if (!look->solved)
        draw_markings(drawing, maze, look, metrics);
}

const Artist ROAD_ARTIST = {draw_floor, walls_draw, solution_draw, .is_for_crayons = true};
