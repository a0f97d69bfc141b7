#include "output/animation.h"

#include "base/cancel.h"
#include "maze/growth.h"
#include "output/gif.h"

enum { USUAL_PIXELS = 600, SOLVING_FRAMES = 24 };
enum { STEP_DELAY = 5, UNSOLVED_DELAY = 100, LAST_DELAY = 300 }; /* in hundredths of a second */
#define CELLS_TIMES_FRAMES 3e6                                   /* bounds the time, and the file's size */

typedef struct {
    Gif *gif;
    Look look;
    Metrics metrics;
    Point origin;
    Size size;
    Color colors[GIF_MOST_COLORS];
} Animation;

static void add_frame(const Animation *animation, const Maze *maze, const Look *look, int delay) {
    g_autoptr(Drawing) drawing = drawing_new(animation->size);
    figure_draw(drawing, maze, look, &animation->metrics, animation->origin);
    if (!cancelled())
        gif_add(animation->gif, drawing, delay);
}

static bool add_growth_frame(void *context, const Maze *maze, const uint8_t *states) {
    const Animation *animation = context;
    Look look = animation->look;
    if (look.style == STYLE_TUBE) /* a cell has no tube until it is carved */
        look.style = STYLE_LINE;
    look.floor = &(Floor){states, animation->colors, GROWTH_STATES};
    add_frame(animation, maze, &look, STEP_DELAY);
    return !cancelled();
}

static void add_solving_frames(const Animation *animation, const Maze *maze) {
    Look look = animation->look;
    add_frame(animation, maze, &look, maze_has_ends(maze) ? UNSOLVED_DELAY : LAST_DELAY);
    look.solved = true;
    uint32_t frames = MIN(SOLVING_FRAMES, maze->solution_length);
    for (uint32_t frame = 1; frame <= frames && !cancelled(); frame++) {
        look.steps_left_out = maze->solution_length * (frames - frame) / frames;
        add_frame(animation, maze, &look, frame < frames ? STEP_DELAY : LAST_DELAY);
    }
}

/* A point is a pixel here. Walls that lie on whole pixels stay sharp, and compress well. */
static void fit_to_pixels(Animation *animation, const Maze *maze) {
    Box bounds = maze->grid->bounds;
    double least = maze->grid->faces ? 8 : 6;
    double cell = 4 * floor(CLAMP(USUAL_PIXELS / fmax(box_width(bounds), box_height(bounds)), least, 40) / 4);
    animation->look.width = 0;
    animation->look.cell_size = cell / TILINGS[maze->recipe.grid].span;
    animation->look.wall_width = cell < 16 ? 1 : 2;
    animation->metrics = figure_fit(maze, &animation->look, (Size){0, 0});

    double shift = fmod(animation->metrics.wall, 2) / 2; /* an odd width needs the middle of a pixel */
    Box box = box_grow(animation->metrics.box, 8);
    animation->origin = (Point){ceil(-box.left) + shift, ceil(-box.top) + shift};
    animation->size = (Size){ceil(box_width(box)) + 1, ceil(box_height(box)) + 1};
}

GBytes *animation_encode(const Maze *maze, const Look *look, Report *report) {
    Animation animation = {
        .look = *look,
        .colors = {[GROWTH_UNTOUCHED] = RGB(0xb4bac4),
                   [GROWTH_CARVED] = WHITE,
                   [GROWTH_WAITING] = RGB(0xa8d4ff),
                   [GROWTH_TRAIL] = RGB(0xffc078),
                   [GROWTH_SCANNED] = RGB(0xffe666),
                   [GROWTH_CURRENT] = RGB(0xff0000),
                   color_or(look->wall_color, BLACK),
                   look_solution_color(look)},
    };
    if (look->style == STYLE_HEATMAP)
        animation.look.style = STYLE_LINE;
    animation.look.photo = NULL;
    fit_to_pixels(&animation, maze);
    animation.gif = gif_new(animation.size, animation.colors, GROWTH_STATES + 2);

    uint32_t most_frames = (uint32_t)CLAMP(CELLS_TIMES_FRAMES / maze->grid->cell_count, 12, 600);
    if (growth_play(maze, most_frames, add_growth_frame, &animation))
        add_solving_frames(&animation, maze);
    g_autoptr(GBytes) bytes = gif_finish(animation.gif);
    if (cancelled())
        return NULL;
    if (!bytes)
        report_failure(report, "cannot draw a GIF: out of memory");
    return g_steal_pointer(&bytes);
}
