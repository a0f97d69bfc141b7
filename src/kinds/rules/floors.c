/* Floors joined by stairs. Each floor is a maze cut into a few wings that have no door between them, and
 * stairs lead on from wing to wing for as long as there is one above or below that has not been reached. */
#include "grid/copies.h"
#include "grid/stairs.h"
#include "kinds/rows.h"
#include "kinds/rules/floor_plans.h"
#include "kinds/rules/pieces.h"
#include "kinds/rules/rule.h"
#include "kinds/rules/solver.h"
#include "maze/make.h"
#include "maze/search.h"

enum { MOST_STAIRS = 20, LEAST_WING = 6, MAZE_PERCENT = 250, FLIGHT_SCORE = 20 };
static const int FLOORS[] = {[LEVEL_NONE] = 2, 2, 2, 3, 3, 4};
static const uint32_t WINGS[] = {[LEVEL_BEGINNER] = 2, 3, 3, 4, 4}; /* on each floor */

static void keep(Recipe *recipe, const Recipe *given) {
    rule_keep(recipe, given);
    int usual = FLOORS[recipe_is_tuned(recipe) ? rule_level(recipe) : LEVEL_NONE];
    recipe->floors = given->floors >= LEAST_FLOORS ? given->floors : usual;
}

static void check(const Recipe *recipe, Report *report) {
    rule_check(recipe, report);
    if (recipe_has_rings(recipe) || recipe->grid == GRID_OCTAGON)
        diagnostic_hint(report_blame(report, "grid", "floors cannot be made on this grid: %s",
                                     recipe_has_rings(recipe)
                                         ? "rings have one centre, which they cannot share"
                                         : "an octagon has no side left for stairs"),
                        "use another grid; shape: circle makes round floors");
}

static uint32_t floor_cells(const Maze *maze) {
    return maze->grid->cell_count / (uint32_t)maze->recipe.floors;
}

/* A maze on each floor, and no way between them. */
static Maze *carve_floors(const Recipe *recipe, Grid *floor, Report *report) {
    g_autoptr(Grid) grid = floor_plans_grid(recipe, floor);
    g_autoptr(Maze) maze = maze_new(recipe, grid);
    maze->open = g_malloc(grid->cell_count);
    Recipe one = *recipe;
    for (uint32_t first = 0; first < grid->cell_count; first += floor->cell_count) {
        one.seed = recipe_seed(hash_add((uint64_t)one.seed, first));
        g_autoptr(Maze) carved = maze_make(&one, floor, report);
        if (!carved)
            return NULL;
        memcpy(maze->open + first, carved->open, floor->cell_count);
    }
    return g_steal_pointer(&maze);
}

typedef struct {
    Maze *maze;
    uint32_t *wing;   /* by cell */
    bool *is_reached; /* by wing */
    Random *random;
} Builder;

static bool can_take_stairs(const Maze *maze, uint32_t cell) {
    return grid_side_count(maze->grid, cell) <= STAIRS_SIDE && cell_can_take_mark(maze, cell) &&
           squared_distance_to_marks(maze, cell) >= 2;
}

/* Dead ends are best, since no wall need then be moved. */
static int64_t merit_of(const Builder *builder, uint32_t cell, uint32_t landing, uint32_t distance) {
    const Maze *maze = builder->maze;
    if (builder->is_reached[builder->wing[landing]] || !can_take_stairs(maze, cell) ||
        !can_take_stairs(maze, landing))
        return 0;
    int64_t dead_ends = maze_is_dead_end(maze, cell) + maze_is_dead_end(maze, landing);
    int64_t apart = MIN(squared_distance_to_marks(maze, landing), 6);
    return distance * (2 + dead_ends) * apart * (4 + random_below(builder->random, 8));
}

