/* Doors that open only to their keys. They are placed from the finish backward: each door shuts off the way
 * to the last key placed, so the keys can be fetched in one order only. */
#include "figure/artist.h"
#include "figure/floor.h"
#include "figure/itinerary.h"
#include "figure/marks.h"
#include "figure/walk.h"
#include "figure/walls.h"
#include "kinds/rows.h"
#include "kinds/rules/rule.h"
#include "kinds/rules/solver.h"
#include "maze/make.h"
#include "maze/search.h"

enum { MOST_KEYS_HELD = 6, LEAST_DETOUR = 3, DETOUR_WEIGHT = 2, MAZE_SHARE = 40 };
static const uint32_t KEY_COUNTS[] = {[LEVEL_BEGINNER] = 1, 2, 3, 4, MOST_KEYS_HELD};

typedef struct {
    Maze *maze;
    Search search;   /* from the start, as far as the doors so far */
    uint8_t *open;   /* the maze's passages, without those into doors */
    uint8_t *passes; /* by cell: how often the walk so far uses the passage from it toward the start */
    GArray *walk;    /* of cells, from the finish backward */
    Random *random;
    int longest_detour;
} DoorPlacer;

static void door_placer_clear(DoorPlacer *placer) {
    search_clear(&placer->search);
    g_free(placer->open);
    g_free(placer->passes);
    g_array_unref(placer->walk);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DoorPlacer, door_placer_clear)

static bool is_start(const DoorPlacer *placer, uint32_t cell) {
    return cell == placer->maze->start.gate.cell;
}

static uint32_t parent_of(const DoorPlacer *placer, uint32_t cell) {
    return search_parent(&placer->search, cell);
}

/* The walk's earliest cell so far. */
static uint32_t goal_of(const DoorPlacer *placer) {
    return g_array_index(placer->walk, uint32_t, placer->walk->len - 1);
}

/* In a corridor on the way to the goal, where it shuts off nearest to its share of the cells. */
static uint32_t choose_door(const DoorPlacer *placer, uint32_t doors_left) {
    const Search *search = &placer->search;
    g_autofree uint32_t *beyond = g_new0(uint32_t, search->grid->cell_count);
    for (uint32_t i = search->reached - 1; i > 0; i--)
        beyond[parent_of(placer, search->order[i])] += beyond[search->order[i]] + 1;
    int64_t share = search->reached * (50 + random_below(placer->random, 100)) / 100 / (doors_left + 1);
    uint32_t best = NO_CELL;
    for (uint32_t cell = goal_of(placer); !is_start(placer, cell); cell = parent_of(placer, cell)) {
        bool will_do = side_count(placer->maze->open[cell]) == 2 && cell_can_take_mark(placer->maze, cell) &&
                       squared_distance_to_marks(placer->maze, cell) >= 2;
        if (will_do && (best == NO_CELL || llabs(beyond[cell] - share) < llabs(beyond[best] - share)))
            best = cell;
    }
    return best;
}

/* By cell: the steps to it from the way to the goal; or -1 if it is behind the door, or if a walk to it and
 * back would use some passage more often than an answer can show. */
static int *detours_of(const DoorPlacer *placer, uint32_t door) {
    const Search *search = &placer->search;
    int *detours = g_new0(int, search->grid->cell_count);
    g_autofree bool *leads_to_goal = g_new0(bool, search->grid->cell_count);
    for (uint32_t cell = goal_of(placer); !is_start(placer, cell); cell = parent_of(placer, cell))
        leads_to_goal[cell] = true;
    for (uint32_t i = 1; i < search->reached; i++) {
        uint32_t cell = search->order[i];
        int before = detours[parent_of(placer, cell)];
        if (cell == door || before < 0 || (!leads_to_goal[cell] && placer->passes[cell] + 2 > MOST_LANES))
            detours[cell] = -1;
        else if (!leads_to_goal[cell])
            detours[cell] = before + 1;
    }
    return detours;
}

/* In a dead end, well off the way. */
static uint32_t choose_key(const DoorPlacer *placer, const int *detours) {
    const Search *search = &placer->search;
    uint32_t best = NO_CELL;
    int64_t best_merit = 0;
    for (uint32_t i = 1; i < search->reached; i++) {
        uint32_t cell = search->order[i];
        if (detours[cell] < LEAST_DETOUR || detours[cell] > placer->longest_detour ||
            !maze_is_dead_end(placer->maze, cell) || !cell_can_take_mark(placer->maze, cell))
            continue;
        int64_t apart = MIN(squared_distance_to_marks(placer->maze, cell), 9);
        int64_t merit = apart * detours[cell] * (1 + random_below(placer->random, 8));
        if (merit > best_merit) {
            best = cell;
            best_merit = merit;
        }
    }
    return best;
}

