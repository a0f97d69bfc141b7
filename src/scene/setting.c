#include "scene/setting.h"

#include "base/spelling.h"

#define CORNER 0.045 /* of the shorter side */
enum { BAND_COUNT = 3 };

DEFINE_CHOICES(skyline_choices, "hills", "peaks", "trees", "town")

/* A line from left to right, that rises from `base` by up to `height`. */
typedef struct {
    double left, right, base, height;
} Ridge;

static void trace_hills(Path *path, Ridge ridge, Random *random) {
    Point from = {ridge.left, ridge.base - ridge.height * random_share(random)};
    path_move(path, from);
    for (bool rises = random_below(random, 2); from.x < ridge.right; rises = !rises) {
        double run = (ridge.right - ridge.left) * random_length(random, 0.2, 0.34);
        double share = rises ? random_length(random, 0.65, 1) : random_length(random, 0.1, 0.35);
        Point to = {from.x + run, ridge.base - ridge.height * share};
        path_curve(path, (Point){from.x + run * 0.45, from.y}, (Point){to.x - run * 0.45, to.y}, to);
        from = to;
    }
}

static void trace_peaks(Path *path, Ridge ridge, Random *random) {
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    Point point = {ridge.left - ridge.height, ridge.base};
    for (bool rises = true; point.x < ridge.right + 3 * ridge.height; rises = !rises) {
        g_array_append_val(points, point);
        point.x += ridge.height * random_length(random, 0.7, 1.3);
        point.y = ridge.base -
                  ridge.height * (rises ? random_length(random, 0.7, 1.3) : 0.3 * random_share(random));
    }
    path_polyline(path, (Point *)points->data, points->len, ridge.height / 7, false);
}

static void trace_trees(Path *path, Ridge ridge, Random *random) {
    Point from = {ridge.left, ridge.base - ridge.height / 2};
    path_move(path, from);
    while (from.x < ridge.right) {
        double run = ridge.height * random_length(random, 0.6, 1.1);
        Point to = {from.x + run, ridge.base - ridge.height * random_length(random, 0.3, 0.7)};
        path_curve(path, (Point){from.x, from.y - run * 0.55}, (Point){to.x, to.y - run * 0.55}, to);
        from = to;
    }
}

static void trace_town(Path *path, Ridge ridge, Random *random) {
    path_move(path, (Point){ridge.left, ridge.base});
    double x = ridge.left;
    for (bool is_tall = true; x < ridge.right; is_tall = !is_tall) {
        double width = ridge.height * random_length(random, 0.45, 0.8);
        double y = ridge.base - ridge.height * (random_length(random, 0.3, 0.6) + (is_tall ? 0.5 : 0));
        path_line(path, (Point){x, y});
        if (random_below(random, 3) == 0)
            path_line(path, (Point){x + width / 2, y - width * 0.4});
        x += width;
        path_line(path, (Point){x, y});
    }
}

static void (*const TRACE_SKYLINE[])(Path *path, Ridge ridge, Random *random) = {trace_hills, trace_peaks,
                                                                                 trace_trees, trace_town};

Color setting_shade(const Setting *setting, double depth) {
    Color own = setting->ground;
    Color deepest = {own.red * own.red / 290, own.green * own.green / 290, own.blue * own.blue / 290, true};
    return color_mix(own, deepest, depth);
}

/* Fills all that is below the line, which it takes. */
static void add_land(Drawing *drawing, Path *line, Box box, Color color, bool is_inked) {
    Box beyond = box_grow(box, box_width(box));
    path_line(line, (Point){beyond.right, path_point(line, line->point_count - 1).y});
    path_line(line, (Point){beyond.right, beyond.bottom});
    path_line(line, (Point){beyond.left, beyond.bottom});
    path_close(line);
    Path copy = {0};
    if (is_inked)
        path_append(&copy, line, IDENTITY);
    drawing_add_path(drawing->line_art, &copy, (Paint){ROLE_MARKER, WHITE, BLACK, 0.6}, IDENTITY);
    drawing_add_path(drawing, line, (Paint){ROLE_MARKER, .fill = color}, IDENTITY);
}

static void add_sky(Drawing *drawing, const Setting *setting, Box box) {
    Gradient *gradient = gradient_new(2);
    gradient->from = (Point){0, box.top};
    gradient->to = (Point){0, setting_horizon(setting, box)};
    gradient->stops[0] = (GradientStop){0, setting->sky};
    gradient->stops[1] = (GradientStop){1, setting->haze};
    drawing_add_box(drawing, box, 0, (Paint){ROLE_MARKER, .fill_gradient = gradient});
    gradient_unref(gradient);
}

static void add_lands(Drawing *drawing, const Setting *setting, Box box, Random *random) {
    double horizon = setting_horizon(setting, box);
    double height = box_height(box) * SKYLINE_HEIGHT;
    Path line = {0};
    TRACE_SKYLINE[setting->skyline](&line, (Ridge){box.left - 2, box.right, horizon - height / 5, height},
                                    random);
    add_land(drawing, &line, box, setting->far, true);
    trace_hills(&line, (Ridge){box.left - 2, box.right, horizon, height / 3}, random);
    add_land(drawing, &line, box, setting->ground, true);
    /* Nearer land is a little deeper in colour. */
    for (int band = 1; band < BAND_COUNT; band++) {
        double depth = box.bottom - horizon;
        Ridge ridge = {box.left - 2, box.right, horizon + depth * (0.1 + 0.37 * band), depth / 9};
        trace_hills(&line, ridge, random);
        add_land(drawing, &line, box, setting_shade(setting, 0.13 * band), false);
    }
}

void setting_draw(Drawing *drawing, const Setting *setting, Box box, Random *random) {
    g_autoptr(Drawing) view = drawing_new(box_size(box));
    view->line_art = drawing_new(view->size);
    add_sky(view, setting, box);
    add_lands(view, setting, box, random);
    double radius = CORNER * fmin(box_width(box), box_height(box));
    Path frame = {0};
    path_box(&frame, box, radius);
    drawing_add_group(drawing, view, (Grouping){ROLE_MARKER, .clip = &frame}, IDENTITY);

    /* Colours show where the scene ends, but lines need a frame. */
    g_autoptr(Drawing) edge = drawing_new(view->size);
    edge->line_art = drawing_new(view->size);
    Box within = box_grow(box, -1.2);
    drawing_add_box(edge, within, radius - 1.2, (Paint){ROLE_MARKER, .stroke = setting->wall, .width = 2.4});
    drawing_add_box(edge->line_art, within, radius - 1.2, (Paint){ROLE_MARKER, .stroke = BLACK, .width = 1});
    drawing_add_group(drawing, edge, (Grouping){ROLE_MARKER}, IDENTITY);
}