/* Marks the two ends of the best stairs out of a wing. Gives the far one, or NO_CELL. */
static uint32_t choose_stairs(const Builder *builder, uint32_t entry) {
    Maze *maze = builder->maze;
    uint32_t cells = maze->grid->cell_count;
    g_autofree uint32_t *distance = distances_from(maze->grid, maze->open, entry);
    uint32_t best = NO_CELL, best_landing = NO_CELL;
    int64_t best_merit = 0;
    for (uint32_t cell = 0; cell < cells; cell++) {
        const uint32_t landings[] = {cell + floor_cells(maze), cell - floor_cells(maze)};
        for (size_t i = 0; i < G_N_ELEMENTS(landings) && distance[cell] >= 2; i++) {
            int64_t merit = landings[i] < cells ? merit_of(builder, cell, landings[i], distance[cell]) : 0;
            if (merit > best_merit) {
                best = cell;
                best_landing = landings[i];
                best_merit = merit;
            }
        }
    }
    if (best != NO_CELL) {
        maze_add_mark(maze, best, CELL_STAIRS, 0);
        maze_add_mark(maze, best_landing, CELL_STAIRS, 0);
    }
    return best_landing;
}

static void choose_stairs_beyond(const Builder *builder, uint32_t entry) {
    builder->is_reached[builder->wing[entry]] = true;
    while (builder->maze->mark_count < 2 * MOST_STAIRS) {
        uint32_t landing = choose_stairs(builder, entry);
        if (landing == NO_CELL)
            return;
        choose_stairs_beyond(builder, landing);
    }
}

/* Each end is made a dead end, so that nobody need wonder whether stairs may be walked past. */
static void build_stairs(Maze *maze, Random *random) {
    char letters[MOST_STAIRS];
    shuffle_letters(letters, maze->mark_count / 2, random);
    for (uint32_t i = 0; i < maze->mark_count; i++) {
        uint32_t cell = maze->marks[i].cell;
        maze->marks[i].label = letters[i / 2];
        FOR_EACH_SIDE (side, without_first_side(maze->open[cell]))
            maze_set_side(maze, cell, side, false);
        grid_link(maze->grid, wall_of(cell, STAIRS_SIDE), wall_of(maze->marks[i ^ 1].cell, STAIRS_SIDE));
        maze->grid->sides[cell] |= SIDE(STAIRS_SIDE);
        maze->open[cell] |= SIDE(STAIRS_SIDE);
    }
}

/* Joins up what the stairs have cut off: within its own wing if that can be done. */
static void mend(const Builder *builder) {
    Maze *maze = builder->maze;
    g_autoptr(GArray) walls = shuffled_walls(maze, builder->random);
    g_autoptr(GArray) within = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autoptr(GArray) between = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (guint i = 0; i < walls->len; i++) {
        uint32_t wall = g_array_index(walls, uint32_t, i);
        uint32_t one = wall_cell(wall), other = grid_cell_behind(maze->grid, wall);
        if (!grid_has_stairs(maze->grid, one) && !grid_has_stairs(maze->grid, other))
            g_array_append_val(builder->wing[one] == builder->wing[other] ? within : between, wall);
    }
    pieces_join(maze, within);
    pieces_join(maze, between);
}

/* A gate of one floor that faces up or down, and is one of the farthest by `distance` if that is not NULL. A
 * shape that comes to a point may have none, and then has the gate nearest to that point. */
static bool choose_end(const Maze *maze, uint32_t floor, int facing, const uint32_t *distance, Random *random,
                       End *end) {
    int64_t best_merit = INT64_MIN;
    for (uint32_t i = 0; i < maze->grid->gate_count; i++) {
        Gate gate = grid_gate(maze->grid, i);
        if (gate.cell / floor_cells(maze) != floor || grid_has_stairs(maze->grid, gate.cell))
            continue;
        int64_t merit = grid_spot(maze->grid, gate.cell).y * (facing == NORTH ? -1 : 1);
        if (gate.facing == facing)
            merit =
                INT32_MAX + (int64_t)(distance ? distance[gate.cell] : 1) * (256 + random_bits(random, 6));
        if (merit > best_merit) {
            *end = (End){gate, true};
            best_merit = merit;
        }
    }
    return best_merit > INT64_MIN;
}

