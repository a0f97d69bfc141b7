/* Each speck is designed about the origin, for a circle of radius 1. */
#include "scene/specks.h"

#include "base/spelling.h"

enum { TRIES = 330 };

DEFINE_CHOICES(speck_choices, "none", "stars", "bubbles", "snow", "grass", "flowers", "pebbles", "craters")

static void trace_star(Path *path) {
    path_star(path, (Point){0, 0}, 1);
}

static void trace_bubble(Path *path) {
    path_circle(path, (Point){0, 0}, 0.9);
    path_move(path, (Point){-0.52, -0.1});
    path_arc(path, (Point){0, 0}, PI / 3);
}

static void trace_flake(Path *path) {
    path_circle(path, (Point){0, 0}, 0.5);
}

static void trace_grass(Path *path) {
    for (int blade = -1; blade <= 1; blade++) {
        Point tip = {blade * 0.9, blade ? -0.3 : -0.7};
        path_move(path, (Point){blade * 0.35, 0.6});
        path_curve(path, (Point){blade * 0.35, 0.2}, (Point){blade * 0.55, -0.1}, tip);
    }
}

static void trace_flower(Path *path) {
    enum { PETALS = 5 };
    double turn = 2 * PI / PETALS;
    path_move(path, (Point){0.45, 0});
    for (int petal = 0; petal < PETALS; petal++)
        path_curve(path, point_times(point_polar(turn * (petal - 0.05)), 1.3),
                   point_times(point_polar(turn * (petal + 1.05)), 1.3),
                   point_times(point_polar(turn * (petal + 1)), 0.45));
    path_close(path);
    path_circle(path, (Point){0, 0}, 0.22);
}

static void trace_pebbles(Path *path) {
    path_box(path, (Box){-1, -0.3, 0.1, 0.4}, 0.35);
    path_box(path, (Box){0.4, 0.05, 1, 0.45}, 0.2);
}

static void trace_crater(Path *path) {
    path_move(path, (Point){-1, 0});
    path_curve(path, (Point){-1, -0.55}, (Point){1, -0.55}, (Point){1, 0});
    path_curve(path, (Point){1, 0.55}, (Point){-1, 0.55}, (Point){-1, 0});
    path_close(path);
}

/* In the order of speck_choices. One without a colour has a deeper one than the ground's. */
static const struct {
    void (*trace)(Path *path);
    double largest; /* radius, as a share of a character's size */
    bool is_filled;
    uint32_t color;
} SPECKS[] = {
    {NULL},
    {trace_star, 0.05, true, 0xfff3b0},
    {trace_bubble, 0.07, false, 0xffffff},
    {trace_flake, 0.055, true, 0xffffff},
    {trace_grass, 0.06, false},
    {trace_flower, 0.08, true, 0xffffff},
    {trace_pebbles, 0.07, true},
    {trace_crater, 0.13, true},
};

static void scatter(Drawing *specks, int kind, Color deeper, Space *space, Box zone, double unit,
                    Random *random) {
    if (!SPECKS[kind].trace)
        return;
    g_auto(Path) one = {0};
    SPECKS[kind].trace(&one);
    Path all = {0};
    for (int i = 0; i < TRIES * box_height(zone) / box_height(space->box); i++) {
        double radius = unit * SPECKS[kind].largest * random_length(random, 0.55, 1);
        Point center = {random_length(random, zone.left, zone.right), 0};
        center.y = random_length(random, zone.top, zone.bottom);
        Box box = box_around(center, (Size){2.5 * radius, 2.5 * radius});
        if (!box_contains(zone, box) || !space_is_free(space, box))
            continue;
        space_take(space, box_grow(box, unit / 6));
        path_append(&all, &one, transform_new(radius, center));
    }
    Path lines = {0};
    path_append(&lines, &all, IDENTITY);
    drawing_add_path(specks->line_art, &lines, (Paint){ROLE_MARKER, .stroke = BLACK, .width = 0.5}, IDENTITY);
    Color color = SPECKS[kind].color ? RGB(SPECKS[kind].color) : deeper;
    Paint paint = {ROLE_MARKER, .width = unit / 90, .even_odd = true};
    *(SPECKS[kind].is_filled ? &paint.fill : &paint.stroke) = color;
    drawing_add_path(specks, &all, paint, IDENTITY);
}

void specks_scatter(Drawing *drawing, const Setting *setting, Space *space, Box scene, double unit,
                    Random *random) {
    g_autoptr(Drawing) specks = drawing_new(box_size(scene));
    specks->line_art = drawing_new(specks->size);
    Box sky = space->box;
    Box land = space->box;
    land.top = setting_horizon(setting, scene);
    sky.bottom = land.top - box_height(scene) * SKYLINE_HEIGHT;
    Color deeper = setting_shade(setting, 0.85);
    scatter(specks, setting->above, deeper, space, sky, unit, random);
    scatter(specks, setting->below, deeper, space, land, unit, random);
    drawing_add_group(drawing, specks, (Grouping){ROLE_MARKER}, IDENTITY);
}
