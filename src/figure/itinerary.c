#include "figure/itinerary.h"

#include "figure/marks.h"

#define PITCH 1.6 /* from one symbol to the next, in their widths */

/* Of Symbol. Stairs count where they are stepped on to, and not again at their far end. */
static GArray *stops_of(const Maze *maze) {
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(Symbol));
    char last = 0;
    for (uint32_t step = 0; step < maze->solution_length; step++)
        for (uint32_t i = 0; i < maze->mark_count; i++) {
            const CellMark *mark = &maze->marks[i];
            if (mark->cell != maze->solution[step] || mark->role == CELL_DOOR || mark->label == last)
                continue;
            Symbol symbol = symbol_of_mark(maze, mark);
            g_array_append_val(stops, symbol);
            last = mark->label;
        }
    return stops;
}

double itinerary_height(const Maze *maze, const Look *look, Box above) {
    bool has_several = maze->mark_count > 2;
    return look->solved && has_several ? CLAMP(box_width(above) / 11, 17, 32) : 0;
}

static void draw_chevron(Drawing *drawing, const Look *look, Point center, double size) {
    static const Point CHEVRON[] = {{-0.08, -0.17}, {0.08, 0}, {-0.08, 0.17}};
    Path path = {0};
    path_polyline(&path, CHEVRON, G_N_ELEMENTS(CHEVRON), 0, false);
    Paint paint = {ROLE_SOLUTION, .stroke = look_solution_color(look),
                   .width = fmax(0.08, look->least_line / size)};
    drawing_add_path(drawing, &path, paint, transform_new(size, center));
}

void itinerary_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    if (metrics->footer == 0)
        return;
    g_autoptr(GArray) stops = stops_of(maze);
    double width = fmin(metrics->footer * 0.85, box_width(metrics->box) / stops->len / PITCH);
    Point at = {box_center(metrics->box).x - width * PITCH * (stops->len - 1) / 2,
                metrics->box.bottom - metrics->footer * 0.45};
    Look without_halos = *look;
    without_halos.solved = false;
    for (guint i = 0; i < stops->len; i++) {
        if (i > 0)
            draw_chevron(drawing, look, (Point){at.x - width * PITCH / 2, at.y}, width);
        symbol_draw(drawing, g_array_index(stops, Symbol, i), &without_halos, at, width);
        at.x += width * PITCH;
    }
}
