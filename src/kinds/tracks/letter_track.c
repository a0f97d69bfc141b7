/* A letter, a number or a name whose strokes are themselves the road. Walls stand only across its loops. */
#include "base/cancel.h"
#include "figure/solution.h"
#include "figure/walls.h"
#include "grid/contours.h"
#include "grid/outline.h"
#include "kinds/rows.h"
#include "kinds/tracks/forks.h"
#include "kinds/tracks/letter_ends.h"
#include "kinds/tracks/road.h"
#include "maze/make.h"
#include "maze/score.h"

#define LETTER_YELLOW RGB(0xffedb3)
#define LETTER_GRAY RGB(0xe4e4e4)

enum { DRAFTS = 24 };

static bool claims(const Recipe *recipe) {
    return recipe->track == TRACK_OF_STROKES;
}

static void keep(Recipe *recipe, const Recipe *given) {
    recipe->track = given->track;
    recipe->shape = given->shape;
    recipe->silhouette = given->silhouette;
    recipe->input = given->input;
    if (given->ends == ENDS_LEFT_RIGHT)
        recipe->ends = ENDS_LEFT_RIGHT;
}

/* The strokes decide the cells, so the size only says how many strokes wide and high the text is. `ends` says
 * where the page has room to spare for the markers. */
static void choose_size(Recipe *recipe, Room room) {
    const Shape *text = recipe->silhouette;
    bool is_short_of_height = text->lines > 1 && room.proportion < 100;
    recipe->ends = is_short_of_height ? ENDS_LEFT_RIGHT : ENDS_TOP_BOTTOM;
    recipe->columns = (int)((int64_t)text->mask.width * SUBPIXELS / text->thickness) + 1;
    recipe->rows = (int)((int64_t)text->mask.height * SUBPIXELS / text->thickness) + 1;
}

static void check(const Recipe *recipe, Report *report) {
    if (!recipe->silhouette || !recipe->silhouette->lines) /* in a made-up ID */
        report_blame(report, "id", "this road has no letters to follow");
}

/* A long way shows more of the letters, but not at the price of a beginner's score. */
static int merit_of(const Maze *maze) {
    int excess = MAX(0, range_miss(level_band(LEVEL_BEGINNER), maze->score));
    return 10 * (int)maze->solution_length - 2 * excess;
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report G_GNUC_UNUSED) {
    g_autoptr(Maze) best = NULL;
    for (uint64_t draft = 0; draft < DRAFTS; draft++) {
        g_autoptr(Maze) maze = maze_new(recipe, grid);
        maze->open = carve(grid, KRUSKAL, &recipe->carve, recipe_random(recipe, STREAM_CARVE, draft), NULL);
        if (!cancelled())
            letter_ends_place(maze);
        if (!cancelled())
            maze_solve(maze);
        if (cancelled())
            return NULL;
        if (!best || merit_of(maze) > merit_of(best)) {
            maze_free(best);
            best = g_steal_pointer(&maze);
        }
    }
    return g_steal_pointer(&best);
}

/* However long a name's road is, no wrong turn is more than a part of one letter. */
static Level grade(const Maze *maze) {
    return count_forks(maze) <= MOST_FORKS ? LEVEL_PRESCHOOL : LEVEL_BEGINNER;
}

/* The letters are tinted and the links between them are not, so that the text is easy to read. */
static void tint_letters(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    const Shape *text = maze->recipe.silhouette;
    g_autoptr(GPtrArray) contours = contours_trace(&text->mask);
    Path letters = {0};
    for (guint i = 0; i < contours->len; i++) {
        const GArray *contour = contours->pdata[i];
        for (guint k = 0; k < contour->len; k++) {
            Point point = spot_point(spot_scale(contour_spot(contour, k), UNIT, text->thickness));
            (k == 0 ? path_move : path_line)(&letters, point);
        }
        path_close(&letters);
    }
    Paint paint = {ROLE_FLOOR, .fill = road_is_in_color(look) ? LETTER_YELLOW : LETTER_GRAY};
    drawing_add_path(drawing, &letters, paint, transform_new(metrics->scale, (Point){0, 0}));
}

const PuzzleKind KIND_LETTER_TRACK = {
    .label = "maze",
    .description = "a road along letters",
    .chosen_by = "difficulty: preschool with shape-text",
    .claims = claims,
    .keys = "difficulty|wall-width|shape-text",
    .keep = keep,
    .sizing = &(const Sizing){.least_corridor = 5 * MM}, /* few names would leave a track's 8 */
    .choose_size = choose_size,
    .has_own_size = true,
    .check = check,
    .make = {make},
    .prove = maze_prove,
    .grade = grade,
    .has_few_mazes = true,
    .artist = &(const Artist){tint_letters, walls_draw, solution_draw, .is_for_crayons = true},
};
