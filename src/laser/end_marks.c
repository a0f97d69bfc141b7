#include "laser/end_marks.h"

#include "figure/markers.h"
#include "image/line_art.h"
#include "laser/lettering.h"

#define CLEARANCE (0.6 * MM)
#define LEAST_WORD_CAPITAL (2.5 * MM)

enum { MOST_STEPS = 40 }; /* in which a mark moves clear */

static Sign sign_for(const EndMark *mark, const LaserSpec *spec, int markers) {
    Sign usual = mark->is_start ? SIGN_DOT : SIGN_STAR;
    if (spec->marks_only_cells)
        return mark->end->has_gate ? SIGN_NONE : usual;
    if (mark->picture)
        return SIGN_PICTURE;
    if (markers == MARKERS_NONE)
        return SIGN_NONE;
    return mark->end->has_gate && markers != MARKERS_DOTS ? SIGN_ARROW : usual;
}

/* NULL if it leaves no ink. */
static const Text *set_word(const char *word, const LaserSpec *spec, const Look *look) {
    Font font = {look->font.family, 12, .bold = !laser_strokes_letters(spec)};
    const Text *text = typeset(look->typesetter, word, font, 0, ALIGN_CENTER);
    return box_is_empty(glyphs_bounds(text->glyphs)) ? NULL : text;
}

static EndMark choose(const Surround *surround, const Look *look, bool is_start) {
    const Maze *maze = surround->maze;
    EndMark mark = {.end = is_start ? &maze->start : &maze->finish,
                    .picture = is_start ? look->start_image : look->finish_image,
                    .is_start = is_start,
                    .has_stroked_word = laser_strokes_letters(surround->spec)};
    mark.sign = sign_for(&mark, surround->spec, look->markers);
    mark.is_outside = mark.end->has_gate && (mark.sign == SIGN_ARROW || mark.sign == SIGN_PICTURE);
    if (mark.is_outside)
        mark.outward = end_door(maze, mark.end).outward;
    if (mark.sign == SIGN_ARROW && look->markers == MARKERS_LABELS)
        mark.word = set_word(is_start ? look->start_word : look->finish_word, surround->spec, look);
    return mark;
}

void end_marks_choose(EndMark marks[END_MARKS], const Surround *surround, const Look *look) {
    if (!surround->spec->marks_ends || !maze_has_ends(surround->maze))
        return;
    for (int i = 0; i < END_MARKS; i++)
        marks[i] = choose(surround, look, i == MARK_START);
}

static double distance_to_border(const Surround *surround, Point point) {
    return surround->scale * path_distance(surround->border, point_times(point, 1 / surround->scale));
}

static void lay_out_within(EndMark *mark, const Surround *surround) {
    static const double SHARES[] = {[SIGN_DOT] = 0.6, [SIGN_STAR] = 0.86, [SIGN_PICTURE] = 0.92};
    const Grid *grid = surround->maze->grid;
    uint32_t cell = mark->end->gate.cell;
    double room = surround->corridor;
    if (grid->round && !grid->curves && cell == 0)
        room = 2 * surround->scale - surround->wall;
    else if (grid_side_count(grid, cell) == 3)
        room *= 0.8;
    mark->center = point_times(grid_center(grid, cell), surround->scale);
    /* A shape's outline may have taken a part of the cell. */
    double to_border = 2 * distance_to_border(surround, mark->center) - surround->wall;
    room = CLAMP(to_border, room / 2, room);
    mark->radius = SHARES[mark->sign] * room / 2;
}

static double outside_width(const EndMark *mark, const Surround *surround) {
    if (surround->spec->mark_size > 0)
        return surround->spec->mark_size;
    if (mark->sign == SIGN_ARROW)
        return CLAMP(0.9 * surround->scale, 3 * MM, 8 * MM);
    return CLAMP(0.2 * box_width(surround->extent) * surround->scale, 9 * MM, 25 * MM);
}

/* Moves it out from its gate until it is clear of a border that curves toward it, and of the other mark. */
static void lay_out_outside(EndMark *mark, const EndMark *other, const Surround *surround, double drop) {
    mark->radius = outside_width(mark, surround) / 2;
    double wanted = drop + CLEARANCE + mark->radius;
    Point gate = point_times(end_door(surround->maze, mark->end).middle, surround->scale);
    mark->center = point_step(gate, mark->outward, wanted);
    for (int step = 0; step < MOST_STEPS; step++) {
        double lack = wanted - distance_to_border(surround, mark->center);
        if (other && other->is_outside)
            lack = fmax(lack, mark->radius + other->radius - point_distance(mark->center, other->center));
        if (lack < CLEARANCE / 2)
            break;
        mark->center = point_step(mark->center, mark->outward, lack);
    }
    mark->reach = distance_to_border(surround, mark->center) + mark->radius;
}

Box end_mark_bounds(const EndMark *mark) {
    Box disc = box_around(mark->center, (Size){2 * mark->radius, 2 * mark->radius});
    return mark->word ? box_union(disc, mark->word_box) : disc;
}

/* From the border to the nearest and the farthest points of a box that lies outside it. */
typedef struct {
    double nearest, farthest;
} Span;

static Span span_from_border(const Surround *surround, Box box) {
    enum { STEPS = 4 };
    Span span = {INFINITY, 0};
    for (int step = 0; step <= STEPS; step++) {
        double x = box.left + box_width(box) * step / STEPS;
        double to_top = distance_to_border(surround, (Point){x, box.top});
        double to_bottom = distance_to_border(surround, (Point){x, box.bottom});
        span.nearest = fmin(span.nearest, fmin(to_top, to_bottom));
        span.farthest = fmax(span.farthest, fmax(to_top, to_bottom));
    }
    return span;
}

