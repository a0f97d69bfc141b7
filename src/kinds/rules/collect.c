/* Several routes, of which one passes every item. Bypasses are opened in a perfect maze, and their ends
 * divide its solution into stretches. Any other route misses a stretch, so a few well-placed items rule them
 * all out. */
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

enum { LEAST_BYPASSES = 2, MOST_BYPASSES = 10, MAZE_SHARE = 67 };
static const uint32_t BYPASSES[] = {[LEVEL_BEGINNER] = 2, 3, 5, 7, MOST_BYPASSES};
static const uint32_t LEAST_ITEMS[] = {[LEVEL_BEGINNER] = 3, 4, 5, 6, 7};

/* Where a bypass leaves the solution. */
typedef struct {
    uint32_t step, bypass;
} Fork;

/* In the order of the solution. Stretch i runs from fork i to the next. */
typedef struct {
    Fork forks[2 * MOST_BYPASSES];
    uint32_t count;
} Forks;

/* A bit for each stretch. */
typedef uint32_t Stretches;

/* A branch of the maze leaves the solution at one step, so bypasses whose forks differ have no cell in
 * common. Between two forks there must be a cell for an item. */
static uint32_t room_at(const Forks *forks, uint32_t step) {
    uint32_t room = UINT32_MAX;
    for (uint32_t i = 0; i < forks->count; i++)
        room = MIN(room, (uint32_t)abs((int)forks->forks[i].step - (int)step));
    return room;
}

static void add_fork(Forks *forks, Fork fork) {
    uint32_t at = forks->count++;
    for (; at > 0 && forks->forks[at - 1].step > fork.step; at--)
        forks->forks[at] = forks->forks[at - 1];
    forks->forks[at] = fork;
}

/* 0 if it will not do. A bypass is best if it is long enough to hide where it leads, and does not skip so
 * much of the solution that nobody would try it. */
static int64_t merit_of(const Maze *maze, const Forks *forks, const Bypass *bypass, Random *random) {
    uint32_t room = MIN(room_at(forks, bypass->near.step), room_at(forks, bypass->far.step));
    if (room < 2 || (forks->count == 0 && !bypass_is_shortcut(bypass)))
        return 0;
    int64_t merit = MIN(bypass_length(bypass), whole_root(maze->grid->cell_count));
    merit *= MIN(room, 5);
    merit *= bypass_span(bypass) <= (int)maze->solution_length / 2 ? 2 : 1;
    return merit * (8 + random_below(random, 8));
}

static bool add_bypass(Maze *maze, const GArray *bypasses, Forks *forks, Random *random) {
    const Bypass *best = NULL;
    int64_t best_merit = 0;
    for (guint i = 0; i < bypasses->len; i++) {
        const Bypass *bypass = &g_array_index(bypasses, Bypass, i);
        int64_t merit = merit_of(maze, forks, bypass, random);
        if (merit > best_merit) {
            best = bypass;
            best_merit = merit;
        }
    }
    if (!best)
        return false;
    add_fork(forks, (Fork){best->near.step, maze->loops});
    add_fork(forks, (Fork){best->far.step, maze->loops});
    bypass_open(maze, best);
    return true;
}

/* What a route misses if it takes just these bypasses: each stretch that an odd number of them go round. Some
 * sets make no route, but a route and a loop apart from it; to rule those out too does no harm. */
static Stretches missed_by(const Forks *forks, uint32_t taken) {
    Stretches missed = 0;
    bool is_away = false;
    for (uint32_t i = 0; i < forks->count; i++) {
        is_away ^= taken >> forks->forks[i].bypass & 1;
        missed |= (Stretches)is_away << i;
    }
    return missed;
}

/* For each stretch, how many of the routes that pass all those with items would miss it. */
static void count_rivals(const Forks *forks, Stretches with_items, uint32_t *rivals) {
    memset(rivals, 0, forks->count * sizeof *rivals);
    for (uint32_t taken = 1; taken < 1U << forks->count / 2; taken++) {
        Stretches missed = missed_by(forks, taken);
        for (uint32_t i = 0; i < forks->count && !(missed & with_items); i++)
            rivals[i] += missed >> i & 1;
    }
}

/* The cell between two steps of the solution that is farthest from the other items, or NO_CELL. */
static uint32_t place_between(const Maze *maze, uint32_t after, uint32_t before) {
    uint32_t best = NO_CELL;
    int64_t best_merit = -1;
    for (uint32_t step = after + 1; step < before; step++) {
        uint32_t cell = maze->solution[step];
        int64_t apart = MIN(squared_distance_to_marks(maze, cell), maze->grid->cell_count / 16);
        int64_t merit = apart * 8 + MIN(MIN(step - after, before - step), 7);
        if (merit > best_merit && cell_can_take_mark(maze, cell)) {
            best = cell;
            best_merit = merit;
        }
    }
    return best;
}

static bool add_items(Maze *maze, const Forks *forks, Random *random) {
    Stretches with_items = 0;
    for (;;) {
        uint32_t rivals[2 * MOST_BYPASSES];
        count_rivals(forks, with_items, rivals);
        bool has_rivals = false;
        uint32_t best = 0, best_cell = NO_CELL, best_merit = 0;
        for (uint32_t i = 0; i < forks->count; i++) {
            if (!rivals[i])
                continue;
            has_rivals = true;
            uint32_t after = forks->forks[i].step, before = forks->forks[i + 1].step;
            uint32_t cell = place_between(maze, after, before);
            uint32_t merit = MIN(before - after, 12) * (8 + random_below(random, 4));
            if (cell != NO_CELL && merit > best_merit) {
                best = i;
                best_cell = cell;
                best_merit = merit;
            }
        }
        if (best_cell == NO_CELL)
            return !has_rivals;
        maze_add_mark(maze, best_cell, CELL_ITEM, 0);
        with_items |= 1U << best;
    }
}

static bool add_rule(Maze *maze, Level level, Random *random) {
    g_autoptr(GArray) bypasses = bypasses_of(maze);
    Forks forks = {0};
    bool has_room = true;
    while (has_room && maze->loops < BYPASSES[level])
        has_room = add_bypass(maze, bypasses, &forks, random);
    if (maze->loops < MAX(LEAST_BYPASSES, BYPASSES[level] / 2) || !add_items(maze, &forks, random))
        return false;
    while (maze->mark_count < MIN(LEAST_ITEMS[level], MAX(3, maze->solution_length / 6))) {
        uint32_t cell = place_between(maze, 0, maze->solution_length - 1);
        if (cell == NO_CELL)
            return false;
        maze_add_mark(maze, cell, CELL_ITEM, 0);
    }
    maze->score = maze->score * 100 / MAZE_SHARE;
    return true;
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    return rule_make(recipe, grid, &(RuleMethod){maze_make, add_rule, .mazes = 3, .tries = 2}, report);
}

static const char *prove(const Maze *maze) {
    const char *flaw = maze_prove(maze);
    if (!flaw)
        flaw = prove_one_route(maze);
    if (!flaw && cells_without_rules(maze, maze->start.gate.cell) >= maze->solution_length)
        flaw = "its shortest route passes every item";
    return flaw;
}

const PuzzleKind KIND_COLLECT = {
    .label = "collect",
    .description = "a maze with items to collect",
    .chosen_by = "puzzle: collect",
    .summary = "pick up every item, entering no cell twice",
    .puzzle = 2,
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
    .example = &(const Example){8, 6, 4},
    .takes_themes_form = true,
};
