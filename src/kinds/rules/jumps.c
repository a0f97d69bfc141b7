/* Leap along a row or a column by the number underfoot. Numbers are changed one at a time, and a change stays
 * if the board is no worse for it. */
#include "base/cancel.h"
#include "base/json_text.h"
#include "kinds/rows.h"
#include "kinds/rules/jump_tiles.h"
#include "kinds/rules/rule.h"
#include "kinds/rules/solver.h"

enum {
    LEAST_SIDE = 4,
    MOST_SIDE = 12,
    MOST_SQUARES = MOST_SIDE * MOST_SIDE,
    LONGEST_LEAP = 9,
    CHANGES_A_SQUARE = 120,
    FAULT = 1000, /* outweighs a near miss of the score, which counts in thousandths */
    UNSOLVED = 1000 * FAULT,
};

typedef struct {
    int columns, rows;
    int start, finish;
    int leap[MOST_SQUARES]; /* 0 at the finish */
} Board;

/* What a breadth-first search finds. */
typedef struct {
    int depth[MOST_SQUARES]; /* the squares on a shortest way, or 0 */
    int ways[MOST_SQUARES];  /* how many are that short, counted up to 2 */
    int before[MOST_SQUARES];
    int opened; /* squares that are no farther than the other end */
} LeapSearch;

static int distance_between(const Board *board, int one, int other) {
    return abs(one % board->columns - other % board->columns) +
           abs(one / board->columns - other / board->columns);
}

/* -1 if that is off the board. */
static int square_beyond(const Board *board, int square, int side, int leap) {
    static const int ACROSS[] = {[NORTH] = 0, [EAST] = 1, [SOUTH] = 0, [WEST] = -1};
    static const int DOWN[] = {[NORTH] = -1, [EAST] = 0, [SOUTH] = 1, [WEST] = 0};
    int column = square % board->columns + ACROSS[side] * leap;
    int row = square / board->columns + DOWN[side] * leap;
    bool is_on_board = column >= 0 && column < board->columns && row >= 0 && row < board->rows;
    return is_on_board ? row * board->columns + column : -1;
}

/* Lists where one can leap to from a square, and gives their number. */
static int list_leaps_from(const Board *board, int square, int *landings) {
    int count = 0;
    for (int side = NORTH; side <= WEST; side++) {
        int landing = square_beyond(board, square, side, board->leap[square]);
        if (landing >= 0)
            landings[count++] = landing;
    }
    return count;
}

/* The same for the squares from which one can land on it. */
static int list_leaps_to(const Board *board, int square, int *origins) {
    int count = 0;
    for (int side = NORTH; side <= WEST; side++)
        for (int leap = 1; leap <= LONGEST_LEAP; leap++) {
            int origin = square_beyond(board, square, side, leap);
            if (origin < 0)
                break;
            if (board->leap[origin] == leap)
                origins[count++] = origin;
        }
    return count;
}

static void search_leaps(const Board *board, bool backward, LeapSearch *found) {
    int root = backward ? board->finish : board->start;
    int goal = backward ? board->start : board->finish;
    int queue[MOST_SQUARES] = {root};
    *found = (LeapSearch){.opened = 1};
    found->depth[root] = 1;
    found->ways[root] = 1;
    for (int head = 0; head < found->opened && found->depth[queue[head]] != found->depth[goal]; head++) {
        int square = queue[head];
        int others[2 * MOST_SIDE];
        int count = backward ? list_leaps_to(board, square, others) : list_leaps_from(board, square, others);
        for (int i = count - 1; i >= 0; i--) {
            int other = others[i];
            if (!found->depth[other]) {
                found->depth[other] = found->depth[square] + 1;
                found->before[other] = square;
                queue[found->opened++] = other;
            }
            if (found->depth[other] == found->depth[square] + 1)
                found->ways[other] = MIN(2, found->ways[other] + found->ways[square]);
        }
    }
}

