/* A letter, a number or a name whose strokes are themselves the road. Walls stand only across its loops. */
#include "base/cancel.h"
#include "figure/solution.h"
#include "figure/walls.h"
#include "grid/contours.h"
#include "grid/outline.h"
#include "kinds/rows.h"
#include "kinds/tracks/forks.h"
#include "kinds/tracks/road.h"
#include "maze/make.h"
#include "maze/score.h"

#define LETTER_YELLOW RGB(0xffedb3)
#define LETTER_GRAY RGB(0xe4e4e4)

enum { DRAFTS = 24 };
enum { ROOM_FOR_MARKERS = 3 * UNIT }; /* between the two ends */

static bool claims(const Recipe *recipe) {
    return recipe->track == TRACK_OF_STROKES;
}

static void keep(Recipe *recipe, const Recipe *given) {
    recipe->track = given->track;
    recipe->shape = given->shape;
    recipe->silhouette = given->silhouette;
    recipe->input = given->input;
}

/* The strokes decide the cells, so the size only says how many strokes wide and high the text is. */
static void choose_size(Recipe *recipe, Room room G_GNUC_UNUSED) {
    const Shape *text = recipe->silhouette;
    recipe->columns = (int)((int64_t)text->mask.width * SUBPIXELS / text->thickness) + 1;
    recipe->rows = (int)((int64_t)text->mask.height * SUBPIXELS / text->thickness) + 1;
}

static void check(const Recipe *recipe, Report *report) {
    if (!recipe->silhouette || !recipe->silhouette->lines) /* in a made-up ID */
        report_blame(report, "id", "this road has no letters to follow");
}

static bool is_wide(const Shape *text) {
    return 4 * text->mask.width > 5 * text->mask.height;
}

/* A marker takes room from the text where it is tightest: beside one long line, and above or below several.
 */
static bool would_shrink(const Shape *text, Gate gate) {
    bool is_at_side = gate.facing == EAST || gate.facing == WEST;
    return text->lines > 1 ? !is_at_side : is_at_side && is_wide(text);
}

static Spot gate_spot(const Grid *grid, Gate gate) {
    return grid_side_middle(grid, wall_of(gate.cell, gate.side));
}

/* From the nearest door of its cell, so that the very end of a stroke is the best. */
static int64_t depth_of_gate(const Maze *maze, Gate gate) {
    int64_t least = INT64_MAX;
    FOR_EACH_SIDE (side, maze->open[gate.cell]) {
        Spot door = grid_side_middle(maze->grid, wall_of(gate.cell, side));
        least = MIN(least, spot_distance(door, gate_spot(maze->grid, gate)));
    }
    return least;
}

static Gate farthest_gate(const Maze *maze, Gate from) {
    g_autofree uint32_t *distance = distances_from(maze->grid, maze->open, from.cell);
    Gate farthest = from;
    int64_t most = INT64_MIN;
    for (uint32_t i = 0; i < maze->grid->gate_count; i++) {
        Gate gate = grid_gate(maze->grid, i);
        int64_t far = (int64_t)distance[gate.cell] * 2 * UNIT + depth_of_gate(maze, gate);
        int64_t apart = spot_distance(gate_spot(maze->grid, gate), gate_spot(maze->grid, from));
        far -= 5 * MAX(0, ROOM_FOR_MARKERS - apart);
        if (would_shrink(maze->recipe.silhouette, gate))
            far -= 3 * UNIT;
        if (far > most && gate.cell != from.cell) {
            most = far;
            farthest = gate;
        }
    }
    return farthest;
}

/* Lower for what is read or written sooner: a line begins at its side, and a lone letter at its top. */
static int64_t reading_order(const Maze *maze, Gate gate) {
    const Shape *text = maze->recipe.silhouette;
    Spot spot = gate_spot(maze->grid, gate);
    int64_t along = text->runs_leftward ? -spot.x : spot.x;
    return text->lines == 1 && is_wide(text) ? along : spot.y + along / 8;
}

/* At the two ends of the longest way. */
static void place_ends(Maze *maze) {
    Gate one = farthest_gate(maze, farthest_gate(maze, grid_gate(maze->grid, 0)));
    Gate other = farthest_gate(maze, one);
    bool is_in_order = reading_order(maze, one) <= reading_order(maze, other);
    maze->start = (End){is_in_order ? one : other, true};
    maze->finish = (End){is_in_order ? other : one, true};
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
            place_ends(maze);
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
    .choose_size = choose_size,
    .has_own_size = true,
    .check = check,
    .make = {make},
    .prove = maze_prove,
    .grade = grade,
    .has_few_mazes = true,
    .artist = &(const Artist){tint_letters, walls_draw, solution_draw, .is_for_crayons = true},
};
