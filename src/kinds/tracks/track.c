/* For a child who cannot read yet: one wide, winding road, with up to three short wrong turns. */
#include "kinds/rows.h"
#include "kinds/tracks/forks.h"
#include "kinds/tracks/road.h"
#include "kinds/tracks/winding.h"
#include "maze/ends.h"
#include "maze/make.h"
#include "puzzle/sizing.h"
#include "puzzle/text_form.h"

enum { MOST_TRACK_CELLS = 64 };

static bool claims(const Recipe *recipe) {
    return recipe->track == TRACK_OF_CELLS;
}

static void keep(Recipe *recipe, const Recipe *given) {
    recipe_copy_walls(recipe, given);
    recipe->braid = 0;
    recipe->weave = 0;
    recipe->level = LEVEL_NONE;
    recipe->target = 0;
    recipe->window = 0;
    recipe->track = given->track;
    recipe->forks = given->forks;
}

/* Each wrong turn takes cells of its own. */
static void choose_size(Recipe *recipe, Room room) {
    static const int CELLS[MOST_FORKS + 1] = {17, 20, 24, 29};
    int64_t cells = room.shares_its_page ? 11 + 2 * recipe->forks : CELLS[recipe->forks];
    int proportion = room.proportion * 85 / 100; /* the pictures take the rest */
    recipe_fit_cells(recipe, MAX(cells, recipe_least_cells(recipe)), CLAMP(proportion, 50, 130));
}

static void check(const Recipe *recipe, Report *report) {
    if (recipe_cells(recipe) > MOST_TRACK_CELLS)
        diagnostic_hint(report_blame(report, recipe->shape ? "shape" : "size",
                                     "this is over the limit of %d cells for a preschool track",
                                     MOST_TRACK_CELLS),
                        "use a smaller size or a plumper shape, or difficulty: beginner");
    else if (recipe_has_rings(recipe) ? recipe->rows < 2 : MIN(recipe->columns, recipe->rows) < 2)
        report_blame(report, "size", "a preschool track needs at least 2x2 cells, or 2 rings");
    else if (recipe->ends == ENDS_NONE)
        diagnostic_hint(report_blame(report, "ends", "a preschool track needs a start and a finish"),
                        "remove ends: none");
}

/* A shape's tips may force a fork or two more than were asked for. */
static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    if (!ends_check(recipe, grid, report))
        return NULL;
    g_autoptr(Maze) maze = wind_road(recipe, grid);
    if (!maze)
        return NULL;
    uint32_t forks = count_forks(maze);
    if (recipe_is_plain(recipe) ? forks == (uint32_t)recipe->forks : forks <= MOST_FORKS)
        return g_steal_pointer(&maze);
    diagnostic_hint(report_blame(report, "difficulty",
                                 "no track with %d fork%s was found here: the best has %u", recipe->forks,
                                 recipe->forks == 1 ? "" : "s", forks),
                    "leave out size, shape, grid, start and finish; or use difficulty: beginner");
    return NULL;
}

static const char *prove(const Maze *maze) {
    return count_forks(maze) > MOST_FORKS ? "it has too many forks" : maze_prove(maze);
}

static Level grade(const Maze *maze G_GNUC_UNUSED) {
    return LEVEL_PRESCHOOL;
}

const PuzzleKind KIND_TRACK = {
    .label = "track",
    .description = "a preschool track",
    .chosen_by = "difficulty: preschool",
    .claims = claims,
    .keys = "difficulty|forks|grid|wall-width|shape|ends|start|finish",
    .keep = keep,
    .sizing = &(const Sizing){.least_thickness = 19, .least_corridor = 8 * MM},
    .choose_size = choose_size,
    .check = check,
    .make = {make},
    .prove = prove,
    .grade = grade,
    .has_few_mazes = true,
    .artist = &ROAD_ARTIST,
    .text = &SQUARE_TEXT,
};
