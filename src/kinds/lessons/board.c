#include "kinds/lessons/board.h"

#include "base/cancel.h"
#include "kinds/lessons/lesson.h"

enum { TRIES = 400, MOST_CELLS_COMPARED = 4000, BARE_STEP = 10 };

uint32_t *route_steps(const Maze *maze) {
    uint32_t *steps = g_new(uint32_t, maze->grid->cell_count);
    fill_with_no_cell(steps, maze->grid->cell_count);
    for (uint32_t step = 0; step < maze->solution_length; step++)
        steps[maze->solution[step]] = step;
    return steps;
}

bool touches_route(const Maze *maze, const uint32_t *steps, uint32_t cell) {
    FOR_EACH_SIDE (side, maze->grid->sides[cell])
        if (steps[grid_next(maze->grid, cell, side)] != NO_CELL)
            return true;
    return false;
}

bool repeats_a_neighbour(const Maze *maze, uint32_t cell, const char *label) {
    FOR_EACH_SIDE (side, maze->grid->sides[cell])
        if (g_strcmp0(label, maze->labels[grid_next(maze->grid, cell, side)]) == 0)
            return true;
    return false;
}

bool is_a_lure(const Maze *maze, const uint32_t *steps, uint32_t step, uint32_t decoy, LeadsOn leads_on,
               const void *context) {
    FOR_EACH_SIDE (side, maze->grid->sides[decoy]) {
        uint32_t next = grid_next(maze->grid, decoy, side);
        if (steps[next] > step && leads_on(maze, context, decoy, next))
            return true;
    }
    return false;
}

int count_giveaways(const Maze *maze, LeadsOn leads_on, const void *context) {
    const Grid *grid = maze->grid;
    g_autofree uint32_t *steps = route_steps(maze);
    int count = 0;
    for (uint32_t step = 0; step + 1 < maze->solution_length; step++) {
        bool has_lure = false;
        FOR_EACH_SIDE (side, grid->sides[maze->solution[step]]) {
            uint32_t decoy = grid_next(grid, maze->solution[step], side);
            if (steps[decoy] != NO_CELL)
                continue;
            bool is_lure = is_a_lure(maze, steps, step, decoy, leads_on, context);
            count += !is_lure;
            has_lure |= is_lure;
        }
        count += has_lure ? 0 : BARE_STEP;
    }
    return count;
}

static void report_no_board(const Recipe *recipe, const BoardMethod *method, bool has_had_route,
                            Report *report) {
    if (has_had_route)
        diagnostic_hint(
            report_blame(report, "lesson",
                         "this lesson cannot be made with exactly one route: too few of its labels differ"),
            "give more different letters or words, or some decoys");
    else
        diagnostic_hint(report_blame(report, "size",
                                     "a route of %u steps in %dx%d cells cannot have a wrong turn at each",
                                     method->route.length, recipe->columns, recipe->rows),
                        "use a larger size, or leave size out");
}

Maze *board_make(const Recipe *recipe, Grid *grid, const BoardMethod *method, Report *report) {
    Random random = recipe_random(recipe, STREAM_LABELS, 0);
    g_autoptr(Maze) best = NULL;
    int fewest = INT32_MAX;
    bool has_had_route = false;
    uint32_t compared = 0;
    for (int try = 0; try < TRIES && fewest > 0 && compared < MOST_CELLS_COMPARED; try++) {
        if (cancelled())
            return NULL;
        g_autoptr(Maze) maze = maze_new_board(recipe, grid);
        if (!route_lay_with_wrong_turns(maze, method->route, &random))
            continue;
        has_had_route = true;
        int giveaways = method->label(maze, method->context, &random);
        if (giveaways != NO_BOARD && giveaways < fewest && !recipe->kind->prove(maze)) {
            fewest = giveaways;
            maze_free(best);
            best = g_steal_pointer(&maze);
        }
        compared += best ? grid->cell_count : 0;
    }
    if (!best)
        report_no_board(recipe, method, has_had_route, report);
    return g_steal_pointer(&best);
}

/* Between its instruction and its arrows, a board has less height than the page gives a maze. */
static void board_fit_cells(Recipe *recipe, int64_t cells, int64_t steps, Room room) {
    room.proportion = room.proportion * 88 / 100;
    lesson_fit(recipe, cells, steps, room);
}

Level board_level(const Recipe *given) {
    if (given->topic_level)
        return (Level)given->topic_level;
    return recipe_is_tuned(given) ? level_with_score(recipe_wanted_score(given)) : LEVEL_NONE;
}

const char *board_unused_keys(const Recipe *recipe) {
    return recipe->revision == 0 ? "difficulty" : NULL;
}

void board_choose_share_of_size(Recipe *recipe, Room room, int percent) {
    static const int CELLS[] = {[LEVEL_NONE] = 56, 30, 42, 56, 64, 72};
    if (recipe->revision == 0)
        lesson_choose_usual_size(recipe, room);
    else
        board_fit_cells(recipe, MAX(25, CELLS[recipe->topic_level] * percent / 100), ENDLESS_ROUTE, room);
}

void board_choose_size(Recipe *recipe, Room room) {
    board_choose_share_of_size(recipe, room, 100);
}

void board_fit_route(Recipe *recipe, int64_t steps, Room room) {
    board_fit_cells(recipe, steps * 12 / 5 + 4, steps, room);
}
