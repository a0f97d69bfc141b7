/* Several routes, of which one passes no hazard. Walls of a perfect maze are opened to make the others, and a
 * hazard stands beside each opening, so the safe passages are still those of the maze. */
#include "figure/artist.h"
#include "figure/floor.h"
#include "figure/marks.h"
#include "figure/solution.h"
#include "figure/walls.h"
#include "kinds/rows.h"
#include "kinds/rules/bypasses.h"
#include "kinds/rules/rule.h"
#include "kinds/rules/solver.h"
#include "maze/make.h"

enum { LEAST_HAZARDS = 2, MAZE_SHARE = 67 };
static const uint32_t HAZARDS[] = {[LEVEL_BEGINNER] = 3, 5, 8, 13, 20};

/* 0 if it will not do. A hazard is best where the solver is far along a false route from either end before
 * meeting it, and in a dead end, where it shuts off nothing else. */
static int64_t merit_of(const Maze *maze, const Bypass *bypass, Random *random) {
    uint32_t cell = wall_cell(bypass->wall);
    int64_t apart = squared_distance_to_marks(maze, cell);
    if (!bypass->near.depth || apart < 4 || !cell_can_take_mark(maze, cell))
        return 0;
    if (maze->mark_count == 0 && !bypass_is_shortcut(bypass))
        return 0;
    int64_t merit = 2 + MIN(MIN(bypass->near.depth, bypass->far.depth + 1), 12);
    merit *= MIN(whole_root(apart), whole_root(maze->grid->cell_count) / 3 + 1);
    merit *= maze_is_dead_end(maze, cell) ? 6 : 1;
    merit *= bypass_is_shortcut(bypass) ? 2 : 1;
    return merit * (8 + random_below(random, 8));
}

static bool add_hazard(Maze *maze, const GArray *bypasses, Random *random) {
    const Bypass *best = NULL;
    int64_t best_merit = 0;
    for (guint i = 0; i < bypasses->len; i++) {
        const Bypass *bypass = &g_array_index(bypasses, Bypass, i);
        int64_t merit = merit_of(maze, bypass, random);
        if (merit > best_merit) {
            best = bypass;
            best_merit = merit;
        }
    }
    if (!best)
        return false;
    bypass_open(maze, best);
    maze_add_mark(maze, wall_cell(best->wall), CELL_HAZARD, 0);
    return true;
}

static bool add_rule(Maze *maze, Level level, Random *random) {
    g_autoptr(GArray) bypasses = bypasses_of(maze);
    bool has_room = true;
    while (has_room && maze->mark_count < HAZARDS[level])
        has_room = add_hazard(maze, bypasses, random);
    maze->score = maze->score * 100 / MAZE_SHARE;
    return maze->mark_count >= LEAST_HAZARDS;
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    return rule_make(recipe, grid, &(RuleMethod){maze_make, add_rule, .mazes = 3, .tries = 1}, report);
}

static const char *prove(const Maze *maze) {
    const char *flaw = maze_prove(maze);
    if (!flaw)
        flaw = prove_one_route(maze);
    if (!flaw && cells_without_rules(maze, maze->start.gate.cell) >= maze->solution_length)
        flaw = "its shortest route passes no hazard";
    return flaw;
}

const PuzzleKind KIND_OBSTACLES = {
    .label = "obstacles",
    .description = "a maze with obstacles",
    .chosen_by = "puzzle: obstacles",
    .summary = "of several routes, find the one that passes no hazard",
    .puzzle = 1,
    .keys = RULE_KEYS ENDS_KEYS,
    .keep = rule_keep_with_ends,
    .sizing = &(const Sizing){RULE_SIZING, .usual_cells = 300, .least_cells = 48, .maze_share = MAZE_SHARE,
                              .least_mark = LEAST_SYMBOL},
    .check = rule_check,
    .make = {make},
    .prove = prove,
    .grade = level_of_score,
    .artist = &(const Artist){floor_draw, walls_draw, solution_draw, marks_draw},
    .instruct = rule_instruct,
    .example = &(const Example){8, 6, 1},
    .takes_themes_form = true,
};
