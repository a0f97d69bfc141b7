/* The ordinary maze: thin walls on any grid, carved by an algorithm. */
#include "figure/artist.h"
#include "figure/floor.h"
#include "figure/solution.h"
#include "figure/walls.h"
#include "kinds/rows.h"
#include "maze/make.h"
#include "puzzle/text_form.h"

static void keep(Recipe *recipe, const Recipe *given) {
    recipe_copy_walls(recipe, given);
    recipe_copy_algorithm(recipe, given);
}

const PuzzleKind KIND_PLAIN = {
    .label = "maze",
    .description = "an ordinary maze",
    .chosen_by = "lesson: none",
    .summary = "find the way through",
    .keys = "puzzle|photo|" WALL_KEYS "|" CARVING_KEYS,
    .keep = keep,
    .make = {maze_make, maze_make_with_fair_loops},
    .is_revised = fair_loops_matter,
    .prove = maze_prove,
    .grade = level_of_score,
    .is_only_walls = true,
    .artist = &(const Artist){floor_draw, walls_draw, solution_draw},
    .takes_themes_form = true,
    .example = &(const Example){8, 6, 3},
    .text = &SQUARE_TEXT,
    .cut = &(const CutForm){0},
};
