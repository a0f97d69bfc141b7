/* Several starts, of which one reaches the finish. A maze is cut into pieces, and each start and the finish
 * take them in turn, so that a false way looks just like the true one. The finish's part is joined last. */
#include "figure/artist.h"
#include "figure/marks.h"
#include "figure/solution.h"
#include "figure/walls.h"
#include "kinds/rows.h"
#include "kinds/rules/pieces.h"
#include "kinds/rules/rule.h"
#include "kinds/rules/solver.h"
#include "maze/make.h"

enum { LEAST_STARTS = 3, MOST_STARTS = MOST_FALSE_STARTS + 1, PIECES = 80, FORK_PERCENT = 25, WEIGHT = 2 };
static const uint32_t STARTS[] = {[LEVEL_BEGINNER] = 3, 3, 4, 5, MOST_STARTS};

/* A picture at the true start would give it away. */
static const char *unused_keys(const Recipe *recipe G_GNUC_UNUSED) {
    return "start-image";
}

static void keep(Recipe *recipe, const Recipe *given) {
    rule_keep(recipe, given);
    if (recipe_has_rings(recipe) && !recipe->shape)
        recipe->ends = ENDS_CENTER;
}

/* Of Gate: those all round a maze whose finish is its middle; or else, from the left, those in its upper half
 * that face one of these ways. */
static GArray *entrances_of(const Maze *maze, unsigned facings) {
    const Grid *grid = maze->grid;
    bool is_round = maze->recipe.ends == ENDS_CENTER;
    GArray *gates = g_array_new(FALSE, FALSE, sizeof(Gate));
    for (uint32_t i = 0; i < grid->gate_count; i++) {
        Gate gate = grid_gate(grid, i);
        Spot spot = grid_spot(grid, gate.cell);
        bool is_at_top = has_side(facings, gate.facing) && spot.y <= grid_spot(grid, grid->middle).y;
        if (!is_round && !is_at_top)
            continue;
        guint at = gates->len;
        while (!is_round && at > 0 && grid_spot(grid, g_array_index(gates, Gate, at - 1).cell).x > spot.x)
            at--;
        g_array_insert_val(gates, at, gate);
    }
    return gates;
}

static bool are_apart(const Grid *grid, const Gate *starts, uint32_t count) {
    for (const Gate *one = starts; one < starts + count; one++)
        for (const Gate *other = starts; other < one; other++)
            if (spot_distance(grid_spot(grid, one->cell), grid_spot(grid, other->cell)) <= UNIT * 3 / 2)
                return false;
    return true;
}

/* The middles of equal shares of the entrances. Gives their number, which is fewer where letters would touch,
 * or 0. */
static uint32_t choose_starts(const Maze *maze, unsigned facings, uint32_t wanted, Gate *starts) {
    g_autoptr(GArray) gates = entrances_of(maze, facings);
    for (uint32_t count = MIN(wanted, gates->len); count >= LEAST_STARTS; count--) {
        for (uint32_t i = 0; i < count; i++)
            starts[i] = g_array_index(gates, Gate, (2 * i + 1) * gates->len / (2 * count));
        if (are_apart(maze->grid, starts, count))
            return count;
    }
    return 0;
}

/* The cells that one start, or the finish, has taken. */
typedef struct {
    GArray *cells;
    uint32_t shares; /* of the cells that it is due */
    bool is_hemmed_in;
} Part;

typedef struct {
    Maze *maze;
    Part parts[MOST_STARTS + 1]; /* the finish's is the last */
    uint32_t part_count;
    uint32_t *depth; /* by cell: the cells on the way to it from its part's gate, or 0 if it is not taken */
    Random *random;
} Division;

static void division_clear(Division *division) {
    for (uint32_t i = 0; i < division->part_count; i++)
        g_array_unref(division->parts[i].cells);
    g_free(division->depth);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Division, division_clear)

static void take_piece(const Division *division, const Part *part, uint32_t first, uint32_t depth) {
    guint head = part->cells->len;
    division->depth[first] = depth;
    g_array_append_val(part->cells, first);
    for (; head < part->cells->len; head++) {
        uint32_t cell = g_array_index(part->cells, uint32_t, head);
        FOR_EACH_SIDE (side, division->maze->open[cell]) {
            uint32_t next = grid_next(division->maze->grid, cell, side);
            if (division->depth[next])
                continue;
            division->depth[next] = division->depth[cell] + 1;
            g_array_append_val(part->cells, next);
        }
    }
}

/* False if another part has that cell already. */
static bool begin_part(Division *division, uint32_t cell, uint32_t shares) {
    if (division->depth[cell])
        return false;
    Part *part = &division->parts[division->part_count++];
    part->cells = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    part->shares = shares;
    take_piece(division, part, cell, 1);
    return true;
}

/* From near its farthest cell, so that its way grows long; or now and then from anywhere, to make a fork. */
static void grow(const Division *division, Part *part) {
    Maze *maze = division->maze;
    bool forks = random_chance(division->random, FORK_PERCENT);
    uint32_t best = NO_CELL;
    uint32_t best_merit = 0;
    for (guint i = 0; i < part->cells->len; i++) {
        uint32_t cell = g_array_index(part->cells, uint32_t, i);
        FOR_EACH_SIDE (side, maze->grid->sides[cell] & ~maze->open[cell]) {
            if (division->depth[grid_next(maze->grid, cell, side)])
                continue;
            uint32_t merit = division->depth[cell] + random_bits(division->random, forks ? 16 : 3);
            if (merit > best_merit) {
                best = wall_of(cell, side);
                best_merit = merit;
            }
        }
    }
    part->is_hemmed_in = best == NO_CELL;
    if (part->is_hemmed_in)
        return;
    maze_set_side(maze, wall_cell(best), wall_side(best), true);
    take_piece(division, part, grid_cell_behind(maze->grid, best), division->depth[wall_cell(best)] + 1);
}

