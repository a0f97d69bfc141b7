#include "maze/recipe.h"

#include "base/cancel.h"
#include "base/key_list.h"
#include "base/spelling.h"
#include "grid/shaped.h"
#include "grid/strokes_grid.h"

DEFINE_CHOICES(ends_choices, "top-bottom", "corners", "random", "farthest|furthest", "center", "none",
               "bottom-top", "left-right", "right-left")

void recipe_copy_walls(Recipe *recipe, const Recipe *given) {
    recipe->grid = given->grid;
    recipe->ends = given->ends;
    recipe->start = given->start;
    recipe->finish = given->finish;
    recipe->shape = given->shape;
    recipe->picture = given->picture;
    recipe->silhouette = given->silhouette;
    recipe->input = given->input;
    recipe->braid = given->braid;
    recipe->weave = given->weave;
    recipe->level = given->level;
    recipe->target = given->target;
    recipe->window = given->window;
}

void recipe_copy_algorithm(Recipe *recipe, const Recipe *given) {
    static const struct {
        const char *key;
        size_t offset;
    } OPTIONS[] = {
        {"hunt-scan", offsetof(CarveOptions, hunt_scan)},
        {"hunt-rate", offsetof(CarveOptions, hunt_rate)},
        {"eller-order", offsetof(CarveOptions, eller_order)},
        {"eller-join", offsetof(CarveOptions, eller_join)},
        {"eller-descend", offsetof(CarveOptions, eller_descend)},
        {"growing-mix", offsetof(CarveOptions, newest)},
        {"growing-mix", offsetof(CarveOptions, oldest)},
    };
    recipe->algorithm = given->algorithm;
    for (size_t i = 0; i < G_N_ELEMENTS(OPTIONS); i++) {
        size_t offset = OPTIONS[i].offset;
        if (key_list_has(ALGORITHMS[given->algorithm].keys, OPTIONS[i].key))
            memcpy((char *)&recipe->carve + offset, (const char *)&given->carve + offset, sizeof(int));
    }
}

static void check_size(const Recipe *recipe, Report *report) {
    int64_t places = (int64_t)recipe->columns * recipe->rows;
    if (places > MOST_CELLS)
        diagnostic_hint(report_blame(report, "size", "this size is over the limit of 100 million cells"),
                        "only `maze --algorithm eller` goes further, as plain text on standard output");
    else if (!recipe_is_plain(recipe) && places * TILINGS[recipe->grid].cells / 100 > MOST_MESH_CELLS)
        diagnostic_hint(
            report_blame(report, "size", "this size is over the limit of 4 million cells for such a maze"),
            "a plain rectangle of squares or blocks may have 100 million");
    else if (recipe_is_designed(recipe) && places * TILINGS[recipe->grid].cells / 100 > MOST_DESIGNED_CELLS)
        diagnostic_hint(report_blame(report, "size",
                                     "this size is over the limit of 4 million cells for a designed maze"),
                        "with another algorithm, it may have 100 million");
    else if (recipe_has_rings(recipe) && recipe->columns != recipe->rows)
        diagnostic_hint(report_blame(report, "size", "a circle's size is one number, its rings"),
                        "try size %d", MAX(1, MIN(recipe->columns, recipe->rows) / 2));
}

static void check_in_range(const Recipe *recipe, const char *key, CellName name, Report *report) {
    if (TILINGS[recipe->grid].has_longer_rows) /* which are checked once they are built */
        return;
    if (name.row && (name.column > recipe->columns || name.row > recipe->rows))
        diagnostic_hint(report_blame(report, key, "%s %d,%d is outside the maze", key, name.column, name.row),
                        "write the column and the row, from 1,1 to %d,%d", recipe->columns, recipe->rows);
}

static void check_ends(const Recipe *recipe, Report *report) {
    check_in_range(recipe, "start", recipe->start, report);
    check_in_range(recipe, "finish", recipe->finish, report);
    if (recipe->ends != ENDS_NONE)
        return;
    if (recipe_is_tuned(recipe))
        diagnostic_hint(report_blame(report, "difficulty", "a difficulty needs ends"),
                        "remove it, or ends: none");
    if (recipe->start.column || recipe->finish.column)
        diagnostic_hint(report_blame(report, "ends", "a maze with ends: none has no start or finish"),
                        "remove one or the other");
}

void recipe_check(const Recipe *recipe, Report *report) {
    check_size(recipe, report);
    check_ends(recipe, report);
}

Grid *recipe_grid(const Recipe *recipe, Report *report) {
    uint32_t columns = (uint32_t)recipe->columns;
    uint32_t rows = (uint32_t)recipe->rows;
    if (recipe->track == TRACK_OF_STROKES)
        return grid_of_strokes(recipe->silhouette, report);
    if (recipe_is_plain(recipe))
        return TILINGS[recipe->grid].rectangle(columns, rows);
    if (recipe->shape)
        return grid_shaped(recipe->grid, columns, rows, recipe->silhouette, report);
    Grid *grid = grid_mesh(recipe->grid, columns, rows);
    if (!grid && !cancelled())
        diagnostic_hint(
            report_blame(report, "size", "at %ux%u, this grid's cells do not hang together", columns, rows),
            "use 2 columns or more");
    return grid;
}

uint64_t recipe_grid_hash(const Recipe *recipe) {
    const int parts[] = {recipe->grid,  recipe->columns,         recipe->rows,
                         recipe->shape, recipe_is_plain(recipe), recipe->track == TRACK_OF_STROKES};
    return hash_bytes(recipe->shape ? recipe->silhouette->hash : 0, parts, sizeof parts);
}
