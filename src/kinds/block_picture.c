/* A picture maze whose walls are blocks. */
#include "figure/artist.h"
#include "figure/floor.h"
#include "figure/solution.h"
#include "kinds/blocks/blocks.h"
#include "kinds/blocks/walls.h"
#include "kinds/picture/picture.h"
#include "kinds/rows.h"
#include "maze/make.h"

static bool claims(const Recipe *recipe) {
    return KIND_PICTURE.claims(recipe) && KIND_BLOCKS.claims(recipe);
}

static void keep(Recipe *recipe, const Recipe *given) {
    KIND_PICTURE.keep(recipe, given);
    recipe->pillars = given->pillars;
}

const PuzzleKind KIND_BLOCK_PICTURE = {
    .label = "maze",
    .description = "a picture maze of blocks",
    .chosen_by = "picture with grid: block",
    .claims = claims,
    .joins = {&KIND_PICTURE, &KIND_BLOCKS},
    .keys = "puzzle|grid|style|picture|pillars",
    .keep = keep,
    .sizing = &PICTURE_SIZING,
    .check = picture_check,
    .make = {picture_make},
    .prove = maze_prove,
    .wall_share = BLOCK_WALL_SHARE,
    .artist = &(const Artist){floor_draw, block_walls_draw, solution_draw_solid},
    .append_json = blocks_append_json,
    .text = &BLOCK_TEXT,
    .append_bits = blocks_append_bits,
    .cut = &BLOCK_CUT,
};