/* For its shares, of those that can still grow; NULL if none can. */
static Part *smallest_part(Division *division) {
    Part *smallest = NULL;
    for (Part *part = division->parts; part < division->parts + division->part_count; part++)
        if (!part->is_hemmed_in &&
            (!smallest || part->cells->len * smallest->shares < smallest->cells->len * part->shares))
            smallest = part;
    return smallest;
}

/* No start may be seen at a glance to lead nowhere. */
static bool is_fair(const Division *division) {
    uint32_t starts = division->part_count - 1;
    uint32_t fair_share = division->maze->grid->cell_count / (starts + division->parts[starts].shares);
    for (uint32_t i = 0; i < starts; i++)
        if (division->parts[i].cells->len < MAX(4, fair_share / 2))
            return false;
    return true;
}

/* By the wall that makes the longest route. False if the two parts do not touch. */
static bool join_to_finish(const Division *division, const Part *part) {
    Maze *maze = division->maze;
    g_autofree uint32_t *pieces = pieces_of(maze);
    uint32_t best = NO_CELL;
    uint32_t longest = 0;
    for (guint i = 0; i < part->cells->len; i++) {
        uint32_t cell = g_array_index(part->cells, uint32_t, i);
        FOR_EACH_SIDE (side, maze->grid->sides[cell]) {
            uint32_t next = grid_next(maze->grid, cell, side);
            uint32_t length = division->depth[cell] + division->depth[next];
            if (pieces[next] == pieces[maze->finish.gate.cell] && length > longest) {
                best = wall_of(cell, side);
                longest = length;
            }
        }
    }
    if (best != NO_CELL)
        maze_set_side(maze, wall_cell(best), wall_side(best), true);
    return best != NO_CELL;
}

/* It is scored as the maze in which the false starts' parts are branches. */
static void solve(Maze *maze, Random *random) {
    g_autofree uint8_t *divided = g_memdup2(maze->open, maze->grid->cell_count);
    g_autoptr(GArray) walls = shuffled_walls(maze, random);
    pieces_join(maze, walls);
    maze_solve(maze);
    maze->score *= WEIGHT;
    memcpy(maze->open, divided, maze->grid->cell_count);
}

static bool add_rule(Maze *maze, Level level, Random *random) {
    uint32_t cells = maze->grid->cell_count;
    Gate starts[MOST_STARTS];
    uint32_t count = choose_starts(maze, SIDE(NORTH), STARTS[level], starts);
    if (!count && maze->recipe.shape) /* which may come to a point */
        count = choose_starts(maze, SIDE(WEST) | SIDE(NORTH) | SIDE(EAST), STARTS[level], starts);
    if (!count)
        return false;
    pieces_cut(maze, random_below(random, cells), MAX(2, cells / PIECES));
    g_auto(Division) division = {maze, .depth = g_new0(uint32_t, cells), .random = random};
    for (uint32_t i = 0; i < count; i++)
        if (!begin_part(&division, starts[i].cell, 1))
            return false;
    /* So that working back from the finish is about as much work as trying half of the starts. */
    if (!begin_part(&division, maze->finish.gate.cell, count / 2))
        return false;
    for (Part *part = smallest_part(&division); part; part = smallest_part(&division))
        grow(&division, part);

    /* The seed alone chooses the true start, so that those which are easier to join are no likelier. */
    uint32_t chosen = (uint32_t)(scramble((uint64_t)maze->recipe.seed) % count);
    if (!is_fair(&division) || !join_to_finish(&division, &division.parts[chosen]))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        End *end = i == chosen ? &maze->start : &maze->false_starts[maze->false_start_count++];
        *end = (End){starts[i], true};
        maze_add_mark(maze, starts[i].cell, CELL_START, (char)('A' + i));
    }
    solve(maze, random);
    return true;
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    return rule_make(recipe, grid, &(RuleMethod){maze_make, add_rule, .mazes = 3, .tries = 32}, report);
}

static const char *prove(const Maze *maze) {
    if (maze->false_start_count + 1 < LEAST_STARTS)
        return "it has too few starts";
    for (uint32_t i = 0; i < maze->false_start_count; i++)
        if (cells_without_rules(maze, maze->false_starts[i].gate.cell))
            return "a false start reaches the finish";
    return prove_one_route(maze);
}

static int64_t cells_for_score(const Recipe *recipe G_GNUC_UNUSED, int score) {
    return score / 6;
}

const PuzzleKind KIND_WHICH_WAY = {
    .label = "which-way",
    .description = "a maze with several starts",
    .chosen_by = "puzzle: which-way",
    .summary = "find which of three or more starts reaches the finish",
    .puzzle = 3,
    .keys = RULE_KEYS,
    .unused_keys = unused_keys,
    .keep = keep,
    .sizing = &(const Sizing){RULE_SIZING, .usual_cells = 300, .least_cells = 48,
                              .cells_for_score = cells_for_score},
    .check = rule_check,
    .make = {make},
    .prove = prove,
    .grade = level_of_score,
    .artist = &(const Artist){.walls = walls_draw, .solution = solution_draw, .label_size = marks_label_size},
    .instruct = rule_instruct,
    .example = &(const Example){9, 6, 1},
    .takes_themes_form = true,
};