/* The word stays level, and moves out past its arrow until it is clear of the border and the other mark. */
static void lay_out_word(EndMark *mark, const EndMark *other, const Surround *surround, double drop) {
    Box ink = glyphs_bounds(mark->word->glyphs);
    double zoom = fmax(LEAST_WORD_CAPITAL, mark->radius) / LETTERING_CAPITAL;
    Size size = {zoom * box_width(ink), zoom * box_height(ink)};
    double to_side = size.width / 2 / fabs(mark->outward.x);
    double to_top = size.height / 2 / fabs(mark->outward.y);
    double distance = mark->radius + CLEARANCE + fmin(to_side, to_top);
    for (int step = 0; step < MOST_STEPS; step++) {
        mark->word_box = box_around(point_step(mark->center, mark->outward, distance), size);
        Box room = box_grow(mark->word_box, CLEARANCE);
        Point nearest = {CLAMP(mark->center.x, room.left, room.right),
                         CLAMP(mark->center.y, room.top, room.bottom)};
        bool meets_arrow = point_distance(nearest, mark->center) < 0.99 * mark->radius;
        bool meets_other = other && other->is_outside && box_overlaps(room, end_mark_bounds(other));
        if (!meets_arrow && !meets_other && span_from_border(surround, room).nearest > drop)
            break;
        distance += size.height / 4;
    }
    mark->reach = fmax(mark->reach, span_from_border(surround, mark->word_box).farthest);
}

void end_marks_lay_out(EndMark marks[END_MARKS], const Surround *surround, double drop) {
    for (int i = 0; i < END_MARKS; i++) {
        const EndMark *earlier = i == MARK_GOAL ? &marks[MARK_START] : NULL;
        if (marks[i].is_outside)
            lay_out_outside(&marks[i], earlier, surround, drop);
        else if (marks[i].sign != SIGN_NONE)
            lay_out_within(&marks[i], surround);
        if (marks[i].word)
            lay_out_word(&marks[i], earlier, surround, drop);
    }
}

/* Puts the picture in the mark's disc, as large as its outline allows. */
static Transform fit_to_disc(const Drawing *line_art, const EndMark *mark) {
    const Mark *outline = line_art_outline(line_art);
    g_auto(Path) path = {0};
    path_append(&path, outline->path, outline->transform);
    Point middle = box_center(path_bounds(&path));
    double farthest = 0;
    for (size_t i = 0; i < path.point_count; i++)
        farthest = fmax(farthest, point_distance(path_point(&path, i), middle));
    double zoom = mark->radius / farthest;
    return transform_new(zoom, point_step(mark->center, middle, -zoom));
}

/* Its lines are scored, and what is solid black, such as an eye, is engraved. */
static void add_line_art(Cutting *part, const Drawing *line_art, const EndMark *mark) {
    Transform fit = fit_to_disc(line_art, mark);
    for (guint i = 0; i < line_art->marks->len; i++) {
        const Mark *drawn = drawing_mark(line_art, i);
        g_autoptr(Lines) lines = lines_of_path(drawn->path, transform_then(drawn->transform, fit));
        bool is_solid = !paint_strokes(&drawn->paint);
        cutting_add(part, lines, is_solid ? LAYER_ENGRAVE : LAYER_SCORE, is_solid);
    }
}

static bool add_picture(Cutting *part, const EndMark *mark, const char *key, Report *report) {
    g_autoptr(Drawing) traced = mark->picture->line_art ? NULL : line_art_of(mark->picture);
    const Drawing *line_art = traced ? traced : mark->picture->line_art;
    if (!line_art) {
        diagnostic_hint(report_blame(report, key, "this picture has pixels, and a cut file holds only lines"),
                        "use a picture of the library, or an SVG of plain shapes");
        return false;
    }
    add_line_art(part, line_art, mark);
    return true;
}

static void trace_arrow(Path *path, const EndMark *mark) {
    static const Point OUTLINE[] = {{1, 0},         {-0.08, 0.8},   {-0.08, 0.28}, {-0.96, 0.28},
                                    {-0.96, -0.28}, {-0.08, -0.28}, {-0.08, -0.8}};
    g_auto(Path) arrow = {0};
    path_polyline(&arrow, OUTLINE, G_N_ELEMENTS(OUTLINE), 0, true);
    Point heading = point_times(mark->outward, mark->is_start ? -mark->radius : mark->radius);
    path_append(path, &arrow, (Transform){heading, mark->center});
}

static void add_word(Cutting *part, const EndMark *mark, Geos *geos) {
    Transform fit = transform_fit(glyphs_bounds(mark->word->glyphs), mark->word_box);
    g_autoptr(Lines) lines = mark->has_stroked_word ? lettering_strokes(geos, mark->word, fit)
                                                    : region_edges(lettering(geos, mark->word, fit));
    cutting_add(part, lines, mark->has_stroked_word ? LAYER_SCORE : LAYER_ENGRAVE, !mark->has_stroked_word);
}

bool end_mark_add(Cutting *part, const EndMark *mark, Geos *geos, Report *report) {
    if (mark->word)
        add_word(part, mark, geos);
    if (mark->sign == SIGN_PICTURE)
        return add_picture(part, mark, mark->is_start ? "start-image" : "finish-image", report);
    g_auto(Path) path = {0};
    if (mark->sign == SIGN_ARROW)
        trace_arrow(&path, mark);
    else if (mark->sign == SIGN_DOT)
        path_circle(&path, mark->center, mark->radius);
    else if (mark->sign == SIGN_STAR)
        path_star(&path, mark->center, mark->radius);
    g_autoptr(Lines) lines = lines_of_path(&path, IDENTITY);
    cutting_add(part, lines, LAYER_ENGRAVE, true);
    return true;
}
