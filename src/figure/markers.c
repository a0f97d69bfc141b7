#include "figure/markers.h"

#include "figure/artist.h"
#include "figure/symbols.h"
#include "puzzle/kind.h"

static const Drawing *image_of(const Maze *maze, const Look *look, const End *end) {
    return end == &maze->start ? look->start_image : look->finish_image;
}

bool marker_stands_outside(const Maze *maze, const Look *look, const End *end) {
    return end->has_gate &&
           (look->markers == MARKERS_ARROWS || look->markers == MARKERS_LABELS || image_of(maze, look, end));
}

Door end_door(const Maze *maze, const End *end) {
    Door door = grid_door(maze->grid, end->gate.cell, end->gate.side);
    if (maze->grid->faces)
        return door;
    /* A rectangle's frame may lie beyond its last cells. */
    if (end->gate.side == EAST)
        door.middle.x = maze->grid->bounds.right;
    if (end->gate.side == SOUTH)
        door.middle.y = maze->grid->bounds.bottom;
    return door;
}

typedef struct {
    Drawing *drawing;
    const Maze *maze;
    const Look *look;
    const Metrics *metrics;
    Path rim;  /* of a mesh, as lines, in cell widths */
    Box taken; /* by the marker drawn before */
    Paint paint;
} Marking;

/* The outside of a rectangle is clear, but a shape may curve toward a marker. */
static Path rim_of(const Maze *maze) {
    const Grid *grid = maze->grid;
    Path rim = {0};
    for (uint32_t cell = 0; grid->faces && cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, grid_border_sides(grid, cell) & ~maze_exits(maze, cell)) {
            path_move(&rim, grid_cell_corner(grid, cell, side));
            grid_trace_side(grid, cell, side, false, &rim);
        }
    return rim;
}

static bool is_clear(const Marking *marking, Box box) {
    if (box_overlaps(box, marking->taken))
        return false;
    box = transform_box(transform_new(1 / marking->metrics->scale, (Point){0, 0}),
                        box_grow(box, marking->metrics->border / 2 + 1));
    for (PathStep step = {0}; path_next(&marking->rim, &step);)
        if (step.verb != PATH_MOVE && box_meets_segment(box, step.from, step.to))
            return false;
    return true;
}

/* Moves a box's centre outward until nothing is in the box. */
static Point moved_clear(const Marking *marking, Point center, Size size, Point outward) {
    for (int step = 0; step < 200 && !is_clear(marking, box_around(center, size)); step++)
        center = point_step(center, outward, 1 + step / 10.0);
    return center;
}

static double half_extent(Size size, Point direction) {
    return (fabs(direction.x) * size.width + fabs(direction.y) * size.height) / 2;
}

static Box draw_arrow(const Marking *marking, Point from, Point outward, bool points_in) {
    static const Point OUTLINE[] = {{0.5, 0},      {-0.04, 0.4},   {-0.04, 0.14}, {-0.5, 0.14},
                                    {-0.5, -0.14}, {-0.04, -0.14}, {-0.04, -0.4}};
    double length = marking->metrics->marker;
    Point center = moved_clear(marking, point_step(from, outward, length / 2),
                               (Size){length * 0.8, length * 0.8}, outward);
    Path path = {0};
    path_polyline(&path, OUTLINE, G_N_ELEMENTS(OUTLINE), 0, true);
    drawing_add_path(marking->drawing, &path, marking->paint,
                     (Transform){point_times(outward, points_in ? -length : length), center});
    return box_around(center, (Size){length, length});
}

/* On a level edge a word or picture stands beside the arrow if there is room, which keeps the maze large.
 * Otherwise it stands beyond the arrow. */
static Point place_by_arrow(const Marking *marking, Box arrow, Point outward, Size size) {
    Point center = box_center(arrow);
    double length = box_width(arrow);
    if (fabs(outward.x) < 0.3) {
        double inward =
            center.x < box_center(marking->maze->grid->bounds).x * marking->metrics->scale ? 1 : -1;
        Point beside = {center.x + inward * (length * 0.7 + size.width / 2),
                        center.y + outward.y * fmax(0, size.height - length) / 2};
        if (is_clear(marking, box_around(beside, size)))
            return beside;
    } else if (marking->maze->recipe.kind->artist
                   ->is_for_crayons) { /* whose pictures are too wide for that */
        double down = outward.y > 0.2 ? 1 : -1;
        Point stacked = {center.x + outward.x * fmax(0, size.width - length) / 2,
                         center.y + down * (length * 0.7 + size.height / 2)};
        if (is_clear(marking, box_around(stacked, size)))
            return stacked;
    }
    return moved_clear(marking, point_step(center, outward, length * 0.62 + half_extent(size, outward)), size,
                       outward);
}

static Box draw_word(const Marking *marking, const char *word, Box arrow, Point outward) {
    Font font = marking->look->font;
    font.size = fmax(font.size, marking->metrics->marker * 0.62);
    const Text *text = typeset(marking->look->typesetter, word, font, 0, ALIGN_LEFT);
    Size size = text_size(text, font), with_tails = {size.width, size.height * 1.6};
    Point center = place_by_arrow(marking, arrow, outward, with_tails);
    drawing_add_text(marking->drawing, text, font, marking->paint,
                     (Point){center.x, center.y - size.height / 2}, ALIGN_CENTER);
    return box_around(center, with_tails);
}