/* Takes the walk back from its goal to the key, or to the start. */
static void walk_back_to(DoorPlacer *placer, uint32_t key, uint32_t detour) {
    uint32_t fork = key;
    for (uint32_t step = 0; step < detour; step++)
        fork = parent_of(placer, fork);
    for (uint32_t cell = goal_of(placer); cell != fork;) {
        placer->passes[cell]++;
        cell = parent_of(placer, cell);
        g_array_append_val(placer->walk, cell);
    }
    g_array_set_size(placer->walk, placer->walk->len + detour);
    uint32_t *place = &g_array_index(placer->walk, uint32_t, placer->walk->len - 1);
    for (uint32_t cell = key; cell != fork; cell = parent_of(placer, cell)) {
        placer->passes[cell]++;
        *place-- = cell;
    }
}

static bool add_door(DoorPlacer *placer, uint32_t doors_left) {
    Maze *maze = placer->maze;
    uint32_t door = choose_door(placer, doors_left);
    if (door == NO_CELL)
        return false;
    g_autofree int *detours = detours_of(placer, door);
    maze_add_mark(maze, door, CELL_DOOR, 0);
    uint32_t key = choose_key(placer, detours);
    if (key == NO_CELL) {
        maze->mark_count--;
        return false;
    }
    maze_add_mark(maze, key, CELL_KEY, 0);
    walk_back_to(placer, key, (uint32_t)detours[key]);

    placer->open[parent_of(placer, door)] &=
        ~SIDE(grid_back(maze->grid, door, placer->search.homeward[door]));
    search_run(&placer->search, placer->open, maze->start.gate.cell);
    return !cancelled();
}

static void take_walk(Maze *maze, const GArray *backward) {
    maze->score += 10 * DETOUR_WEIGHT * (int)(backward->len - maze->solution_length);
    maze->solution_length = backward->len;
    maze->solution = g_renew(uint32_t, maze->solution, backward->len);
    for (guint step = 0; step < backward->len; step++)
        maze->solution[step] = g_array_index(backward, uint32_t, backward->len - 1 - step);
}

static bool add_rule(Maze *maze, Level level, Random *random) {
    uint32_t cells = maze->grid->cell_count;
    g_auto(DoorPlacer) placer = {maze,
                                 search_new(maze->grid),
                                 g_memdup2(maze->open, cells),
                                 g_malloc0(cells),
                                 g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                                 random};
    /* Some tries keep their keys near, for a maze that is large for its score. */
    bool stays_near = recipe_is_tuned(&maze->recipe) && random_chance(random, 30);
    placer.longest_detour =
        LEAST_DETOUR + (int)(stays_near ? 1 + random_below(random, cells / 10 + 1) : cells);
    g_array_append_val(placer.walk, maze->finish.gate.cell);
    search_run(&placer.search, placer.open, maze->start.gate.cell);
    uint32_t wanted = MIN(KEY_COUNTS[level], MAX(1, cells / 25));
    uint32_t keys = 0;
    while (keys < wanted && !cancelled() && add_door(&placer, wanted - keys))
        keys++;
    if (keys < wanted - wanted / 4 || cancelled())
        return false;
    walk_back_to(&placer, maze->start.gate.cell, 0);
    take_walk(maze, placer.walk);

    char letters[MOST_KEYS_HELD];
    shuffle_letters(letters, keys, random);
    for (uint32_t i = 0; i < maze->mark_count; i++)
        maze->marks[i].label = letters[i / 2];
    return true;
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    return rule_make(recipe, grid, &(RuleMethod){maze_make, add_rule, .mazes = 3, .tries = 48}, report);
}

static const char *prove(const Maze *maze) {
    const char *flaw = maze_prove(maze);
    if (!flaw)
        flaw = prove_one_shortest_walk(maze);
    if (!flaw && cells_without_rules(maze, maze->start.gate.cell) >= maze->solution_length)
        flaw = "its doors make the way no longer";
    return flaw;
}

const PuzzleKind KIND_KEYS = {
    .label = "keys",
    .description = "a maze with keys and doors",
    .chosen_by = "puzzle: keys",
    .summary = "fetch each key before its door, doubling back as needed",
    .puzzle = 4,
    .keys = RULE_KEYS ENDS_KEYS,
    .keep = rule_keep_with_ends,
    .sizing = &(const Sizing){RULE_SIZING, .usual_cells = 200, .least_cells = 42, .maze_share = MAZE_SHARE,
                              .least_mark = LEAST_LETTERED_SYMBOL},
    .check = rule_check,
    .make = {make},
    .prove = prove,
    .grade = level_of_score,
    .artist = &(const Artist){floor_draw, walls_draw, walk_draw, marks_draw, marks_label_size,
                              .footer_height = itinerary_height},
    .instruct = rule_instruct,
    .why_no_quick_key = "its way doubles back, and a longer way to the keys is right too",
    .example = &(const Example){7, 5, 1},
    .takes_themes_form = true,
    .mark_picture = "key",
};
