#include "maze/ends.h"

#include "maze/search.h"

/* NO_CELL if there is none of that name, or no name. */
static uint32_t cell_named(const Recipe *recipe, const Grid *grid, CellName name) {
    uint32_t column = (uint32_t)name.column - 1;
    uint32_t row = (uint32_t)name.row - 1;
    if (name.row == 0)
        return column < grid->cell_count ? column : NO_CELL;
    uint32_t span = (uint32_t)TILINGS[recipe->grid].span;
    return grid_cell_at(grid, column / span, row / span);
}

static void suggest_nearest(const Grid *grid, CellName name, Diagnostic *error) {
    Spot wanted = {name.column, name.row};
    Spot nearest = {0, 0};
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        Spot place = {grid_column(grid, cell) + 1, grid_row(grid, cell) + 1};
        if (cell == 0 || spot_distance_squared(place, wanted) < spot_distance_squared(nearest, wanted))
            nearest = place;
    }
    diagnostic_hint(error, "the nearest cell is %d,%d", (int)nearest.x, (int)nearest.y);
}

static bool check_cell(const Recipe *recipe, const Grid *grid, const char *key, CellName name,
                       Report *report) {
    if (!name.column || cell_named(recipe, grid, name) != NO_CELL)
        return true;
    if (name.row == 0) {
        diagnostic_hint(report_blame(report, key, "there is no cell number %d", name.column - 1),
                        "cells are numbered from 0 to %u", grid->cell_count - 1);
        return false;
    }
    const char *where = recipe->shape ? "in a cell that the shape removed" : "outside the maze";
    suggest_nearest(grid, name,
                    report_blame(report, key, "%s %d,%d is %s", key, name.column, name.row, where));
    return false;
}

bool ends_check(const Recipe *recipe, const Grid *grid, Report *report) {
    bool start_exists = check_cell(recipe, grid, "start", recipe->start, report);
    bool finish_exists = check_cell(recipe, grid, "finish", recipe->finish, report);
    if (!start_exists || !finish_exists)
        return false;
    if (recipe->start.column && grid->cell_count > 1 &&
        cell_named(recipe, grid, recipe->start) == cell_named(recipe, grid, recipe->finish)) {
        diagnostic_hint(report_blame(report, "finish", "the start and the finish are the same cell"),
                        "move one of them");
        return false;
    }
    return true;
}

/* How well a gate would do as one end. The best wins, and ties are drawn for. */
typedef struct Rule {
    int64_t (*merit)(const struct Rule *rule, Gate gate);
    const Grid *grid;
    int facing; /* the way that its gate should: as a rule, NORTH for a start and SOUTH for a finish */
    uint32_t cell;
    int64_t enough; /* gates with more merit than this all tie */
    const uint32_t *distance;
} Rule;

/* Merit that outweighs any distance. */
static int64_t decisive_if(bool holds) {
    return holds ? INT64_C(1) << 48 : 0;
}

static bool is_sideways(int facing) {
    return facing == EAST || facing == WEST;
}

/* Coordinates are small at the top and the left. */
static int64_t outward(const Rule *rule, int64_t coordinate) {
    return rule->facing == NORTH || rule->facing == WEST ? -coordinate : coordinate;
}

static int64_t toward_edge(const Rule *rule, Gate gate) {
    Spot spot = grid_spot(rule->grid, gate.cell);
    return outward(rule, is_sideways(rule->facing) ? spot.x : spot.y);
}

static int64_t facing_edge(const Rule *rule, Gate gate) {
    return decisive_if(gate.facing == rule->facing) + MIN(toward_edge(rule, gate), rule->enough);
}

static int64_t in_corner(const Rule *rule, Gate gate) {
    Spot spot = grid_spot(rule->grid, gate.cell);
    /* A thin or slanted last letter may have no gate that faces down, and must still be passed through. */
    bool ends_the_text = rule->facing == SOUTH && gate.is_in_last_letter;
    return 2 * decisive_if(ends_the_text) + decisive_if(gate.facing == rule->facing) +
           outward(rule, spot.x + spot.y);
}

/* Of the cell's own gates, one that faces the right way; or else one at the side. */
static int64_t at_cell(const Rule *rule, Gate gate) {
    int64_t merit = decisive_if(gate.cell == rule->cell);
    if (gate.facing == rule->facing)
        return merit + 2;
    return is_sideways(gate.facing) ? merit + 1 : merit;
}

static int64_t far_from_cell(const Rule *rule, Gate gate) {
    Spot apart = spot_minus(grid_spot(rule->grid, gate.cell), grid_spot(rule->grid, rule->cell));
    return MIN(llabs(apart.x) + llabs(apart.y), rule->enough);
}

static int64_t far_to_walk(const Rule *rule, Gate gate) {
    return rule->distance[gate.cell];
}

/* Only a maze of one cell has both ends in one cell, and then at two gates. */
static bool is_taken(const Grid *grid, Gate gate, const End *other) {
    if (!other || gate.cell != other->gate.cell)
        return false;
    return grid->cell_count > 1 || (other->has_gate && gate.side == other->gate.side);
}

