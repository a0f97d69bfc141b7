#include "figure/figure.h"

#include "base/spelling.h"
#include "figure/blanks.h"
#include "figure/block_walls.h"
#include "figure/floor.h"
#include "figure/labels.h"
#include "figure/markers.h"
#include "figure/solution.h"
#include "figure/tubes.h"
#include "figure/walls.h"

DEFINE_CHOICES(markers_choices, "arrows|arrow", "labels|label", "dots|dot", "none|no|false|off")

DEFINE_CHOICES(style_choices, "line|lines", "rounded|round", "tube|tubes", "heatmap")

#define ANSWER_GRAY RGB(0x555555)
#define ANSWER_BLOCK_GRAY RGB(0xa0a0a0)

static Metrics metrics_at(const Maze *maze, const Look *look, double scale) {
    double corridor = scale * maze->grid->corridor;
    double suited =
        CLAMP(corridor * 0.085, fmin(0.6, corridor / 4), 4) * (look->wall_weight > 0 ? look->wall_weight : 1);
    bool tubes = draws_tubes(maze, look), rounded = look->style == STYLE_ROUNDED && !tubes;
    if (recipe_has_no_walls(&maze->recipe))
        suited = fmin(suited, CLAMP(corridor / 50, 0.75, 1.5));
    suited *= tubes ? 0.75 : rounded && !look->as_answer ? 1.6 : 1;
    double wall = look->wall_width > 0 ? look->wall_width : suited;
    if (look->as_answer)
        wall = fmin(wall, fmax(0.6, fmin(suited * 0.8, corridor * 0.07)));
    bool blocks = maze->recipe.grid == GRID_BLOCK;
    wall = blocks                                     ? scale / 2
           : look->wall_width > 0 && !look->as_answer ? wall
                                                      : fmax(wall, look->least_line);
    Metrics metrics = {
        .scale = scale,
        .wall = wall,
        .border = look->as_ornament || blocks || (tubes && !maze->grid->curves)
                      ? wall
                      : fmax(wall, fmin(wall * (rounded ? 1.4 : 1.9), fmin(wall + 2.5, corridor * 0.4))),
        .marker = look->as_answer ? CLAMP(corridor * 0.9, 6.5, 12) : CLAMP(corridor * 0.85, 16, 26),
        .corridor = corridor,
        .clear =
            scale * (tubes ? tube_width(maze->grid, maze->grid->narrowest) : maze->grid->narrowest) - wall,
    };
    Box walls =
        box_grow(transform_box(transform_new(scale, (Point){0, 0}), maze->grid->bounds), metrics.border / 2);
    metrics.box = walls;
    bool is_bare = look->as_ornament && !look->solved && look->markers == MARKERS_NONE;
    if (maze_has_ends(maze) && !is_bare) {
        g_autoptr(Drawing) markers = drawing_new((Size){0, 0});
        markers_draw(markers, maze, look, &metrics);
        Box all =
            box_union(box_union(walls, drawing_bounds(markers)), solution_overhang(maze, look, &metrics));
        double across = fmax(walls.left - all.left, all.right - walls.right),
               down = fmax(walls.top - all.top, all.bottom - walls.bottom);
        metrics.box = (Box){walls.left - across, walls.top - down, walls.right + across, walls.bottom + down};
    }
    if (maze->blanks)
        metrics.box.bottom += metrics.blanks = blanks_draw(NULL, maze, look, metrics.box);
    return metrics;
}

static bool has_fixed_size(const Look *look) {
    return look->cell_size > 0 || look->width > 0;
}

static Metrics metrics_as_fixed(const Maze *maze, const Look *look) {
    if (look->cell_size > 0)
        return metrics_at(maze, look, look->cell_size * (maze->recipe.grid == GRID_BLOCK ? 2 : 1));
    Metrics metrics = {0};
    for (int round = 0; round < 16; round++) /* the width includes the border, which depends on the scale */
        metrics = metrics_at(
            maze, look, fmax(look->width - metrics.border, look->width / 4) / box_width(maze->grid->bounds));
    return metrics;
}