/* The leaps of the route that pass up a square nearer to the finish. */
static int count_retreats(const Board *board, const LeapSearch *forward) {
    int retreats = 0;
    for (int square = board->finish; square != board->start; square = forward->before[square]) {
        int others[2 * MOST_SIDE];
        int nearest = INT_MAX;
        for (int i = list_leaps_from(board, forward->before[square], others) - 1; i >= 0; i--)
            nearest = MIN(nearest, distance_between(board, others[i], board->finish));
        retreats += nearest < distance_between(board, square, board->finish);
    }
    return retreats;
}

/* In squares: 8 on a board of 6x6. */
static int shortest_route(int columns, int rows) {
    return (2 * (columns + rows) + 2) / 3;
}

typedef struct {
    int faults; /* in FAULTs: what keeps it from being a good puzzle */
    int score;
} Verdict;

static Verdict judge(const Board *board) {
    enum { LEAST_RETREATS = 2 };
    LeapSearch forward, backward;
    search_leaps(board, false, &forward);
    int length = forward.depth[board->finish];
    if (!length)
        return (Verdict){UNSOLVED};
    search_leaps(board, true, &backward);
    int opened = MIN(forward.opened, backward.opened); /* by one who begins at the easier end */
    int faults = 2 * (forward.ways[board->finish] - 1);
    faults += 2 * MAX(0, shortest_route(board->columns, board->rows) - length);
    faults += MAX(0, LEAST_RETREATS - count_retreats(board, &forward));
    faults += MAX(0, length * 3 / 2 - opened);
    return (Verdict){faults * FAULT, 5 * length * opened};
}

static int cost_of(Verdict verdict, Range aim) {
    return verdict.faults +
           (int)MIN(FAULT, (int64_t)abs(range_miss(aim, verdict.score)) * 1000 / MAX(1, aim.least));
}

/* Every square has somewhere to go. */
static int random_leap(const Board *board, int square, Random *random) {
    int column = square % board->columns, row = square / board->columns;
    int longest = MAX(MAX(column, board->columns - 1 - column), MAX(row, board->rows - 1 - row));
    return square == board->finish ? 0 : 1 + (int)random_below(random, (uint32_t)MIN(longest, LONGEST_LEAP));
}

/* The score that comes readily to a board of so many squares. */
static int usual_score(int squares) {
    return 11 * squares * (int)whole_root(INT64_C(10000) * squares) / 100;
}

static void improve(Board *board, Range aim, Random *random) {
    int squares = board->columns * board->rows;
    int cost = cost_of(judge(board), aim);
    for (int change = 0; cost > 0 && change < CHANGES_A_SQUARE * squares; change++) {
        if (change % squares == 0 && cancelled())
            return;
        int square = (int)random_below(random, (uint32_t)squares);
        int old_leap = board->leap[square];
        board->leap[square] = random_leap(board, square, random);
        int new_cost = cost_of(judge(board), aim);
        if (new_cost <= cost)
            cost = new_cost;
        else
            board->leap[square] = old_leap;
    }
}

