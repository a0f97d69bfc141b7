#include "laser/end_marks.h"

#include "figure/markers.h"
#include "image/line_art.h"

#define CLEARANCE (0.6 * MM)

static EndMark choose(const Maze *maze, const End *end, int markers, const Drawing *picture) {
    EndMark mark = {.end = end, .picture = picture};
    if (picture)
        mark.sign = SIGN_PICTURE;
    else if (markers == MARKERS_NONE)
        mark.sign = SIGN_NONE;
    else if (end->has_gate && markers != MARKERS_DOTS)
        mark.sign = SIGN_ARROW;
    else
        mark.sign = end == &maze->start ? SIGN_DOT : SIGN_STAR;
    mark.is_outside = end->has_gate && (mark.sign == SIGN_ARROW || mark.sign == SIGN_PICTURE);
    if (mark.is_outside)
        mark.outward = end_door(maze, end).outward;
    return mark;
}

void end_marks_choose(EndMark marks[END_MARKS], const Surround *surround, const Look *look) {
    const Maze *maze = surround->maze;
    if (!surround->spec->marks_ends || !maze_has_ends(maze))
        return;
    marks[MARK_START] = choose(maze, &maze->start, look->markers, look->start_image);
    marks[MARK_GOAL] = choose(maze, &maze->finish, look->markers, look->finish_image);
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
    enum { MOST_STEPS = 40 };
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

void end_marks_lay_out(EndMark marks[END_MARKS], const Surround *surround, double drop) {
    for (int i = 0; i < END_MARKS; i++)
        if (marks[i].is_outside)
            lay_out_outside(&marks[i], i == MARK_GOAL ? &marks[MARK_START] : NULL, surround, drop);
        else if (marks[i].sign != SIGN_NONE)
            lay_out_within(&marks[i], surround);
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

static void trace_arrow(Path *path, const EndMark *mark, bool points_in) {
    static const Point OUTLINE[] = {{1, 0},         {-0.08, 0.8},   {-0.08, 0.28}, {-0.96, 0.28},
                                    {-0.96, -0.28}, {-0.08, -0.28}, {-0.08, -0.8}};
    g_auto(Path) arrow = {0};
    path_polyline(&arrow, OUTLINE, G_N_ELEMENTS(OUTLINE), 0, true);
    Point heading = point_times(mark->outward, points_in ? -mark->radius : mark->radius);
    path_append(path, &arrow, (Transform){heading, mark->center});
}

bool end_mark_add(Cutting *part, const EndMark *mark, const Maze *maze, Report *report) {
    bool is_start = mark->end == &maze->start;
    if (mark->sign == SIGN_PICTURE)
        return add_picture(part, mark, is_start ? "start-image" : "finish-image", report);
    g_auto(Path) path = {0};
    if (mark->sign == SIGN_ARROW)
        trace_arrow(&path, mark, is_start);
    else if (mark->sign == SIGN_DOT)
        path_circle(&path, mark->center, mark->radius);
    else if (mark->sign == SIGN_STAR)
        path_star(&path, mark->center, mark->radius);
    g_autoptr(Lines) lines = lines_of_path(&path, IDENTITY);
    cutting_add(part, lines, LAYER_ENGRAVE, true);
    return true;
}
