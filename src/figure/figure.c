#include "figure/figure.h"

#include "figure/artist.h"
#include "figure/body.h"
#include "figure/markers.h"
#include "figure/marks.h"
#include "figure/photo_walls.h"
#include "figure/quick_key.h"
#include "figure/solution.h"
#include "figure/tubes.h"
#include "puzzle/kind.h"

enum { LARGEST_PHOTO_TO_SOLVE = 200 }; /* in cell widths */

static const Artist *artist_of(const Maze *maze) {
    return maze->recipe.kind->artist;
}

static bool has_rounded_walls(const Maze *maze, const Look *look) {
    return look->style == STYLE_ROUNDED && !maze_is_board(maze) && !draws_tubes(maze, look);
}

static double suited_wall_width(const Maze *maze, const Look *look, double corridor) {
    double width = CLAMP(corridor * 0.085, fmin(0.6, corridor / 4), 4);
    if (look->wall_weight > 0)
        width *= look->wall_weight;
    if (artist_of(maze)->heaviest_line)
        width = fmin(width, artist_of(maze)->heaviest_line(corridor));
    if (artist_of(maze)->is_for_crayons)
        return width;
    if (draws_tubes(maze, look))
        return width * 0.75; /* a tube has two lines where a wall has one */
    return has_rounded_walls(maze, look) && !look->as_answer ? width * 1.6 : width;
}

static double wall_width(const Maze *maze, const Look *look, double scale) {
    if (maze->recipe.kind->wall_share > 0)
        return scale * maze->recipe.kind->wall_share;
    if (look->wall_width > 0 && !look->as_answer)
        return look->wall_width;
    double corridor = scale * maze->grid->corridor;
    double suited = suited_wall_width(maze, look, corridor);
    double width = look->wall_width > 0 ? look->wall_width : suited;
    if (look->as_answer)
        width = fmin(width, fmax(0.6, fmin(suited * 0.8, corridor * 0.07)));
    return fmax(width, look->least_line);
}

static double border_width(const Maze *maze, const Look *look, double wall, double corridor) {
    bool has_no_border = draws_tubes(maze, look) && !maze->grid->curves;
    if (look->as_ornament || maze->recipe.kind->wall_share > 0 || has_no_border ||
        artist_of(maze)->is_for_crayons)
        return wall;
    double heavier = wall * (has_rounded_walls(maze, look) ? 1.4 : 1.9);
    return fmax(wall, fmin(heavier, fmin(wall + 2.5, corridor * 0.4)));
}

/* The walls' box, grown alike on opposite sides until it holds the markers, so that the maze stays centred.
 */
static Box box_with_markers(const Maze *maze, const Look *look, const Metrics *metrics) {
    Box walls = metrics->box;
    g_autoptr(Drawing) markers = drawing_new((Size){0, 0});
    markers_draw(markers, maze, look, metrics);
    Box all = box_union(box_union(walls, drawing_bounds(markers)), solution_overhang(maze, look, metrics));
    double across = fmax(walls.left - all.left, all.right - walls.right);
    double down = fmax(walls.top - all.top, all.bottom - walls.bottom);
    return (Box){walls.left - across, walls.top - down, walls.right + across, walls.bottom + down};
}

/* Markers suit the cells, but give way to the maze where its room is small. */
static void size_markers(const Maze *maze, const Look *look, Size room, Metrics *metrics) {
    double side = fmin(sqrt(room.width * room.height), 1.2 * fmin(room.width, room.height));
    if (look->as_answer) {
        metrics->marker = CLAMP(fmin(metrics->corridor * 0.9, side * 0.07), 6.5, 12);
        metrics->picture = 2 * metrics->marker;
        return;
    }
    metrics->marker = fmin(CLAMP(metrics->corridor * 0.85, 16, 26), fmax(7, side * 0.06));
    metrics->omits_words = side < 6.5 * look->font.size;
    if (look->as_ornament)
        metrics->picture = 2 * metrics->corridor;
    else if (artist_of(maze)->is_for_crayons)
        metrics->picture = fmin(CLAMP(2.2 * metrics->corridor, 54, 100), fmax(12, side * 0.18));
    else
        metrics->picture = fmin(CLAMP(2.2 * metrics->corridor, 44, 62), fmax(12, side * 0.115));
}

static Metrics metrics_in(const Maze *maze, const Look *look, double scale, Size room) {
    const Grid *grid = maze->grid;
    Metrics metrics = {.scale = scale, .corridor = scale * grid->corridor};
    metrics.wall = wall_width(maze, look, scale);
    metrics.border = border_width(maze, look, metrics.wall, metrics.corridor);
    size_markers(maze, look, room, &metrics);
    double narrowest = draws_tubes(maze, look) ? tube_width(grid, grid->narrowest) : grid->narrowest;
    metrics.clear = scale * narrowest - metrics.wall;
    if (draws_photo(look))
        photo_measure(maze, look, &metrics);
    metrics.mark = marks_width(maze, look, &metrics);

    metrics.box =
        box_grow(transform_box(transform_new(scale, (Point){0, 0}), grid->bounds), metrics.border / 2);
    bool is_bare = look->as_ornament && !look->solved && look->markers == MARKERS_NONE;
    if (maze_has_ends(maze) && !is_bare)
        metrics.box = box_with_markers(maze, look, &metrics);
    metrics.box = box_union(metrics.box, body_bounds(maze, look, &metrics));
    if (artist_of(maze)->footer_height)
        metrics.footer = artist_of(maze)->footer_height(maze, look, metrics.box);
    metrics.blanks = quick_key_blanks_height(maze, look, metrics.box);
    metrics.footer += metrics.blanks;
    metrics.box.bottom += metrics.footer;
    return metrics;
}