/* How often the solution takes stairs that way. */
static uint32_t flights(const Maze *maze, bool upward) {
    uint32_t count = 0;
    for (uint32_t step = 1; step < maze->solution_length; step++) {
        uint32_t from = maze->solution[step - 1] / floor_cells(maze),
                 to = maze->solution[step] / floor_cells(maze);
        count += upward ? to > from : to < from;
    }
    return count;
}

static bool add_rule(Maze *maze, Level level, Random *random) {
    uint32_t floors = (uint32_t)maze->recipe.floors;
    uint32_t wings = MIN(WINGS[level], floor_cells(maze) / LEAST_WING);
    if (wings < 2 || !choose_end(maze, 0, SOUTH, NULL, random, &maze->start))
        return false;
    g_autoptr(Grid) shared = maze->grid;
    maze->grid = grid_of_copies(shared, &(Spot){0, 0}, 1);
    maze->finish = maze->start;
    for (uint32_t first = 0; first < shared->cell_count; first += floor_cells(maze))
        pieces_cut(maze, first + random_below(random, floor_cells(maze)),
                   floor_cells(maze) * 8 / (10 * wings));

    g_autofree uint32_t *wing = pieces_of(maze);
    g_autofree bool *is_reached = g_new0(bool, shared->cell_count);
    Builder builder = {maze, wing, is_reached, random};
    choose_stairs_beyond(&builder, maze->start.gate.cell);
    build_stairs(maze, random);
    mend(&builder);
    g_autofree uint32_t *distance = distances_from(maze->grid, maze->open, maze->start.gate.cell);
    if (!choose_end(maze, floors - 1, NORTH, distance, random, &maze->finish))
        return false;
    maze_solve(maze);
    if (maze->score < 0)
        return false;
    maze->score =
        maze->score * MAZE_PERCENT / 100 + FLIGHT_SCORE * (int)(flights(maze, true) + flights(maze, false));
    /* A shape has too few cells with room for stairs to be held to more. */
    uint32_t least_descents = maze->recipe.shape ? 1 : MIN(wings - 1, (wings + floors - 2) / 2);
    return flights(maze, false) >= least_descents;
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    /* A plain rectangle has no table of neighbours, to which stairs could be added. */
    g_autoptr(Grid) floor = grid->faces ? grid_ref(grid) : grid_mesh(GRID_SQUARE, grid->columns, grid->rows);
    if (!floor)
        return NULL;
    return rule_make(recipe, floor, &(RuleMethod){carve_floors, add_rule, .mazes = 3, .tries = 32}, report);
}

static const char *prove(const Maze *maze) {
    const char *flaw = maze_prove(maze);
    if (!flaw)
        flaw = prove_one_route(maze);
    if (!flaw)
        flaw = prove_stairs(maze);
    return flaw;
}

static int64_t cells_for_score(const Recipe *recipe G_GNUC_UNUSED, int score) {
    return score / 13;
}

const PuzzleKind KIND_FLOORS = {
    .label = "floors",
    .description = "a maze of several floors",
    .chosen_by = "puzzle: floors",
    .summary = "take stairs up and down between two to four floors",
    .puzzle = 5,
    .keys = RULE_KEYS "|floors",
    .keep = keep,
    .sizing = &(const Sizing){RULE_SIZING, .usual_cells = 200, .least_cells = 36,
                              .cells_for_score = cells_for_score, .least_mark = LEAST_LETTERED_SYMBOL},
    .check = check,
    .make = {make},
    .prove = prove,
    .grade = level_of_score,
    .artist = &FLOOR_PLANS_ARTIST,
    .instruct = rule_instruct,
    .example = &(const Example){4, 5, 1},
};
