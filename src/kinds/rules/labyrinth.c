/* One path through every cell. Where its head meets its own side, it joins on there and breaks just beyond,
 * which gives it a new head: the "backbite" of Mansfield (1982). */
#include "base/cancel.h"
#include "figure/artist.h"
#include "figure/floor.h"
#include "figure/solution.h"
#include "figure/walls.h"
#include "kinds/rows.h"
#include "kinds/rules/rule.h"
#include "kinds/rules/solver.h"
#include "puzzle/sizing.h"
#include "puzzle/text_form.h"

enum {
    STEP_SCORE = 6, /* in tenths, for each cell and each turn: less than in a maze, where one may go wrong */
    MOST_LABYRINTH_CELLS = 2500,
    MOST_LABYRINTH_SIDE = 80,
    /* Moves for each cell: before it is well stirred, before it need not meet its aim, and before a step
       fails. */
    STIRRING = 40,
    TUNING = 150,
    MOST_MOVES = 400,
    MOVES_AT_ONE_END = 64,
    WRONG_WAY_PERCENT = 12, /* the chance of a move that is one turn further from the number wanted */
};

/* The share of its cells, in percent, at which a path that flows well turns; 0 where no path can be relied
 * on. */
static const int TURNS[GRID_KIND_COUNT] = {
    [GRID_SQUARE] = 38, [GRID_HEX] = 48,      [GRID_CIRCLE] = 34,  [GRID_OCTAGON] = 45,
    [GRID_BRICK] = 48,  [GRID_PENTAGON] = 55, [GRID_VORONOI] = 45,
};

typedef struct {
    const Grid *grid;
    uint32_t *cells; /* from the tail to the head */
    uint32_t *place; /* by cell: where it is among them, or NO_CELL */
    uint32_t length;
    int turns, wanted_turns;
    Random random;
} Route;

static void route_clear(Route *route) {
    g_free(route->cells);
    g_free(route->place);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Route, route_clear)

/* 1 if the way through three cells bends by more than some 40 degrees. A way that lacks one does not. */
static int turn_at(const Grid *grid, uint32_t before, uint32_t cell, uint32_t after) {
    if (before == NO_CELL || after == NO_CELL)
        return 0;
    Spot in = spot_minus(grid_spot(grid, cell), grid_spot(grid, before));
    Spot out = spot_minus(grid_spot(grid, after), grid_spot(grid, cell));
    return 6 * llabs(spot_cross(in, out)) > 5 * spot_dot(in, out);
}

/* NO_CELL before the first and after the last. */
static uint32_t cell_at(const Route *route, uint32_t place) {
    return place < route->length ? route->cells[place] : NO_CELL;
}

static uint32_t head_of(const Route *route) {
    return route->cells[route->length - 1];
}

static int turn_toward(const Route *route, uint32_t cell) {
    return turn_at(route->grid, cell_at(route, route->length - 2), head_of(route), cell);
}

static void extend(Route *route, uint32_t cell) {
    route->turns += route->length ? turn_toward(route, cell) : 0;
    route->place[cell] = route->length;
    route->cells[route->length++] = cell;
}

/* The turns that are gained if the head joins on at this place, which is not the one just before it. */
static int turns_gained(const Route *route, uint32_t place) {
    const Grid *grid = route->grid;
    uint32_t before = cell_at(route, place - 1);
    uint32_t cell = route->cells[place];
    uint32_t after = route->cells[place + 1];
    return turn_toward(route, cell) + turn_at(grid, before, cell, head_of(route)) -
           turn_at(grid, before, cell, after) - turn_at(grid, cell, after, route->cells[place + 2]);
}

static void reverse_from(const Route *route, uint32_t place) {
    for (uint32_t low = place, high = route->length - 1; low < high; low++, high--) {
        uint32_t cell = route->cells[low];
        route->cells[low] = route->cells[high];
        route->cells[high] = cell;
        route->place[route->cells[low]] = low;
        route->place[cell] = high;
    }
}

static uint32_t random_neighbour(const Grid *grid, uint32_t cell, Random *random) {
    unsigned sides = grid->sides[cell];
    for (uint32_t skip = random_below(random, side_count(sides)); skip > 0; skip--)
        sides = without_first_side(sides);
    return grid_next(grid, cell, first_side(sides));
}

