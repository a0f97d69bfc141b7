#include "maze/recipe.h"

#include "base/spelling.h"

DEFINE_CHOICES(ends_choices, "top-bottom", "corners", "random", "farthest|furthest", "center", "none")

void recipe_normalize(Recipe *recipe) {
    if (recipe->grid != GRID_BLOCK)
        recipe->pillars = PILLARS_KEEP;
    CarveOptions given = recipe->carve, *used = &recipe->carve;
    *used = DEFAULT_CARVE_OPTIONS;
    if (recipe->algorithm == HUNT_AND_KILL) {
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
}

static void check_in_range(const Recipe *recipe, const char *key, CellName name, Report *report) {
    if (name.row && (name.column > recipe->columns || name.row > recipe->rows))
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
    check_ends(recipe, report);
    return report_count(report) == before;
}

Grid *recipe_grid(const Recipe *recipe, Report *report G_GNUC_UNUSED) {
    return grid_new(recipe->grid, (uint32_t)recipe->columns, (uint32_t)recipe->rows);
}

uint64_t recipe_grid_key(const Recipe *recipe) {
    return hash_add(hash_add((uint64_t)recipe->grid, (uint64_t)recipe->columns), (uint64_t)recipe->rows);
}