static Maze *maze_of(const Board *board, const Recipe *recipe, Grid *grid) {
    Maze *maze = maze_new_board(recipe, grid);
    maze->start = (End){{(uint32_t)board->start, NORTH, NORTH}, true};
    maze->finish = (End){{(uint32_t)board->finish, SOUTH, SOUTH}, true};
    maze->score = judge(board).score;
    maze->leaps = true;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        maze->labels[cell] = board->leap[cell] ? g_strdup_printf("%d", board->leap[cell]) : g_strdup("");

    LeapSearch forward;
    search_leaps(board, false, &forward);
    maze->solution_length = (uint32_t)forward.depth[board->finish];
    maze->solution = g_new(uint32_t, maze->solution_length);
    int square = board->finish;
    for (uint32_t step = maze->solution_length; step > 0; step--) {
        maze->solution[step - 1] = (uint32_t)square;
        square = forward.before[square];
    }
    return maze;
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    enum { BOARDS = 60 };
    int squares = recipe->columns * recipe->rows;
    int usual = MIN(usual_score(squares), 90 * squares);
    Range aim = recipe_is_tuned(recipe) ? recipe_aim(recipe) : (Range){usual * 6 / 10, usual};
    Random random = recipe_random(recipe, STREAM_RULE, 0);
    for (int try = 0; try < BOARDS && !cancelled(); try++) {
        Board board = {recipe->columns, recipe->rows};
        board.start = (int)random_below(&random, grid->columns);
        board.finish = squares - 1 - (int)random_below(&random, grid->columns);
        for (int square = 0; square < squares; square++)
            board.leap[square] = random_leap(&board, square, &random);
        improve(&board, aim, &random);
        if (!judge(&board).faults)
            return maze_of(&board, recipe, grid);
    }
    if (!cancelled())
        diagnostic_hint(report_blame(report, "size", "no board of jumps that is worth solving was found"),
                        "use a larger size, or another seed");
    return NULL;
}

/* Its grid and its shape are kept only to be refused. */
static void keep(Recipe *recipe, const Recipe *given) {
    rule_keep(recipe, given);
    recipe->algorithm = DEFAULT_RECIPE.algorithm;
    recipe->carve = DEFAULT_RECIPE.carve;
}

static void choose_size(Recipe *recipe, Room room G_GNUC_UNUSED) {
    int score = recipe_is_tuned(recipe) ? recipe_wanted_score(recipe) : level_middle(LEVEL_MEDIUM);
    int side = LEAST_SIDE;
    while (side < MOST_SIDE && usual_score(side * side) < score)
        side++;
    recipe->columns = side;
    recipe->rows = side;
}

static void check(const Recipe *recipe, Report *report) {
    if (!recipe_is_plain(recipe))
        diagnostic_hint(
            report_blame(report, recipe->shape ? "shape" : "grid",
                         "jumps go along whole rows and columns, which only a rectangle of squares has"),
            "use grid: square and shape: none for them");
    else if (MIN(recipe->columns, recipe->rows) < LEAST_SIDE ||
             MAX(recipe->columns, recipe->rows) > MOST_SIDE)
        diagnostic_hint(report_blame(report, "size", "a board of jumps has from %d to %d squares a side",
                                     LEAST_SIDE, MOST_SIDE),
                        "try size 6, or leave size out");
}

static const char *prove(const Maze *maze) {
    if (3 * maze->solution_length < 2 * (maze->grid->columns + maze->grid->rows))
        return "its route is too short";
    return prove_one_shortest_walk(maze);
}

static int64_t cells_for_score(const Recipe *recipe, int score) {
    Recipe sized = {.target = score, .kind = recipe->kind};
    choose_size(&sized, (Room){0});
    return (int64_t)sized.columns * sized.rows;
}

static void append_json(const Maze *maze, GString *out) {
    g_string_append(out, ",\n \"labels\": [");
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        json_begin_item(out);
        json_append_string(out, maze->labels[cell]);
    }
    g_string_append_c(out, ']');
}

const PuzzleKind KIND_JUMPS = {
    .label = "jumps",
    .description = "a board of jumps",
    .chosen_by = "puzzle: jumps",
    .summary = "leap along a row or a column by the number that you stand on",
    .puzzle = 6,
    .keys = "puzzle|difficulty|grid|shape|shape-text|wall-width",
    .keep = keep,
    .sizing = &(const Sizing){RULE_SIZING, .usual_cells = 36, .least_cells = 20,
                              .cells_for_score = cells_for_score, .least_mark = 6 * MM},
    .choose_size = choose_size,
    .check = check,
    .make = {make},
    .prove = prove,
    .grade = level_of_score,
    .artist = &JUMP_TILES_ARTIST,
    .instruct = rule_instruct,
    .example = &(const Example){4, 4, 1},
    .append_json = append_json,
};
