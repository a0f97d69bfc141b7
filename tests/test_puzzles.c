/* The kinds of puzzle that have a rule, judged from their JSON by code that shares nothing with the
 * product's. */
#include "kinds/table.h"
#include "puzzle/positions.h"
#include "support/graph.h"

enum { NO_MARK = -1 };

/* A puzzle as its JSON gives it. */
typedef struct {
    const cJSON *json;
    const char *id;
    Graph graph;
    int start, finish, length;
    int *walk;
    const cJSON **marks; /* by cell */
} Sheet;

static Sheet sheet_of(const char *path) {
    const cJSON *json = read_json(path), *item;
    Sheet sheet = {json, json_at(json, "id")->valuestring, graph_of_json(json), json_int(json, "start"),
                   json_int(json, "finish")};
    sheet.walk = g_new(int, cJSON_GetArraySize(json_at(json, "solution")));
    cJSON_ArrayForEach (item, json_at(json, "solution"))
        sheet.walk[sheet.length++] = item->valueint;
    sheet.marks = g_new0(const cJSON *, sheet.graph.cells);
    cJSON_ArrayForEach (item, json_at(json, "marks")) {
        assert_that(!sheet.marks[json_int(item, "cell")], "%s has two marks in a cell", sheet.id);
        sheet.marks[json_int(item, "cell")] = item;
    }
    assert_true(sheet.walk[0] == sheet.start && sheet.walk[sheet.length - 1] == sheet.finish);
    return sheet;
}

