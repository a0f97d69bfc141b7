#include "kinds/rules/rule.h"

#include "base/cancel.h"
#include "grid/outline.h"
#include "puzzle/sizing.h"

void rule_keep(Recipe *recipe, const Recipe *given) {
    rule_keep_with_ends(recipe, given);
    recipe->ends = ENDS_TOP_BOTTOM;
    recipe->start = (CellName){0};
    recipe->finish = (CellName){0};
}

void rule_keep_with_ends(Recipe *recipe, const Recipe *given) {
    recipe_copy_walls(recipe, given);
    recipe_copy_algorithm(recipe, given);
    recipe->braid = 0;
    recipe->weave = 0;
}

void rule_check(const Recipe *recipe, Report *report) {
    const PuzzleKind *kind = recipe->kind;
    if (recipe_cells(recipe) > MOST_RULE_CELLS)
        diagnostic_hint(
            report_blame(report, "size", "this is over the limit of 10,000 cells for %s", kind->description),
            "use a smaller size or a lower difficulty");
    if (recipe->ends == ENDS_NONE)
        diagnostic_hint(report_blame(report, "ends", "%s needs a start and a finish", kind->description),
                        "remove ends: none");
}

void rule_instruct(const Maze *maze G_GNUC_UNUSED, Instruction *instruction G_GNUC_UNUSED) {}

Level rule_level(const Recipe *recipe) {
    if (recipe_is_tuned(recipe))
        return level_with_score(recipe_wanted_score(recipe));
    /* Each level has about twice the cells of the one before, and the kind's usual size is a medium one. */
    int64_t cells = MIN(recipe_cells(recipe), MOST_RULE_CELLS);
    return level_with_score((int)(level_middle(LEVEL_MEDIUM) * cells / recipe->kind->sizing->usual_cells));
}

/* The recipe of the ordinary maze under the puzzle. */
static Recipe maze_recipe(const Recipe *recipe, int number, bool is_tuned) {
    Recipe plain = *recipe;
    plain.seed = recipe_seed(hash_add((uint64_t)recipe->seed, (uint64_t)number));
    plain.level = LEVEL_NONE;
    plain.target = 0;
    plain.window = 0;
    int share = recipe->kind->sizing->maze_share;
    if (is_tuned && share) {
        Range aim = recipe_aim(recipe);
        plain.target = MAX(1, (aim.least + aim.most) / 2 * share / 100);
        plain.window = (aim.most - aim.least) / 2 * share / 100 + 1;
    }
    return plain;
}

static bool will_do(const Recipe *recipe, const Maze *maze) {
    return maze && (!recipe_is_tuned(recipe) || !range_miss(recipe_aim(recipe), maze->score));
}

/* Keeps in `best`, which may be NULL, whichever is nearest to the aim. False if no try made a good puzzle. */
static bool try_rule(const Recipe *recipe, const Maze *plain, const RuleMethod *method, Random random,
                     Maze **best) {
    bool has_made_one = false;
    for (int try = 0; try < method->tries && !will_do(recipe, *best) && !cancelled(); try++) {
        g_autoptr(Maze) maze = maze_copy(plain);
        maze->recipe = *recipe;
        if (!method->add_rule(maze, rule_level(recipe), &random))
            continue;
        *best = maze_nearer(recipe_aim(recipe), *best, g_steal_pointer(&maze));
        has_made_one = true;
    }
    return has_made_one;
}

Maze *rule_make(const Recipe *recipe, Grid *grid, const RuleMethod *method, Report *report) {
    enum { MOST_MAZES_CARVED = 36 }; /* with those that do not take the rule */
    g_autoptr(Maze) best = NULL;
    int mazes_left = method->mazes;
    for (int number = 0; number < MOST_MAZES_CARVED && mazes_left > 0 && !will_do(recipe, best); number++) {
        /* A maze that was tuned too far may have no room for the rule. */
        Recipe wanted = maze_recipe(recipe, number, recipe_is_tuned(recipe) && number < 2 * method->mazes);
        g_autoptr(Maze) plain = method->carve(&wanted, grid, report);
        if (!plain)
            return NULL;
        if (try_rule(recipe, plain, method, recipe_random(recipe, STREAM_RULE, (uint64_t)number), &best))
            mazes_left--;
    }
    if (cancelled())
        return NULL;
    if (!best)
        diagnostic_hint(
            report_blame(report, "size", "at this size there is no room for %s that is worth solving",
                         recipe->kind->description),
            "use a larger size, or leave size out%s", recipe->shape ? "; or a plumper shape" : "");
    return g_steal_pointer(&best);
}

static bool is_roomy(const Maze *maze, uint32_t cell) {
    enum { LEAST_SHARE = 80 }; /* of a corridor, in percent */
    const Grid *grid = maze->grid;
    if (!grid->faces)
        return true;
    int64_t least_radius = (int64_t)TILINGS[maze->recipe.grid].corridor * UNIT / 1000 * LEAST_SHARE / 200;
    for (unsigned side = 0; side < grid_side_count(grid, cell); side++) {
        Spot corner = grid_corner_spot(grid, cell, side);
        Spot along = spot_minus(grid_corner_spot(grid, cell, side + 1), corner);
        if (spot_cross(along, spot_minus(grid_spot(grid, cell), corner)) < least_radius * spot_length(along))
            return false;
    }
    return true;
}

bool cell_can_take_mark(const Maze *maze, uint32_t cell) {
    if (cell == maze->start.gate.cell || cell == maze->finish.gate.cell)
        return false;
    for (uint32_t i = 0; i < maze->mark_count; i++)
        if (maze->marks[i].cell == cell)
            return false;
    return is_roomy(maze, cell);
}

int64_t squared_distance_to_marks(const Maze *maze, uint32_t cell) {
    int64_t nearest = INT64_MAX;
    for (uint32_t i = 0; i < maze->mark_count; i++) {
        Spot mark = grid_spot(maze->grid, maze->marks[i].cell);
        nearest = MIN(nearest, spot_distance_squared(mark, grid_spot(maze->grid, cell)));
    }
    return nearest / UNIT / UNIT;
}

void shuffle_letters(char *letters, uint32_t count, Random *random) {
    static const char LETTERS[] = "ABCDEFGHJKLMNPRSTUVXYZ";
    uint32_t order[sizeof LETTERS];
    for (uint32_t i = 0; i < count; i++)
        order[i] = i;
    random_shuffle(random, order, count);
    for (uint32_t i = 0; i < count; i++)
        letters[i] = LETTERS[order[i]];
}