Metrics figure_fit(const Maze *maze, const Look *look, Size room) {
    if (has_fixed_size(look) && !look->as_answer)
        return metrics_as_fixed(maze, look);
    Size cells = box_size(maze->grid->bounds), extra = {0, 0};
    Metrics metrics = {0};
    /* Markers grow with the cells. The last rounds only shrink, so that the result is sure to fit. */
    for (int round = 0; round < 8; round++) {
        double scale = fmax(1e-3, fmin((room.width - extra.width) / cells.width,
                                       (room.height - extra.height) / cells.height));
        if (round > 1 && scale >= metrics.scale - 1e-9)
            break;
        metrics = metrics_at(maze, look, scale);
        extra = (Size){box_width(metrics.box) - cells.width * scale,
                       box_height(metrics.box) - cells.height * scale};
    }
    return metrics;
}

static void draw_walled(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    if (look->floor)
        floor_draw(drawing, maze, look, metrics, look->floor);
    else if (look->style == STYLE_HEATMAP)
        heatmap_draw(drawing, maze, look, metrics);
    bool blocks = maze->recipe.grid == GRID_BLOCK;
    Color usual = !look->as_answer ? BLACK : blocks ? ANSWER_BLOCK_GRAY : ANSWER_GRAY;
    (blocks ? block_walls_draw : walls_draw)(drawing, maze, look, metrics, color_or(look->wall_color, usual));
    if (maze_has_ends(maze) && look->solved)
        solution_draw(drawing, maze, look, metrics, color_or(look->solution_color, SOLUTION_RED));
    if (maze->blanks) {
        letters_draw(drawing, maze, look, metrics);
        blanks_draw(drawing, maze, look,
                    (Box){metrics->box.left, metrics->box.top, metrics->box.right,
                          metrics->box.bottom - metrics->blanks});
    }
}

void figure_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics, Point origin) {
    guint first = drawing->marks->len;
    (recipe_has_no_walls(&maze->recipe) ? lesson_draw : draw_walled)(drawing, maze, look, metrics);
    if (maze_has_ends(maze))
        markers_draw(drawing, maze, look, metrics);
    for (guint i = first; i < drawing->marks->len; i++)
        drawing_mark(drawing, i)->transform.shift =
            point_add(drawing_mark(drawing, i)->transform.shift, origin);
}

void figure_draw_at(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                    Point center) {
    figure_draw(drawing, maze, look, metrics, point_minus(center, box_center(metrics->box)));
}

void figure_draw_in(Drawing *drawing, const Maze *maze, const Look *look, Box box) {
    Metrics metrics = figure_fit(maze, look, box_size(box));
    figure_draw_at(drawing, maze, look, &metrics, box_center(box));
}

/* Whole millimetres that about fill a page; for a vast maze, as little as four pixels at 300 dpi. */
static double natural_cell_size(const Maze *maze) {
    double extent = fmax(box_width(maze->grid->bounds), box_height(maze->grid->bounds) * 0.75);
    return extent <= 90 ? fmin(maze->labels ? 45 : 12, floor(180 / extent)) * MM
                        : CLAMP(400 / extent * MM, 4 * INCH / 300, 2 * MM);
}

Drawing *figure_alone(const Maze *maze, const Look *look, const char *caption) {
    Metrics metrics =
        has_fixed_size(look) ? metrics_as_fixed(maze, look) : metrics_at(maze, look, natural_cell_size(maze));
    Font font = {look->font.family, CLAMP(box_width(metrics.box) / 36, 7, 16)};
    const Text *text =
        caption ? typeset(look->typesetter, caption, font, box_width(metrics.box), ALIGN_CENTER) : NULL;
    double above = text ? text_size(text, font).height + font.size : 0;
    /* Whole millimetres keep an SVG's numbers short. */
    Box box = box_grow(metrics.box, 2 * MM);
    box.top -= above;
    box = (Box){floor(box.left / MM + 1e-6) * MM, floor(box.top / MM + 1e-6) * MM,
                ceil(box.right / MM - 1e-6) * MM, ceil(box.bottom / MM - 1e-6) * MM};
    Drawing *drawing = drawing_new(box_size(box));
    figure_draw(drawing, maze, look, &metrics, (Point){-box.left, -box.top});
    if (text)
        drawing_add_text(drawing, text, font, (Paint){.fill = BLACK},
                         (Point){drawing->size.width / 2, metrics.box.top - above - box.top}, ALIGN_CENTER);
    return drawing;
}