static int64_t merit_of(const Rule *rule, uint32_t index, const End *other) {
    Gate gate = grid_gate(rule->grid, index);
    return is_taken(rule->grid, gate, other) ? INT64_MIN : rule->merit(rule, gate);
}

static End best_gate(const Rule *rule, const End *other, Random *random) {
    int64_t best = INT64_MIN;
    uint32_t ties = 0;
    for (uint32_t i = 0; i < rule->grid->gate_count; i++) {
        int64_t merit = merit_of(rule, i, other);
        if (merit > best) {
            best = merit;
            ties = 0;
        }
        if (merit == best)
            ties++;
    }
    uint32_t to_skip = random_below(random, ties);
    for (uint32_t i = 0;; i++) {
        if (merit_of(rule, i, other) != best)
            continue;
        if (to_skip == 0)
            return (End){grid_gate(rule->grid, i), true};
        to_skip--;
    }
}

/* The most merit that any gate has, without the cap of `enough`. */
static int64_t greatest_merit(Rule rule) {
    int64_t best = INT64_MIN;
    rule.enough = INT64_MAX;
    for (uint32_t i = 0; i < rule.grid->gate_count; i++)
        best = MAX(best, merit_of(&rule, i, NULL));
    return best;
}

static End end_within(uint32_t cell) {
    return (End){.gate.cell = cell};
}

static End end_at_cell(const Grid *grid, uint32_t cell, int facing, const End *other, Random *random) {
    End end = best_gate(&(Rule){at_cell, grid, facing, .cell = cell}, other, random);
    return end.gate.cell == cell ? end : end_within(cell);
}

static int opposite_of(int facing) {
    static const int OPPOSITES[] = {[NORTH] = SOUTH, [EAST] = WEST, [SOUTH] = NORTH, [WEST] = EAST};
    return OPPOSITES[facing];
}

static End end_on_edge(const Grid *grid, int facing, const End *other, Random *random) {
    int64_t edge = greatest_merit((Rule){toward_edge, grid, facing});
    int64_t span = edge + greatest_merit((Rule){toward_edge, grid, opposite_of(facing)});
    /* A curved edge has few gates at its very top, so those nearly as high will do. */
    int64_t slack = grid->round || grid->curves ? MAX(UNIT / 2, span / 16) : UNIT * 3 / 4;
    return best_gate(&(Rule){facing_edge, grid, facing, .enough = edge - slack}, other, random);
}

/* In a tree, the farthest cell from anywhere is one end of the longest way. */
static End end_farthest(const Maze *maze, const End *other, Random *random) {
    End from = other ? *other : (End){grid_gate(maze->grid, 0), true};
    g_autofree uint32_t *distance = distances_from(maze->grid, maze->open, from.gate.cell);
    return best_gate(&(Rule){far_to_walk, maze->grid, .distance = distance}, &from, random);
}

/* Anywhere, but not right beside the other end. */
static End end_at_random(const Grid *grid, const End *other, Random *random) {
    Rule rule = {far_from_cell, grid};
    if (other) {
        rule.cell = other->gate.cell;
        rule.enough = greatest_merit(rule) / 2;
    }
    return best_gate(&rule, other, random);
}

static End choose_end(const Maze *maze, int facing, const End *other, Random *random) {
    const Grid *grid = maze->grid;
    int ends = maze->recipe.ends;
    if (ends == ENDS_CORNERS)
        return best_gate(&(Rule){in_corner, grid, .facing = facing}, other, random);
    if (ends == ENDS_RANDOM)
        return end_at_random(grid, other, random);
    if (ends == ENDS_FARTHEST)
        return end_farthest(maze, other, random);
    bool middle_is_taken = other && other->gate.cell == grid->middle;
    if (ends == ENDS_CENTER && facing == SOUTH && !middle_is_taken)
        return end_within(grid->middle);
    return end_on_edge(grid, facing, other, random);
}

static int facing_of_start(Ends ends) {
    if (ends_are_at_sides(ends))
        return ends == ENDS_LEFT_RIGHT ? WEST : EAST;
    return ends == ENDS_BOTTOM_TOP ? SOUTH : NORTH;
}

void ends_place(Maze *maze, Random random) {
    if (!maze_has_ends(maze))
        return;
    uint32_t start = cell_named(&maze->recipe, maze->grid, maze->recipe.start);
    uint32_t finish = cell_named(&maze->recipe, maze->grid, maze->recipe.finish);
    End named_finish = end_within(finish);
    int facing = facing_of_start(maze->recipe.ends);

    if (start != NO_CELL)
        maze->start = end_at_cell(maze->grid, start, facing, NULL, &random);
    else
        maze->start = choose_end(maze, facing, finish != NO_CELL ? &named_finish : NULL, &random);
    if (finish != NO_CELL)
        maze->finish = end_at_cell(maze->grid, finish, opposite_of(facing), &maze->start, &random);
    else
        maze->finish = choose_end(maze, opposite_of(facing), &maze->start, &random);
}