static Metrics metrics_at(const Maze *maze, const Look *look, double scale) {
    return metrics_in(maze, look, scale, (Size){INFINITY, INFINITY});
}

static bool has_fixed_size(const Look *look) {
    return look->cell_size > 0 || look->width > 0;
}

static Metrics metrics_as_fixed(const Maze *maze, const Look *look) {
    if (look->cell_size > 0)
        return metrics_at(maze, look, look->cell_size * TILINGS[maze->recipe.grid].span);
    /* The width includes the border, which depends on the scale, so the two are settled in turn. */
    Metrics metrics = {0};
    for (int round = 0; round < 16; round++) {
        double within_border = fmax(look->width - metrics.border, look->width / 4);
        metrics = metrics_at(maze, look, within_border / box_width(maze->grid->bounds));
    }
    return metrics;
}

Metrics figure_fit(const Maze *maze, const Look *look, Size room) {
    if (has_fixed_size(look) && !look->as_answer)
        return metrics_as_fixed(maze, look);
    Size cells = box_size(box_union(maze->grid->bounds, body_bounds(maze, look, &(Metrics){.scale = 1})));
    Size extra = {0, 0}; /* what the figure needs beyond its cells */
    Metrics metrics = {0};
    /* Markers grow with the cells. The last rounds only shrink, so that the result is sure to fit. */
    for (int round = 0; round < 8; round++) {
        double across = (room.width - extra.width) / cells.width;
        double down = (room.height - extra.height) / cells.height;
        double scale = fmax(1e-3, fmin(across, down));
        if (round > 1 && scale >= metrics.scale - 1e-9)
            break;
        metrics = metrics_in(maze, look, scale, room);
        extra.width = box_width(metrics.box) - cells.width * scale;
        extra.height = box_height(metrics.box) - cells.height * scale;
    }
    return metrics;
}

bool figure_has_labels(const Recipe *recipe) {
    return recipe->kind->artist->label_size != NULL;
}

double figure_label_size(const Maze *maze, const Look *look, const Metrics *metrics) {
    return figure_has_labels(&maze->recipe) ? artist_of(maze)->label_size(maze, look, metrics) : INFINITY;
}

void figure_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics, Point origin) {
    const Artist *artist = artist_of(maze);
    const FigureStep steps[] = {
        body_draw,      artist->floor,
        artist->walls,  maze_has_ends(maze) && look->solved ? artist->solution : NULL,
        artist->labels, maze_has_ends(maze) ? markers_draw : NULL,
    };
    Metrics own = *metrics; /* an artist knows only of its own footer */
    own.footer -= own.blanks;
    own.box.bottom -= own.blanks;
    guint first = drawing->marks->len;
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
        if (steps[i])
            steps[i](drawing, maze, look, &own);
    quick_key_draw(drawing, maze, look, metrics);
    for (guint i = first; i < drawing->marks->len; i++) {
        Transform *transform = &drawing_mark(drawing, i)->transform;
        transform->shift = point_add(transform->shift, origin);
    }
}

void figure_draw_at(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                    Point center) {
    figure_draw(drawing, maze, look, metrics, point_minus(center, box_center(metrics->box)));
}

void figure_draw_in(Drawing *drawing, const Maze *maze, const Look *look, Box box) {
    Metrics metrics = figure_fit(maze, look, box_size(box));
    figure_draw_at(drawing, maze, look, &metrics, box_center(box));
}

/* Whole millimetres that about fill a page; for a vast maze, as little as four pixels at 300 dpi. A photo
 * gets the room that it needs. */
static double natural_cell_size(const Maze *maze, const Look *look) {
    double extent = fmax(box_width(maze->grid->bounds), box_height(maze->grid->bounds) * 0.75);
    if (look->photo && extent <= LARGEST_PHOTO_TO_SOLVE)
        return fmax(180 * MM / extent, photo_cell_width(maze->recipe.grid, look_least_corridor(look)));
    if (extent > 90)
        return CLAMP(400 / extent * MM, 4 * INCH / 300, 2 * MM);
    double largest = figure_has_labels(&maze->recipe) ? 45 : 12;
    return fmin(largest, floor(180 / extent)) * MM;
}

/* Whole millimetres keep an SVG's numbers short. */
static Box grown_to_millimetres(Box box) {
    return (Box){floor(box.left / MM + 1e-6) * MM, floor(box.top / MM + 1e-6) * MM,
                 ceil(box.right / MM - 1e-6) * MM, ceil(box.bottom / MM - 1e-6) * MM};
}

Drawing *figure_alone(const Maze *maze, const Look *look, const char *caption, Transform *placement) {
    Metrics metrics = has_fixed_size(look) ? metrics_as_fixed(maze, look)
                                           : metrics_at(maze, look, natural_cell_size(maze, look));
    Font font = {look->font.family, CLAMP(box_width(metrics.box) / 36, 7, 16)};
    const Text *text =
        caption ? typeset(look->typesetter, caption, font, box_width(metrics.box), ALIGN_CENTER) : NULL;
    double above = text ? text_size(text, font).height + font.size : 0;

    Box box = box_grow(metrics.box, 2 * MM);
    box.top -= above;
    box = grown_to_millimetres(box);
    Drawing *drawing = drawing_new(box_size(box));
    Point origin = {-box.left, -box.top};
    *placement = transform_new(metrics.scale, origin);
    figure_draw(drawing, maze, look, &metrics, origin);
    if (text)
        drawing_add_text(drawing, text, font, (Paint){.fill = BLACK},
                         (Point){drawing->size.width / 2, metrics.box.top - above - box.top}, ALIGN_CENTER);
    return drawing;
}