static Size image_size(const Drawing *image, double longest) {
    double scale = longest / fmax(image->size.width, image->size.height);
    return (Size){image->size.width * scale, image->size.height * scale};
}

static Box draw_image(const Marking *marking, const Drawing *image, Box box) {
    drawing_place(marking->drawing, image, transform_fit(box_of_size(image->size), box));
    return box;
}

/* A disc for the start and a star for the finish, or else the picture. */
static void draw_within(const Marking *marking, const End *end, const Drawing *image) {
    const Metrics *metrics = marking->metrics;
    const Grid *grid = marking->maze->grid;
    Point center = point_times(grid_center(grid, end->gate.cell), metrics->scale);
    double width = grid_side_count(grid, end->gate.cell) == 3 ? metrics->corridor * 0.8 : metrics->corridor;
    if (draws_tubes(marking->maze, marking->look))
        width *= 0.75;
    else if (grid->round && !grid->curves && end->gate.cell == 0)
        width = 1.7 * metrics->scale;
    double room = fmax(width - metrics->border, width / 4) / 2;
    Path path = {0};
    if (image)
        draw_image(marking, image, box_around(center, image_size(image, room * 1.6)));
    else if (end == &marking->maze->finish)
        path_star(&path, center, room * 0.86);
    else
        path_circle(&path, center, room * 0.6);
    drawing_add_path(marking->drawing, &path, marking->paint, IDENTITY);
}

/* Where a marker may begin, just outside a door. */
static Point doorstep(const Metrics *metrics, Door door) {
    double gap = metrics->border / 2 + CLAMP(fmin(metrics->corridor * 0.22, metrics->marker * 0.3), 2, 5);
    return point_step(point_times(door.middle, metrics->scale), door.outward, gap);
}

/* Gives the box round all that it has drawn. */
static Box draw_outside(const Marking *marking, const End *end, const Drawing *image) {
    const Look *look = marking->look;
    const Metrics *metrics = marking->metrics;
    bool is_start = end == &marking->maze->start;
    Door door = end_door(marking->maze, end);
    Point from = doorstep(metrics, door);

    bool has_arrow = look->markers == MARKERS_ARROWS || look->markers == MARKERS_LABELS;
    Box box = has_arrow ? draw_arrow(marking, from, door.outward, is_start) : box_around(from, (Size){0, 0});
    if (look->as_answer && has_arrow)
        return box;
    if (image) {
        Size size = image_size(image, metrics->picture);
        Point nearest = point_step(from, door.outward, half_extent(size, door.outward));
        Point center = has_arrow ? place_by_arrow(marking, box, door.outward, size)
                                 : moved_clear(marking, nearest, size, door.outward);
        return box_union(box, draw_image(marking, image, box_around(center, size)));
    }
    if (look->markers != MARKERS_LABELS || metrics->omits_words)
        return box;
    return box_union(box,
                     draw_word(marking, is_start ? look->start_word : look->finish_word, box, door.outward));
}

static void draw_marker(Marking *marking, const End *end) {
    const Drawing *image = image_of(marking->maze, marking->look, end);
    if (marker_stands_outside(marking->maze, marking->look, end))
        marking->taken = draw_outside(marking, end, image);
    else if (image || marking->look->markers != MARKERS_NONE)
        draw_within(marking, end, image);
}

static const End *start_at(const Maze *maze, uint32_t cell) {
    for (uint32_t i = 0; i < maze->false_start_count; i++)
        if (maze->false_starts[i].gate.cell == cell)
            return &maze->false_starts[i];
    return &maze->start;
}

/* Of several starts, each has its letter and nothing else, so that none stands out. */
static void draw_lettered_start(const Marking *marking, const CellMark *mark) {
    const End *end = start_at(marking->maze, mark->cell);
    Door door = end_door(marking->maze, end);
    Metrics smaller = *marking->metrics;
    smaller.marker *= 0.62;
    Marking for_arrow = *marking;
    for_arrow.metrics = &smaller;
    Box arrow = draw_arrow(&for_arrow, doorstep(&smaller, door), door.outward, true);

    double width = marking->metrics->marker * (marking->look->as_answer ? 1.5 : 1.25);
    Point center = point_step(box_center(arrow), door.outward, smaller.marker * 0.45 + width / 2);
    Symbol symbol = {CELL_START, mark->label,
                     .is_answer = marking->look->solved && end == &marking->maze->start};
    symbol_draw(marking->drawing, symbol, marking->look,
                moved_clear(marking, center, (Size){width * 0.8, width * 0.8}, door.outward), width);
}

void markers_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    Paint paint = {ROLE_MARKER, .fill = look_marker_color(look)};
    Marking marking = {drawing, maze, look, metrics, rim_of(maze), EMPTY_BOX, paint};
    for (uint32_t i = 0; i < maze->mark_count; i++)
        if (maze->marks[i].role == CELL_START)
            draw_lettered_start(&marking, &maze->marks[i]);
    if (!maze->false_start_count)
        draw_marker(&marking, &maze->start);
    draw_marker(&marking, &maze->finish);
    path_clear(&marking.rim);
}
