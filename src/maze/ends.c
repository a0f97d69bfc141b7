#include "maze/ends.h"

#include "maze/search.h"

static uint32_t cell_named(const Recipe *recipe, const Grid *grid, CellName name) {
    uint32_t column = (uint32_t)name.column - 1, row = (uint32_t)name.row - 1;
    if (name.row == 0)
        return column < grid->cell_count ? column : NO_CELL;
    return recipe->grid == GRID_BLOCK ? grid_cell_at(grid, column / 2, row / 2)
                                      : grid_cell_at(grid, column, row);
}

static void suggest_nearest(const Grid *grid, CellName name, Diagnostic *error) {
    Spot wanted = {name.column, name.row}, nearest = {0, 0};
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
    if (name.row == 0)
        diagnostic_hint(report_blame(report, key, "there is no cell number %d", name.column - 1),
                        "cells are numbered from 0 to %u", grid->cell_count - 1);
    else if (recipe->shape)
        suggest_nearest(grid, name,
                        report_blame(report, key, "%s %d,%d is in a cell that the shape removed", key,
                                     name.column, name.row));
    else
        suggest_nearest(
            grid, name,
            report_blame(report, key, "%s %d,%d is outside the maze", key, name.column, name.row));
    return false;
}

bool ends_check(const Recipe *recipe, const Grid *grid, Report *report) {
    bool start_exists = check_cell(recipe, grid, "start", recipe->start, report);
    if (!check_cell(recipe, grid, "finish", recipe->finish, report) || !start_exists)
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
    int facing; /* NORTH for a start, SOUTH for a finish */
    uint32_t cell;
    int64_t enough;
    const uint32_t *distance;
} Rule;

static int64_t toward_edge(const Rule *rule, Gate gate) {
    return (rule->facing == NORTH ? -1 : 1) * grid_spot(rule->grid, gate.cell).y;
}

#define DECISIVE (INT64_C(1) << 48)

static int64_t facing_edge(const Rule *rule, Gate gate) {
    return (gate.facing == rule->facing) * DECISIVE + MIN(toward_edge(rule, gate), rule->enough);
}

static int64_t in_corner(const Rule *rule, Gate gate) {
    Spot spot = grid_spot(rule->grid, gate.cell);
    return (gate.facing == rule->facing) * DECISIVE + (rule->facing == NORTH ? -1 : 1) * (spot.x + spot.y);
}

static int64_t at_cell(const Rule *rule, Gate gate) {
    return (gate.cell == rule->cell) * DECISIVE + (gate.facing == rule->facing ? 2 : gate.facing % 2);
}

static int64_t far_from_cell(const Rule *rule, Gate gate) {
    Spot a = grid_spot(rule->grid, gate.cell), b = grid_spot(rule->grid, rule->cell);
    return MIN(llabs(a.x - b.x) + llabs(a.y - b.y), rule->enough);
}

static int64_t far_to_walk(const Rule *rule, Gate gate) {
    return rule->distance[gate.cell];
}

static int64_t merit_of(const Rule *rule, Gate gate, const End *other) {
    if (other && gate.cell == other->gate.cell) {
        if (rule->grid->cell_count > 1 || (other->has_gate && gate.side == other->gate.side))
            return INT64_MIN;
    }
    return rule->merit(rule, gate);
}

static End best_gate(const Rule *rule, const End *other, Random *random) {
    int64_t best = INT64_MIN;
    uint32_t ties = 0;
    for (uint32_t i = 0; i < rule->grid->gate_count; i++) {
        int64_t merit = merit_of(rule, grid_gate(rule->grid, i), other);
        ties = merit > best ? 1 : ties + (merit == best);
        best = MAX(best, merit);
    }
    for (uint32_t i = 0, skip = random_below(random, ties);; i++)
        if (merit_of(rule, grid_gate(rule->grid, i), other) == best && skip-- == 0)
            return (End){grid_gate(rule->grid, i), true};
}

/* The best merit that any gate has under a rule without its cap. */
static int64_t utmost(Rule rule) {
    int64_t best = INT64_MIN;
    rule.enough = INT64_MAX;
    for (uint32_t i = 0; i < rule.grid->gate_count; i++)
        best = MAX(best, rule.merit(&rule, grid_gate(rule.grid, i)));
    return best;
}

static End end_at_cell(const Grid *grid, uint32_t cell, int facing, const End *other, Random *random) {
    End end = best_gate(&(Rule){at_cell, grid, facing, .cell = cell}, other, random);
    return end.gate.cell == cell ? end : (End){.gate.cell = cell};
}

static End end_on_edge(const Grid *grid, int facing, const End *other, Random *random) {
    /* A curved edge has few gates at its very top, so those nearly as high will do. */
    int64_t top = -utmost((Rule){toward_edge, grid, .facing = NORTH}),
            bottom = utmost((Rule){toward_edge, grid, .facing = SOUTH});
    int64_t slack = grid->round || grid->curves ? MAX(UNIT / 2, (bottom - top) / 16) : UNIT * 3 / 4;
    return best_gate(&(Rule){facing_edge, grid, facing, .enough = (facing == NORTH ? -top : bottom) - slack},
                     other, random);
}

static End end_farthest_from(const Maze *maze, const End *from, Random *random) {
    g_autofree uint32_t *distance = distances_from(maze->grid, maze->open, from->gate.cell);
    return best_gate(&(Rule){far_to_walk, maze->grid, .distance = distance}, from, random);
}

/* Anywhere, but not right beside the other end. */
static End end_at_random(const Grid *grid, const End *other, Random *random) {
    Rule rule = {far_from_cell, grid, .cell = other ? other->gate.cell : 0};
    rule.enough = other ? utmost(rule) / 2 : 0;
    return best_gate(&rule, other, random);
}

static End choose_end(const Maze *maze, int facing, const End *other, Random *random) {
    const Grid *grid = maze->grid;
    switch (maze->recipe.ends) {
    case ENDS_CORNERS:
        return best_gate(&(Rule){in_corner, grid, .facing = facing}, other, random);
    case ENDS_RANDOM:
        return end_at_random(grid, other, random);
    case ENDS_FARTHEST: /* in a tree, the farthest from anywhere is one end of the longest way */
        return end_farthest_from(maze, other ? other : &(End){grid_gate(grid, 0), true}, random);
    case ENDS_CENTER:
        if (facing == SOUTH && !(other && other->gate.cell == grid->middle))
            return (End){.gate.cell = grid->middle};
        return end_on_edge(grid, facing, other, random);
    default:
        return end_on_edge(grid, facing, other, random);
    }
}

void ends_place(Maze *maze, Random random) {
    if (!maze_has_ends(maze))
        return;
    const Recipe *recipe = &maze->recipe;
    uint32_t start = cell_named(recipe, maze->grid, recipe->start),
             finish = cell_named(recipe, maze->grid, recipe->finish);
    End finish_cell = {.gate.cell = finish};
    maze->start = start != NO_CELL
                      ? end_at_cell(maze->grid, start, NORTH, NULL, &random)
                      : choose_end(maze, NORTH, finish != NO_CELL ? &finish_cell : NULL, &random);
    maze->finish = finish != NO_CELL ? end_at_cell(maze->grid, finish, SOUTH, &maze->start, &random)
                                     : choose_end(maze, SOUTH, &maze->start, &random);
}
