#include "output/animation.h"

#include "maze/growth.h"
#include "output/gif.h"

enum { USUAL_PIXELS = 600, STEP_DELAY = 5, SOLVING_FRAMES = 24, LAST_DELAY = 300 };
#define CELLS_TIMES_FRAMES 3e6 /* bounds the time, and the file's size */

typedef struct {
    Gif *gif;
    Look look;
    Metrics metrics;
    Point origin;
    Size size;
    Color colors[GIF_MOST_COLORS];
} Studio;

static void shoot(const Studio *studio, const Maze *maze, const Look *look, int delay) {
    g_autoptr(Drawing) drawing = drawing_new(studio->size);
    figure_draw(drawing, maze, look, &studio->metrics, studio->origin);
    gif_add(studio->gif, drawing, delay);
}

static bool shoot_growth(void *context, const Maze *maze, const uint8_t *states) {
    const Studio *studio = context;
    Look look = studio->look;
    look.style =
        look.style == STYLE_TUBE ? STYLE_LINE : look.style; /* a cell has no tube until it is carved */
    look.floor = &(Floor){states, studio->colors, GROWTH_STATES};
    shoot(studio, maze, &look, STEP_DELAY);
    return true;
}

static void shoot_solving(const Studio *studio, const Maze *maze) {
    Look look = studio->look;
    shoot(studio, maze, &look, maze_has_ends(maze) ? 20 * STEP_DELAY : LAST_DELAY);
    look.solved = true;
    uint32_t frames = MIN(SOLVING_FRAMES, maze->solution_length);
    for (uint32_t left = frames; left-- > 0;) {
        look.steps_left_out = maze->solution_length * left / frames;
        shoot(studio, maze, &look, left ? STEP_DELAY : LAST_DELAY);
    }
}

/* A point is a pixel here. Walls that lie on whole pixels stay sharp, and compress well. */
static void frame_the_maze(Studio *studio, const Maze *maze) {
    Box bounds = maze->grid->bounds;
    double least = maze->grid->faces ? 6 : 4;
    double cell =
        4 * floor(CLAMP(USUAL_PIXELS / fmax(box_width(bounds), box_height(bounds)), least + 2, 40) / 4);
    studio->look.width = 0;
    studio->look.cell_size = maze->recipe.grid == GRID_BLOCK ? cell / 2 : cell;
    studio->look.wall_width = cell < 16 ? 1 : 2;
    studio->metrics = figure_fit(maze, &studio->look, (Size){0, 0});
    double shift = fmod(studio->metrics.wall, 2) / 2;
    Box box = box_grow(studio->metrics.box, 8);
    studio->origin = (Point){ceil(-box.left) + shift, ceil(-box.top) + shift};
    studio->size = (Size){ceil(box_width(box)) + 1, ceil(box_height(box)) + 1};
}

GBytes *animation_encode(const Maze *maze, const Look *look, Report *report) {
    Studio studio = {
        .look = *look,
        .colors = {[GROWTH_UNTOUCHED] = RGB(0xb4bac4),
                   [GROWTH_CARVED] = WHITE,
                   [GROWTH_WAITING] = RGB(0xa8d4ff),
                   [GROWTH_TRAIL] = RGB(0xffc078),
                   [GROWTH_SCANNED] = RGB(0xffe666),
                   [GROWTH_CURRENT] = RGB(0xff0000),
                   color_or(look->wall_color, BLACK),
                   color_or(look->solution_color, SOLUTION_RED)},
    };
    studio.look.style = look->style == STYLE_HEATMAP ? STYLE_LINE : look->style;
    frame_the_maze(&studio, maze);
    studio.gif = gif_new(studio.size, studio.colors, GROWTH_STATES + 2);
    growth_play(maze, (uint32_t)CLAMP(CELLS_TIMES_FRAMES / maze->grid->cell_count, 12, 600), shoot_growth,
                &studio);
    shoot_solving(&studio, maze);
    GBytes *bytes = gif_finish(studio.gif);
    if (!bytes)
        report_failure(report, "cannot draw a GIF: out of memory");
    return bytes;
}