static bool is_whole(const Route *route) {
    return route->length == route->grid->cell_count;
}

static void move_head(Route *route) {
    uint32_t cell = random_neighbour(route->grid, head_of(route), &route->random);
    uint32_t place = route->place[cell];
    if (place == NO_CELL) {
        if (!turn_toward(route, cell) || random_chance(&route->random, 30))
            extend(route, cell);
        return;
    }
    if (place + 2 >= route->length)
        return;
    int gained = turns_gained(route, place);
    int miss = route->turns - route->wanted_turns;
    for (int worse_by = is_whole(route) ? abs(miss + gained) - abs(miss) : 0; worse_by > 0; worse_by--)
        if (!random_chance(&route->random, WRONG_WAY_PERCENT))
            return;
    route->turns += gained;
    reverse_from(route, place + 1);
}

/* One end alone is soon caught in a corner. */
static void move_either_end(Route *route, int move) {
    if (move % MOVES_AT_ONE_END == 0)
        reverse_from(route, 0);
    move_head(route);
}

/* False if the cell has no gate that faces that way. */
static bool find_gate(const Grid *grid, uint32_t cell, int facing, End *end) {
    for (uint32_t i = 0; grid_border_sides(grid, cell) && i < grid->gate_count; i++) {
        Gate gate = grid_gate(grid, i);
        if (gate.cell == cell && gate.facing == facing) {
            *end = (End){gate, true};
            return true;
        }
    }
    return false;
}

/* On an odd number of squares, coloured as on a chessboard, a path through them all ends on the colour of the
 * corners, and so perhaps beside the middle. */
static bool find_finish(Maze *maze, uint32_t cell) {
    const Grid *grid = maze->grid;
    if (maze->recipe.ends != ENDS_CENTER)
        return find_gate(grid, cell, SOUTH, &maze->finish);
    bool is_off_color = !grid->faces && grid->cell_count % 2 && grid->middle % 2;
    maze->finish = (End){.gate.cell = cell};
    return cell == grid->middle - is_off_color;
}

static int score_of(const Route *route) {
    return STEP_SCORE * ((int)route->length + route->turns);
}

static bool may_move(const Route *route, int move) {
    return move < MOST_MOVES * (int)route->grid->cell_count && (move % MOVES_AT_ONE_END || !cancelled());
}

/* Until the path is whole and has about the right number of turns, and its head has come to the finish. */
static bool wind_to_finish(Route *route, Maze *maze) {
    const Recipe *recipe = &maze->recipe;
    int cells = (int)maze->grid->cell_count;
    int usual = STEP_SCORE * cells * (100 + TURNS[recipe->grid]) / 100;
    Range aim = recipe_is_tuned(recipe) ? recipe_aim(recipe) : (Range){0, usual + STEP_SCORE};
    route->wanted_turns = CLAMP(usual, aim.least + STEP_SCORE, aim.most) / STEP_SCORE - cells;
    extend(route, maze->grid->middle);
    for (int move = 0; may_move(route, move); move++) {
        move_either_end(route, move);
        bool will_do = move > (range_miss(aim, score_of(route)) ? TUNING : STIRRING) * cells;
        if (will_do && is_whole(route) && find_finish(maze, head_of(route)))
            return true;
    }
    return false;
}

/* The other end, while the finish stays. */
static bool wind_to_start(Route *route, Maze *maze) {
    reverse_from(route, 0);
    for (int move = 0; may_move(route, move); move++) {
        if (find_gate(maze->grid, head_of(route), NORTH, &maze->start))
            return true;
        move_head(route);
    }
    return false;
}

