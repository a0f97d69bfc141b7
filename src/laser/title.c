#include "laser/title.h"

#include "laser/lettering.h"

#define ACCENT_ROOM (0.32 * LETTERING_CAPITAL) /* above the capitals, and as much below the baseline */
#define LEAST_USUAL_CAPITAL (3 * MM)           /* that a nozzle can print, or a V-bit carve */
#define LARGEST_USUAL_CAPITAL (9 * MM)
#define LONGEST_BENT_SIDE (0.2 * MM)

static bool is_on_disc(const Surround *surround) {
    return laser_has_plate(surround->spec) && surround->maze->grid->round && !surround->maze->recipe.shape;
}

static TitlePlace place_for(const Surround *surround) {
    const LaserSpec *spec = surround->spec;
    if (spec->title_place != PLACE_AUTO)
        return (TitlePlace)spec->title_place;
    bool suits_rim = spec->titles_vary && laser_has_plate(spec) && recipe_is_round(&surround->maze->recipe);
    return suits_rim ? PLACE_RIM : PLACE_BELOW;
}

Title title_new(const Surround *surround, Typesetter *typesetter, const char *family, const char *words) {
    if (!words)
        return (Title){0};
    const LaserSpec *spec = surround->spec;
    Font font = {family, 12, .bold = !laser_strokes_letters(spec)};
    const Text *text = typeset(typesetter, words, font, 0, ALIGN_CENTER);
    Title title = {words, text, place_for(surround), .frame = glyphs_bounds(text->glyphs)};
    if (box_is_empty(title.frame))
        return (Title){0};
    title.is_even = spec->titles_vary || spec->title_size > 0 || spec->title_place != PLACE_AUTO ||
                    (spec->marks_ends && !spec->marks_only_cells);
    if (title.is_even) {
        title.frame.top = fmin(title.frame.top, -ACCENT_ROOM);
        title.frame.bottom = fmax(title.frame.bottom, text->height + ACCENT_ROOM);
    }
    return title;
}

/* As a share of the maze's width. A disc curves away from a straight title, and would need a very wide margin
 * to hold a long one. A kit's screws stand an eighth of a turn to either side of the middle. */
static double most_width(const Title *title, const Surround *surround) {
    if (title_is_on_rim(title))
        return surround->spec->mode == LASER_KIT ? 0.65 : 1.45;
    if (is_on_disc(surround))
        return title->is_even ? 0.6 : 0.45;
    return title->is_even ? 0.9 : 0.7;
}

/* What the frame would have if the title were short. */
static double wanted_height(const Title *title, const Surround *surround, double maze_width) {
    if (!title->is_even)
        return 0.055 * maze_width * title->text->lines;
    double usual = CLAMP(0.08 * maze_width, LEAST_USUAL_CAPITAL, LARGEST_USUAL_CAPITAL);
    double capital = surround->spec->title_size > 0 ? surround->spec->title_size : usual;
    return capital * box_height(title->frame) / LETTERING_CAPITAL;
}

/* Of a straight title, by the two corners that are turned away from the maze. */
static double reach_of_corners(const Title *title, const Surround *surround) {
    Box box = transform_box(transform_new(1 / surround->scale, (Point){0, 0}), title->box);
    double y = title_side(title) > 0 ? box.bottom : box.top;
    return surround->scale * fmax(path_distance(surround->border, (Point){box.left, y}),
                                  path_distance(surround->border, (Point){box.right, y}));
}

void title_lay_out(Title *title, const Surround *surround, double drop) {
    Box maze = transform_box(transform_new(surround->scale, (Point){0, 0}), surround->extent);
    double wanted = wanted_height(title, surround, box_width(maze));
    double zoom = fmin(wanted / box_height(title->frame),
                       most_width(title, surround) * box_width(maze) / box_width(title->frame));
    /* A long name is smaller, but has a band as high as the others' have. */
    Size size = {zoom * box_width(title->frame), title->is_even ? wanted : zoom * box_height(title->frame)};
    double gap = (title->is_even ? 0.012 : 0.03) * box_width(maze);
    double side = title_side(title);
    Point middle = {box_center(maze).x, (side > 0 ? maze.bottom : maze.top) + side * (gap + size.height / 2)};

    title->center = box_center(maze);
    title->capital = zoom * LETTERING_CAPITAL;
    title->box = box_around(middle, size);
    title->reach = drop + (title_is_on_rim(title) ? gap + size.height : reach_of_corners(title, surround));
    title->box = transform_box(transform_new(1, (Point){0, side * drop}), title->box);
}

/* Distances along the middle of the title's box stay as they are. */
static Point bent_point(const Title *title, Point point) {
    Point from_center = point_minus(point, title->center);
    double angle = from_center.x / fabs(box_center(title->box).y - title->center.y);
    return point_add(title->center, (Point){fabs(from_center.y) * sin(angle), from_center.y * cos(angle)});
}

static Lines *bent_lines(const Title *title, const Lines *straight) {
    Lines *bent = lines_new();
    for (guint i = 0; i < straight->len; i++) {
        Line *line = lines_begin(bent);
        line_divide(straight->pdata[i], LONGEST_BENT_SIDE, line);
        for (guint k = 0; k < line->len; k++)
            g_array_index(line, Point, k) = bent_point(title, line_at(line, k));
    }
    return bent;
}

Region title_region(Geos *geos, const Title *title) {
    Region letters = lettering(geos, title->text, transform_fit(title->frame, title->box));
    if (!title_is_on_rim(title))
        return letters;
    g_autoptr(Lines) straight = region_edges(letters);
    g_autoptr(Lines) bent = bent_lines(title, straight);
    return region_within(geos, bent);
}

Lines *title_strokes(Geos *geos, const Title *title) {
    g_autoptr(Lines) straight = lettering_strokes(geos, title->text, transform_fit(title->frame, title->box));
    return title_is_on_rim(title) ? bent_lines(title, straight) : g_steal_pointer(&straight);
}
