#include "kinds/lessons/labels.h"

/* Long labels wrap, so this tries sizes and does not just divide. */
double label_size_to_fit(const Maze *maze, const Look *look, char *const *labels, size_t count, Size room,
                         double size) {
    for (size_t i = 0; i < count; i++) {
        if (!labels[i] || !*labels[i])
            continue;
        while (size > 1 && !label_fits(label_of(maze, labels[i]), look, size, room))
            size *= 0.94;
    }
    return size * (1 + look->label_enlargement);
}

double labels_size(const Maze *maze, const Look *look, const Metrics *metrics, const LabelStyle *style) {
    double largest = fmin(metrics->corridor * style->largest, LARGEST_LABEL_TYPE);
    Size room = size_times(style->room, metrics->corridor);
    return label_size_to_fit(maze, look, maze->labels, maze->grid->cell_count, room, largest);
}

static void draw_ring(Drawing *drawing, const Look *look, const Metrics *metrics, Size text, double type,
                      Point center) {
    Size ring = {text.width + 0.45 * type, text.height + 0.7 * type};
    ring.width = fmax(ring.width, ring.height);
    Paint paint = {ROLE_SOLUTION, WHITE, look_solution_color(look), fmax(0.75, metrics->wall)};
    drawing_add_box(drawing, box_around(center, ring), type * 0.7, paint);
}

void labels_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                 const LabelStyle *style) {
    g_autofree bool *on_route = g_new0(bool, maze->grid->cell_count);
    for (uint32_t step = 0; look->solved && step < maze->solution_length; step++)
        on_route[maze->solution[step]] = true;

    double size = labels_size(maze, look, metrics, style);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        if (!*maze->labels[cell])
            continue;
        Font font = label_font(look, size, on_route[cell]);
        g_autoptr(Drawing) label = label_set(label_of(maze, maze->labels[cell]), look, font,
                                             size_times(style->room, metrics->corridor));
        Point center = cell_center(maze, metrics, cell);
        if (on_route[cell] && style->has_rings)
            draw_ring(drawing, look, metrics, label->size, size, center);
        label_place(drawing, label, center);
    }
}

Paint outline_paint(const Look *look, const Metrics *metrics, Color fill) {
    return (Paint){ROLE_WALL, fill, color_or(look->wall_color, BLACK), metrics->wall};
}

double heaviest_outline(double corridor) {
    return CLAMP(corridor / 50, 0.75, 1.5);
}
