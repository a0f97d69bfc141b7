/* A maze whose solution draws a picture. */
#include "kinds/picture/picture.h"

#include "figure/artist.h"
#include "figure/floor.h"
#include "figure/solution.h"
#include "figure/walls.h"
#include "kinds/picture/carve.h"
#include "kinds/rows.h"
#include "maze/make.h"
#include "puzzle/text_form.h"

const Sizing PICTURE_SIZING = {
    .least_thickness = 50, .usual_thickness = 55, .usual_cells = 1100, .margin = PICTURE_MARGIN};

static bool claims(const Recipe *recipe) {
    return recipe->picture != SHAPE_NONE;
}

void picture_check(const Recipe *recipe, Report *report) {
    if (MAX(recipe->columns, recipe->rows) > MOST_PICTURE_SIDE)
        report_blame(report, "size", "this is over the limit of %d cells a side for a picture maze",
                     MOST_PICTURE_SIDE);
    if (recipe_is_tuned(recipe))
        diagnostic_hint(
            report_blame(report, "difficulty", "the difficulty score does not suit a picture maze"),
            "set difficulty: none for it, and choose a size");
    if (!recipe_is_plain(recipe) || recipe->braid)
        diagnostic_hint(
            report_blame(report, "picture",
                         "a picture needs a square or block grid, without a shape, weave or braid"),
            "each of those would break the line that draws it");
    else if (recipe->ends != ENDS_TOP_BOTTOM || recipe->start.column || recipe->finish.column)
        diagnostic_hint(
            report_blame(report, "picture", "a picture decides its own ends, at the top and the bottom"),
            "remove ends, start and finish");
}

Maze *picture_make(const Recipe *recipe, Grid *grid, Report *report) {
    g_autoptr(Maze) maze = maze_new(recipe, grid);
    gint64 began = g_get_monotonic_time();
    if (!picture_carve(maze, recipe_random(recipe, STREAM_CARVE, 0), report))
        return NULL;
    maze->carving_ms = (double)(g_get_monotonic_time() - began) / 1000;
    maze_solve(maze);
    return g_steal_pointer(&maze);
}

const PuzzleKind KIND_PICTURE = {
    .label = "maze",
    .description = "a picture maze",
    .chosen_by = "picture",
    .claims = claims,
    .keys = WALL_KEYS "|puzzle|picture",
    .keep = recipe_copy_walls,
    .sizing = &PICTURE_SIZING,
    .check = picture_check,
    .make = {picture_make},
    .prove = maze_prove,
    .artist = &(const Artist){floor_draw, walls_draw, solution_draw_solid},
    .text = &SQUARE_TEXT,
    .cut = &(const CutForm){0},
};
