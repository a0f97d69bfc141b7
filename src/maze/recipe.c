#include "maze/recipe.h"

#include "base/spelling.h"
#include "grid/shaped.h"
#include "maze/picture.h"

DEFINE_CHOICES(ends_choices, "top-bottom", "corners", "random", "farthest|furthest", "center", "none")

const char *recipe_algorithm_name(const Recipe *recipe) {
    return recipe->picture || recipe_has_no_walls(recipe) ? "none"
                                                          : choice_name(algorithm_choices, recipe->algorithm);
}

static void normalize_lesson(Recipe *recipe) {
    Recipe given = *recipe;
    if (recipe_has_no_walls(recipe)) {
        *recipe = DEFAULT_RECIPE;
        recipe->seed = given.seed;
        recipe->columns = given.columns;
        recipe->rows = given.rows;
    }
    int lesson = recipe->lesson = given.lesson;
    recipe->step = lesson == LESSON_MULTIPLES || lesson == LESSON_COUNTING || recipe_has_products(&given)
                       ? given.step
                       : 0;
    recipe->from = lesson == LESSON_LETTER || lesson == LESSON_COUNTING ? given.from : 0;
    recipe->operations = given.operations;
    recipe->least = given.least;
    recipe->most = given.most;
    recipe->material = given.material;
    recipe->material_hash = given.material_hash;
}

void recipe_normalize(Recipe *recipe) {
    normalize_lesson(recipe);
    if (recipe->grid != GRID_BLOCK)
        recipe->pillars = PILLARS_KEEP;
    if (recipe->picture) /* which has a method of its own */
        recipe->algorithm = HUNT_AND_KILL;
    CarveOptions given = recipe->carve, *used = &recipe->carve;
    *used = DEFAULT_CARVE_OPTIONS;
    if (recipe->algorithm == HUNT_AND_KILL && !recipe->picture) {
        used->hunt_scan = given.hunt_scan;
        used->hunt_rate = given.hunt_rate;
    } else if (recipe->algorithm == ELLER) {
        used->eller_order = given.eller_order;
        used->eller_join = given.eller_join;
        used->eller_descend = given.eller_descend;
    } else if (recipe->algorithm == GROWING_TREE) {
        used->newest = given.newest;
        used->oldest = given.oldest;
    }
}

static void check_size(const Recipe *recipe, Report *report) {
    if ((int64_t)recipe->columns * recipe->rows > MOST_CELLS)
        diagnostic_hint(report_blame(report, "size", "this size is over the limit of 100 million cells"),
                        "only `maze --algorithm eller` goes further, as plain text on standard output");
    else if (!recipe_is_plain(recipe) &&
             (int64_t)recipe->columns * recipe->rows * TILINGS[recipe->grid].cells / 100 > MOST_MESH_CELLS)
        diagnostic_hint(
            report_blame(report, "size", "this size is over the limit of 4 million cells for such a maze"),
            "a plain rectangle of squares or blocks may have 100 million");
    else if (recipe->grid == GRID_CIRCLE && recipe->columns != recipe->rows)
        diagnostic_hint(report_blame(report, "size", "a circle's size is one number, its rings"),
                        "try size %d", MAX(1, MIN(recipe->columns, recipe->rows) / 2));
    else if (recipe->picture && MAX(recipe->columns, recipe->rows) > MOST_PICTURE_SIDE)
        report_blame(report, "size", "this is over the limit of %d cells a side for a picture maze",
                     MOST_PICTURE_SIDE);
}

static void check_combination(const Recipe *recipe, Report *report) {
    if (recipe->grid == GRID_BLOCK && (recipe->shape || recipe->weave))
        diagnostic_hint(report_blame(report, "grid",
                                     "a block maze is a flat rectangle, and cannot have a shape or a weave"),
                        "use grid: square");
    if (recipe_is_tuned(recipe) && recipe->ends == ENDS_NONE)
        diagnostic_hint(report_blame(report, "difficulty", "a difficulty needs ends"),
                        "remove it, or ends: none");
    if (recipe_is_tuned(recipe) && recipe->picture)
        diagnostic_hint(
            report_blame(report, "difficulty", "the difficulty score does not suit a picture maze"),
            "set difficulty: none for it, and choose a size");
    if (!recipe->picture)
        return;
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

static void check_in_range(const Recipe *recipe, const char *key, CellName name, Report *report) {
    bool counts_columns =
        recipe->grid != GRID_CIRCLE && recipe->grid != GRID_BRICK && recipe->grid != GRID_OCTAGON;
    if (name.row && counts_columns && (name.column > recipe->columns || name.row > recipe->rows))
        diagnostic_hint(report_blame(report, key, "%s %d,%d is outside the maze", key, name.column, name.row),
                        "write the column and the row, from 1,1 to %d,%d", recipe->columns, recipe->rows);
    else if (name.row && recipe->grid == GRID_BLOCK && (name.column % 2 == 0 || name.row % 2 == 0))
        diagnostic_hint(report_blame(report, key, "%s %d,%d may be a wall", key, name.column, name.row),
                        "a block maze's rooms are at odd columns and rows");
}

static void check_ends(const Recipe *recipe, Report *report) {
    check_in_range(recipe, "start", recipe->start, report);
    check_in_range(recipe, "finish", recipe->finish, report);
    if (recipe->ends == ENDS_NONE && (recipe->start.column || recipe->finish.column))
        diagnostic_hint(report_blame(report, "ends", "a maze with ends: none has no start or finish"),
                        "remove one or the other");
}

bool recipe_check(const Recipe *recipe, Report *report) {
    guint before = report_count(report);
    check_size(recipe, report);
    check_combination(recipe, report);
    check_ends(recipe, report);
    return report_count(report) == before;
}

Grid *recipe_grid(const Recipe *recipe, Report *report) {
    uint32_t columns = (uint32_t)recipe->columns, rows = (uint32_t)recipe->rows;
    if (recipe_is_plain(recipe))
        return grid_plain(recipe->grid, columns, rows);
    if (recipe->shape)
        return grid_shaped(recipe->grid, columns, rows, recipe->silhouette, report);
    Grid *grid = grid_mesh(recipe->grid, columns, rows);
    if (!grid)
        diagnostic_hint(
            report_blame(report, "size", "at %ux%u, this grid's cells do not hang together", columns, rows),
            "use 2 columns or more");
    return grid;
}

uint64_t recipe_grid_key(const Recipe *recipe) {
    const int parts[] = {recipe->grid, recipe->columns, recipe->rows, recipe->shape, recipe_is_plain(recipe)};
    return hash_bytes(recipe->shape ? recipe->silhouette->hash : 0, parts, sizeof parts);
}