static void sheet_clear(Sheet *sheet) {
    graph_clear(&sheet->graph);
    g_free(sheet->walk);
    g_free(sheet->marks);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

static bool has(const Sheet *sheet, int cell, const char *role) {
    return sheet->marks[cell] && strcmp(json_at(sheet->marks[cell], "role")->valuestring, role) == 0;
}

static char letter_at(const Sheet *sheet, int cell) {
    return json_at(sheet->marks[cell], "label")->valuestring[0];
}

static int count_of(const Sheet *sheet, const char *role) {
    int count = 0;
    for (int cell = 0; cell < sheet->graph.cells; cell++)
        count += has(sheet, cell, role);
    return count;
}

/* NO_MARK if there is none. */
static int cell_lettered(const Sheet *sheet, const char *role, char letter, int other_than) {
    for (int cell = 0; cell < sheet->graph.cells; cell++)
        if (cell != other_than && has(sheet, cell, role) && letter_at(sheet, cell) == letter)
            return cell;
    return NO_MARK;
}

static void assert_walks_passages(const Sheet *sheet) {
    for (int step = 1; step < sheet->length; step++)
        assert_that(graph_joins(&sheet->graph, sheet->walk[step - 1], sheet->walk[step]), "%s crosses a wall",
                    sheet->id);
}

static int steps_ignoring_marks(const Sheet *sheet) {
    return graph_distance(&sheet->graph, sheet->start, sheet->finish);
}

/* Those that enter no cell twice, pass no hazard, and pick up just so many items. */
static int count_routes(const Sheet *sheet, int cell, int items, bool *is_used) {
    if (is_used[cell] || has(sheet, cell, "hazard"))
        return 0;
    items -= has(sheet, cell, "item");
    if (cell == sheet->finish)
        return items == 0;
    const int *pairs = (const int *)sheet->graph.pairs->data;
    int routes = 0;
    is_used[cell] = true;
    for (guint i = 0; i < sheet->graph.pairs->len; i++)
        if (pairs[i] == cell)
            routes += count_routes(sheet, pairs[i ^ 1], items, is_used);
    is_used[cell] = false;
    return routes;
}

static void judge_routes(const Sheet *sheet) {
    assert_walks_passages(sheet);
    int items = 0;
    for (int step = 0; step < sheet->length; step++) {
        assert_false(has(sheet, sheet->walk[step], "hazard"));
        items += has(sheet, sheet->walk[step], "item");
    }
    assert_int_equal(items, count_of(sheet, "item"));
    g_autofree bool *is_used = g_new0(bool, sheet->graph.cells);
    assert_that(count_routes(sheet, sheet->start, items, is_used) == 1, "%s has not one route", sheet->id);
    assert_true(graph_pieces(&sheet->graph) == 1 && graph_loops(&sheet->graph) >= 2);
    assert_that(steps_ignoring_marks(sheet) < sheet->length - 1, "%s needs no rule", sheet->id);
}

static void judge_which_way(const Sheet *sheet) {
    int starts = count_of(sheet, "start");
    assert_true(starts >= 3 && has(sheet, sheet->start, "start"));
    assert_true(graph_pieces(&sheet->graph) == starts && graph_loops(&sheet->graph) == 0);
    for (int cell = 0; cell < sheet->graph.cells; cell++)
        if (has(sheet, cell, "start"))
            assert_true((graph_distance(&sheet->graph, cell, sheet->finish) >= 0) == (cell == sheet->start));
    assert_solved(sheet->json);
}

static bool lies_between(const Sheet *sheet, int cell, int from, int to) {
    const Graph *tree = &sheet->graph;
    return graph_distance(tree, from, cell) + graph_distance(tree, cell, to) ==
           graph_distance(tree, from, to);
}

/* In a tree, if each key is behind the door of the one before, then the direct ways between them are the one
 * shortest walk. */
static void judge_keys(const Sheet *sheet) {
    assert_perfect(&sheet->graph, sheet->id);
    assert_walks_passages(sheet);
    g_autoptr(GString) held = g_string_new(NULL);
    int last_stop = 0, door = sheet->start;
    for (int step = 0; step < sheet->length; step++) {
        int cell = sheet->walk[step];
        if (has(sheet, cell, "door"))
            assert_that(strchr(held->str, letter_at(sheet, cell)), "%s passes a locked door", sheet->id);
        if (!has(sheet, cell, "key") && step + 1 < sheet->length)
            continue;
        assert_int_equal(step - last_stop, graph_distance(&sheet->graph, sheet->walk[last_stop], cell));
        assert_true(lies_between(sheet, door, sheet->start, cell));
        last_stop = step;
        if (has(sheet, cell, "key")) {
            g_string_append_c(held, letter_at(sheet, cell));
            door = cell_lettered(sheet, "door", letter_at(sheet, cell), NO_MARK);
        }
    }
    assert_true(held->len > 0 && (int)held->len == count_of(sheet, "door"));
    assert_true(steps_ignoring_marks(sheet) < sheet->length - 1);
}

static void judge_floors(const Sheet *sheet) {
    assert_perfect(&sheet->graph, sheet->id);
    assert_solved(sheet->json);
    for (int cell = 0; cell < sheet->graph.cells; cell++)
        if (has(sheet, cell, "stairs"))
            assert_true(graph_joins(&sheet->graph, cell,
                                    cell_lettered(sheet, "stairs", letter_at(sheet, cell), cell)));
    int ups = 0, downs = 0;
    for (int step = 1; step < sheet->length; step++) {
        int from = sheet->walk[step - 1], to = sheet->walk[step];
        if (sheet->marks[from] && sheet->marks[to] && letter_at(sheet, from) == letter_at(sheet, to)) {
            ups += to > from;
            downs += to < from;
        }
    }
    assert_that(downs >= 1 && ups > downs && ups - downs <= 3, "%s goes up %d and down %d", sheet->id, ups,
                downs);
}

static bool can_leap(const Sheet *sheet, int from, int to) {
    int columns = cJSON_GetArrayItem(json_at(sheet->json, "size"), 0)->valueint;
    int across = abs(from % columns - to % columns), down = abs(from / columns - to / columns);
    const char *label = cJSON_GetArrayItem(json_at(sheet->json, "labels"), from)->valuestring;
    return *label && (!across || !down) && across + down == *label - '0';
}

static void judge_jumps(const Sheet *sheet) {
    int cells = sheet->graph.cells;
    g_autofree double *ways = g_new0(double, (size_t)cells * sheet->length); /* by leaps, then by cell */
    ways[sheet->start] = 1;
    for (int leaps = 1; leaps < sheet->length; leaps++) {
        assert_true(can_leap(sheet, sheet->walk[leaps - 1], sheet->walk[leaps]));
        for (int from = 0; from < cells; from++)
            for (int to = 0; to < cells && ways[(leaps - 1) * cells + from] > 0; to++)
                ways[leaps * cells + to] += can_leap(sheet, from, to) * ways[(leaps - 1) * cells + from];
        assert_that(ways[leaps * cells + sheet->finish] == (leaps + 1 == sheet->length), "%s", sheet->id);
    }
    assert_true(sheet->length >= (cells >= 36 ? 8 : 6));
}

static void judge_labyrinth(const Sheet *sheet) {
    assert_perfect(&sheet->graph, sheet->id);
    assert_solved(sheet->json);
    assert_int_equal(sheet->length, sheet->graph.cells);
}

static const struct {
    const char *name;
    void (*judge)(const Sheet *sheet);
    const char *grids, *shapes;
} PUZZLES[] = {
    {"obstacles", judge_routes, "square,hex,triangle,circle,octagon,brick,pentagon,voronoi",
     "none,none,heart"},
    {"collect", judge_routes, "square,hex,triangle,circle,octagon,brick,pentagon,voronoi", "none,none,heart"},
    {"which-way", judge_which_way, "square,hex,triangle,circle,octagon,brick,pentagon,voronoi",
     "none,none,heart"},
    {"keys", judge_keys, "square,hex,triangle,circle,octagon,brick,pentagon,voronoi", "none,none,heart"},
    {"floors", judge_floors, "square,hex,triangle,brick,pentagon,voronoi", "none,none,none,none,heart"},
    {"jumps", judge_jumps, "square", "none"},
    {"labyrinth", judge_labyrinth, "square,hex,circle,octagon,brick,pentagon,voronoi", "none"},
};

static const char *path_of(int number) {
    return text("out/book/mazes/%03d.json", number);
}

TEST(each_kind_keeps_its_promise_on_every_grid_that_it_takes) {
    enum { COUNT = 16 };
    for (size_t i = 0; i < G_N_ELEMENTS(PUZZLES); i++)
        for (int edition = 1; edition <= 2; edition++) {
            build_config(
                text("edition: %d\npuzzle: %s\ngrid: [%s]\nshape: [%s]\ndifficulty: 70..220\ncount: %d\n"
                     "seed: 1\noutputs: json\n",
                     edition, PUZZLES[i].name, PUZZLES[i].grids, PUZZLES[i].shapes, COUNT));
            for (int number = 1; number <= COUNT; number++) {
                g_auto(Sheet) sheet = sheet_of(path_of(number));
                assert_string_equal(json_at(sheet.json, "puzzle")->valuestring, PUZZLES[i].name);
                PUZZLES[i].judge(&sheet);
            }
            succeed("mazepress maze --id %s -o again.json && cmp again.json %s", manifest_id(COUNT),
                    path_of(COUNT));
        }
}

TEST(each_level_is_in_its_band_and_has_a_longer_walk_than_the_last) {
    enum { EACH = 4 };
    for (size_t i = 0; i < G_N_ELEMENTS(PUZZLES); i++) {
        build_config(
            text("edition: 2\npuzzle: %s\ncount: %d\nseed: 2\noutputs: json\nmazes: [{difficulty: beginner}, "
                 "{difficulty: easy}, {difficulty: medium}, {difficulty: hard}, {difficulty: expert}]\n",
                 PUZZLES[i].name, EACH));
        int last_steps = 0;
        for (int level = 0; level < 5; level++) {
            int steps = 0;
            for (int number = level * EACH + 1; number <= (level + 1) * EACH; number++) {
                const cJSON *maze = read_json(path_of(number));
                double score = json_at(maze, "score")->valuedouble;
                assert_true(score < 60 << level || level == 4);
                assert_true(score >= 30 << level || level == 0);
                steps += cJSON_GetArraySize(json_at(maze, "solution"));
            }
            assert_that(steps > last_steps, "%s is no longer at level %d", PUZZLES[i].name, level + 1);
            last_steps = steps;
        }
    }
}

TEST(a_list_keeps_its_turns_through_a_ramp_and_through_entries) {
    build_config(
        "edition: 2\npuzzle: [labyrinth, keys, jumps]\ndifficulty: 100..110\nseed: 3\noutputs: json\n"
        "mazes: [{count: 7}, {lesson: multiples}, {count: 5}]\n");
    static const char *const TURNS[] = {"labyrinth", "keys", "jumps"};
    for (int turn = 0; turn < 12; turn++)
        assert_string_equal(json_at(read_json(path_of(turn + 1 + (turn >= 7))), "puzzle")->valuestring,
                            TURNS[turn % 3]);
}

TEST(a_ramp_with_steps_finer_than_a_rules_does_not_inflate_its_mazes) {
    build_config("{edition: 2, seed: 1, puzzle: keys, difficulty: 36..40, count: 20, outputs: json}");
    for (int number = 1; number <= 20; number++)
        assert_between(cJSON_GetArraySize(json_at(read_json(path_of(number)), "cells")), 1, 100);
}

TEST(no_start_is_the_true_one_more_often_than_another) {
    build_config("puzzle: which-way\nsize: 9x9\ncount: 90\nseed: 4\noutputs: json\n");
    int counts[3] = {0};
    for (int number = 1; number <= 90; number++) {
        g_auto(Sheet) sheet = sheet_of(path_of(number));
        counts[letter_at(&sheet, sheet.start) - 'A']++;
    }
    for (int i = 0; i < 3; i++)
        assert_true(counts[i] >= 18);
}

static Maze *make_puzzle(int puzzle) {
    Recipe recipe = recipe_of(BACKTRACKER, 10, 8, 5);
    recipe.puzzle = puzzle;
    recipe_normalize(&recipe);
    g_auto(Report) report = {0};
    Maze *maze = puzzle_make_alone(&recipe, &report);
    assert_non_null(maze);
    return maze;
}

TEST(a_proof_fails_once_the_puzzle_is_spoilt) {
    for (int puzzle = 1; puzzle_choices(puzzle); puzzle++) {
        g_autoptr(Maze) maze = make_puzzle(puzzle);
        const PuzzleKind *kind = maze->recipe.kind;
        maze->solution[1] ^= 1;
        assert_that(kind->prove(maze), "%s takes a wrong solution", kind->label);
        maze->solution[1] ^= 1;
        assert_null(kind->prove(maze));

        if (maze->false_start_count)
            maze->false_starts[0].gate.cell = maze->solution[1];
        else if (maze->mark_count)
            maze->mark_count = 0;
        else if (maze->labels)
            strcpy(maze->labels[maze->solution[2]], "0");
        else
            maze->open[maze->solution[9]] = maze->grid->sides[maze->solution[9]] = 0;
        assert_that(kind->prove(maze), "%s is proved without its rule", kind->label);
    }
}

static const Position *position_at(const Positions *positions, uint32_t index) {
    return &g_array_index(positions->list, Position, index);
}

/* Positions are listed from the starts outward, so the first at the finish is the nearest. */
TEST(on_a_board_the_shortest_way_by_the_moves_is_the_solution) {
    for (int puzzle = 1; puzzle_choices(puzzle); puzzle++) {
        g_autoptr(Maze) maze = make_puzzle(puzzle);
        g_auto(Positions) positions = positions_of(maze);
        assert_int_equal(positions.start_count, 1 + maze->false_start_count);
        g_autofree uint32_t *steps = g_new0(uint32_t, positions.list->len);
        uint32_t at = 0;
        for (; position_at(&positions, at)->cell != maze->finish.gate.cell; at++)
            for (uint32_t move = 0; move < position_at(&positions, at)->move_count; move++) {
                uint32_t to =
                    g_array_index(positions.moves, uint32_t, position_at(&positions, at)->first_move + move);
                if (!steps[to])
                    steps[to] = steps[at] + 1;
            }
        assert_true(positions_allow_slips(maze) == (strcmp(puzzle_choices(puzzle), "collect") == 0));
        assert_true(positions_allow_slips(maze) || steps[at] + 1 == maze->solution_length);
    }
}

TEST(what_makes_no_sense_is_refused_with_the_reason) {
    static const char *const CASES[][2] = {
        {"jumps --grid hex", "whole rows and columns"},
        {"jumps --shape heart", "whole rows and columns"},
        {"jumps --size 13", "from 4 to 12 squares"},
        {"labyrinth --grid triangle", "could not pass every cell"},
        {"labyrinth --shape star", "cannot fill a shape"},
        {"labyrinth --size 60", "limit of 2,500 cells"},
        {"labyrinth --ends random", "top to the bottom"},
        {"floors --grid circle", "rings have one centre"},
        {"floors --floors 5", "floors"},
        {"floors --floors 4 --size 60", "limit of 10,000 cells"},
        {"keys --size 9000", "limit of 10,000 cells"},
        {"keys --grid block", "cannot also be a block maze"},
        {"keys --laser lines", "is for paper"},
        {"collect --picture heart", "cannot also be a picture"},
        {"collect --size 2", "no room"},
        {"obstacles --ends none", "needs a start and a finish"},
        {"which-way --size 3x9", "no room"},
        {"which-way --style heatmap", "give away the answer"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_refused(text("mazepress maze --seed 1 -o a.svg --puzzle %s", CASES[i][0]), CASES[i][1]);
    succeed("mazepress maze --puzzle labyrinth --laser kit --seed 1 -o a.svg");
    succeed("mazepress maze --puzzle labyrinth --grid circle --laser passages -o a.dxf");
}

TEST(how_to_play_has_the_rule_of_each_kind_in_the_book_and_no_other) {
    build_config("puzzle: [keys, maze, jumps, keys]\ndifficulty: easy\ncount: 4\nseed: 1\noutputs: pdf\n"
                 "front-matter: [how-to-play]\n");
    const char *page = succeed("pdftotext -l 1 out/book/book.pdf -").out;
    assert_has(page, "Keys and Doors");
    assert_has(page, "Number Jumps");
    assert_has(page, "cross a wall");
    assert_null(strstr(page, "Labyrinth"));

    build_config(
        "puzzle: [obstacles, collect, which-way, keys, floors, jumps, labyrinth]\ndifficulty: beginner\n"
        "count: 7\nseed: 1\noutputs: pdf\nfront-matter: [how-to-play]\nlanguage: de\n");
    const char *pages = succeed("pdftotext -l 2 out/book/book.pdf -").out;
    static const char *const NAMES[] = {"Hindernisse", "Sammle alles",  "Welcher Eingang", "Schlüssel und",
                                        "Treppauf",    "Zahlensprünge", "Sackgasse"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        assert_has(pages, NAMES[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(each_kind_keeps_its_promise_on_every_grid_that_it_takes),
        IN_SCRATCH(each_level_is_in_its_band_and_has_a_longer_walk_than_the_last),
        IN_SCRATCH(a_list_keeps_its_turns_through_a_ramp_and_through_entries),
        IN_SCRATCH(a_ramp_with_steps_finer_than_a_rules_does_not_inflate_its_mazes),
        IN_SCRATCH(no_start_is_the_true_one_more_often_than_another),
        IN_SCRATCH(a_proof_fails_once_the_puzzle_is_spoilt),
        IN_SCRATCH(on_a_board_the_shortest_way_by_the_moves_is_the_solution),
        IN_SCRATCH(what_makes_no_sense_is_refused_with_the_reason),
        IN_SCRATCH(how_to_play_has_the_rule_of_each_kind_in_the_book_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