static Maze *try_path(const Recipe *recipe, Grid *grid, Random random) {
    uint32_t cells = grid->cell_count;
    g_autoptr(Maze) maze = maze_new(recipe, grid);
    g_auto(Route) route = {grid, g_new(uint32_t, cells), g_new(uint32_t, cells), .random = random};
    fill_with_no_cell(route.place, cells);
    if (!wind_to_finish(&route, maze) || !wind_to_start(&route, maze))
        return NULL;
    maze->score = score_of(&route);
    maze->open = g_malloc0(cells);
    maze->solution = g_new(uint32_t, cells);
    maze->solution_length = cells;
    for (uint32_t place = 0; place < cells; place++) {
        uint32_t cell = route.cells[place];
        maze->solution[cells - 1 - place] = cell;
        if (place > 0)
            maze_set_side(maze, cell, grid_side_to(grid, cell, grid->sides[cell], route.cells[place - 1]),
                          true);
    }
    return g_steal_pointer(&maze);
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    enum { TRIES = 8 };
    for (uint64_t try = 0; try < TRIES && !cancelled(); try++) {
        Maze *maze = try_path(recipe, grid, recipe_random(recipe, STREAM_RULE, try));
        if (maze)
            return maze;
    }
    if (!cancelled())
        diagnostic_hint(
            report_blame(report, "size", "no one path was found through all the cells of this grid"),
            "use another size, or grid: square");
    return NULL;
}

static void keep(Recipe *recipe, const Recipe *given) {
    rule_keep(recipe, given);
    /* Any two ends of one path are the farthest apart. */
    recipe->ends = given->ends == ENDS_FARTHEST ? ENDS_CENTER : given->ends;
    recipe->algorithm = DEFAULT_RECIPE.algorithm;
    recipe->carve = DEFAULT_RECIPE.carve;
}

static void check(const Recipe *recipe, Report *report) {
    if (recipe->shape)
        diagnostic_hint(
            report_blame(report, "shape",
                         "a labyrinth cannot fill a shape: one path could not enter and leave every tip"),
            "use shape: none; grid: circle makes a round one");
    else if (!TURNS[recipe->grid])
        diagnostic_hint(
            report_blame(report, "grid",
                         "a labyrinth cannot be made on this grid: one path could not pass every cell"),
            "use grid: square, hex, circle, octagon or brick");
    else if (recipe_cells(recipe) > MOST_LABYRINTH_CELLS)
        report_blame(report, "size", "this is over the limit of 2,500 cells for a labyrinth");
    else if (MAX(recipe->columns, recipe->rows) > MOST_LABYRINTH_SIDE)
        report_blame(report, "size", "this is over the limit of %d cells a side for a labyrinth",
                     MOST_LABYRINTH_SIDE);
    else if (MIN(recipe->columns, recipe->rows) < (recipe_has_rings(recipe) ? 2 : 3))
        report_blame(report, "size", "a labyrinth needs at least 3x3 cells, or 2 rings");
    else if (recipe->ends != ENDS_TOP_BOTTOM && recipe->ends != ENDS_CENTER)
        diagnostic_hint(
            report_blame(report, "ends", "a labyrinth leads from the top to the bottom, or to its centre"),
            "use ends: top-bottom or center");
}

static int64_t cells_for_score(const Recipe *recipe, int score) {
    int64_t cells = (int64_t)score * 100 / STEP_SCORE / (100 + TURNS[recipe->grid]);
    /* A circle has a centre besides its rings, which sizes do not count. */
    return recipe_has_rings(recipe) ? cells - 2 * whole_root(cells) : cells;
}

const PuzzleKind KIND_LABYRINTH = {
    .label = "labyrinth",
    .description = "a labyrinth",
    .chosen_by = "puzzle: labyrinth",
    .summary = "follow one path, without a fork, through every cell",
    .puzzle = 7,
    .keys = "puzzle|difficulty|shape|shape-text|ends|" WALL_KEYS,
    .keep = keep,
    .sizing = &(
        const Sizing){.usual_cells = 200, .least_cells = 12, .cells_for_score = cells_for_score, .slack = 30},
    .check = check,
    .make = {make},
    .prove = prove_no_fork,
    .grade = level_of_score,
    .artist = &(const Artist){floor_draw, walls_draw, solution_draw},
    .instruct = rule_instruct,
    .why_no_quick_key = "it has no wrong turn to put other letters in",
    .example = &(const Example){7, 5, 1},
    .text = &SQUARE_TEXT,
    .cut = &(const CutForm){.is_for_a_finger = true},
};
