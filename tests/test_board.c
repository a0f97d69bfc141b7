/* A maze's board agrees with its JSON. */
#include "support/program.h"

#include <math.h>
#include <mazepress.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MazepressProject, mazepress_close)

static MazepressProject *open_config(const char *config) {
    MazepressHost host = mazepress_system_host();
    MazepressProject *project = mazepress_open(&(MazepressOptions){&host, "board.yaml", config}, NULL);
    assert_that(project, "%s is refused", config);
    return project;
}

static cJSON *take_json(MazepressBytes bytes) {
    cJSON *json = cJSON_ParseWithLength((const char *)bytes.data, bytes.size);
    free(bytes.data);
    assert_non_null(json);
    return json;
}

static cJSON *board_of(const char *config, cJSON **maze) {
    g_autoptr(MazepressProject) project = open_config(text("seed: 1\noutputs: svg\n%s\n", config));
    MazepressBytes bytes;
    assert_true(mazepress_export_maze(project, 0, "json", false, &bytes, NULL));
    *maze = take_json(bytes);
    assert_true(mazepress_export_board(project, 0, &bytes, NULL));
    return take_json(bytes);
}

static double number_at(const cJSON *array, int index) {
    return cJSON_GetArrayItem(array, index)->valuedouble;
}

static double distance(const cJSON *one, const cJSON *other) {
    return hypot(number_at(one, 0) - number_at(other, 0), number_at(one, 1) - number_at(other, 1));
}

static bool leads_to(const cJSON *board, double cell, double next) {
    const cJSON *side;
    cJSON_ArrayForEach (side, cJSON_GetArrayItem(json_at(board, "sides"), (int)cell))
        if (json_at(side, "next") && json_int(side, "next") == (int)next)
            return true;
    return false;
}

static int count_gates(const cJSON *board, int cell) {
    int count = 0;
    const cJSON *side;
    cJSON_ArrayForEach (side, cJSON_GetArrayItem(json_at(board, "sides"), cell))
        count += cJSON_IsTrue(json_at(side, "gate"));
    return count;
}

static void assert_sides_surround(const cJSON *sides, const cJSON *center, const cJSON *box) {
    const cJSON *side;
    cJSON_ArrayForEach (side, sides) {
        const cJSON *line = json_at(side, "line"), *door = json_at(side, "door");
        const cJSON *end = cJSON_GetArrayItem(line, cJSON_GetArraySize(line) - 1);
        assert_true(distance(end, json_at(side->next ? side->next : sides->child, "line")->child) < 0.001);
        assert_true(distance(door, center) < 2);
        for (int axis = 0; axis < 2; axis++) {
            double within = number_at(door, axis) - number_at(box, axis);
            assert_true(within > 0 && within < number_at(box, axis + 2));
        }
    }
}

TEST(sides_surround_each_cell_and_carry_each_passage) {
    static const char *const KINDS[] = {"grid: square", "grid: circle", "grid: voronoi", "grid: block",
                                        "weave: 80",    "shape: heart", "laser: lines"};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        g_autoptr(cJSON) maze = NULL;
        g_autoptr(cJSON) board = board_of(text("size: 11\n%s", KINDS[i]), &maze);
        assert_has(json_at(board, "svg")->valuestring, "</svg>");
        const cJSON *centers = json_at(maze, "cells"), *passage;
        assert_int_equal(cJSON_GetArraySize(json_at(board, "sides")), cJSON_GetArraySize(centers));
        for (int cell = 0; cell < cJSON_GetArraySize(centers); cell++)
            assert_sides_surround(cJSON_GetArrayItem(json_at(board, "sides"), cell),
                                  cJSON_GetArrayItem(centers, cell), json_at(board, "box"));
        cJSON_ArrayForEach (passage, json_at(maze, "passages")) {
            assert_true(leads_to(board, number_at(passage, 0), number_at(passage, 1)));
            assert_true(leads_to(board, number_at(passage, 1), number_at(passage, 0)));
        }
        assert_int_equal(count_gates(board, json_int(maze, "start")), 1);
    }
}

/* NULL if no move leads there. */
static const cJSON *move_to(const cJSON *positions, const cJSON *from, int cell) {
    const cJSON *move;
    cJSON_ArrayForEach (move, json_at(from, "moves")) {
        const cJSON *to = cJSON_GetArrayItem(positions, move->valueint);
        if (json_int(to, "cell") == cell)
            return to;
    }
    return NULL;
}

static const cJSON *true_start(const cJSON *board, const cJSON *maze) {
    for (int i = 0; i < json_int(board, "starts"); i++) {
        const cJSON *start = cJSON_GetArrayItem(json_at(board, "positions"), i);
        if (json_int(start, "cell") == json_int(maze, "start"))
            return start;
    }
    return NULL;
}

static void assert_no_move_crosses(const cJSON *positions, const cJSON *wall) {
    const cJSON *position;
    cJSON_ArrayForEach (position, positions)
        for (int end = 0; end < 2; end++)
            if (json_int(position, "cell") == (int)number_at(wall, end))
                assert_null(move_to(positions, position, (int)number_at(wall, 1 - end)));
}

/* Counted in cells. The positions are listed from the starts outward. */
static int shortest_walk(const cJSON *board, int finish) {
    const cJSON *positions = json_at(board, "positions"), *move;
    g_autofree int *further = g_new0(int, cJSON_GetArraySize(positions));
    int index = 0;
    for (const cJSON *at = positions->child; at; at = at->next, index++) {
        if (json_int(at, "cell") == finish)
            return further[index] + 1;
        cJSON_ArrayForEach (move, json_at(at, "moves"))
            if (move->valueint >= json_int(board, "starts") && !further[move->valueint])
                further[move->valueint] = further[index] + 1;
    }
    return 0;
}

TEST(the_moves_allow_the_solution_and_no_short_cut) {
    static const struct {
        const char *config;
        bool is_strict;
    } KINDS[] = {{"grid: hex"},         {"grid: block"},
                 {"weave: 80"},         {"braid: 60"},
                 {"puzzle: keys"},      {"puzzle: floors"},
                 {"puzzle: jumps"},     {"puzzle: which-way"},
                 {"puzzle: labyrinth"}, {"lesson: multiples", true},
                 {"puzzle: obstacles"}, {"puzzle: collect", true}};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        g_autoptr(cJSON) maze = NULL;
        g_autoptr(cJSON) board = board_of(text("size: 11\n%s", KINDS[i].config), &maze);
        const cJSON *positions = json_at(board, "positions"), *solution = json_at(maze, "solution");
        const cJSON *position = true_start(board, maze), *wall;
        for (const cJSON *step = solution->child->next; position && step; step = step->next)
            position = move_to(positions, position, step->valueint);
        assert_that(position, "%s: the moves do not allow the solution", KINDS[i].config);
        cJSON_ArrayForEach (wall, json_at(maze, "walls"))
            assert_no_move_crosses(positions, wall);
        assert_int_equal(cJSON_IsTrue(json_at(board, "strict")), KINDS[i].is_strict);
        if (!KINDS[i].is_strict)
            assert_int_equal(shortest_walk(board, json_int(maze, "finish")), cJSON_GetArraySize(solution));
        assert_int_equal(json_int(board, "starts") > 1, strstr(KINDS[i].config, "which-way") != NULL);
    }
}

TEST(a_maze_without_ends_has_no_positions) {
    g_autoptr(cJSON) maze = NULL;
    g_autoptr(cJSON) board = board_of("size: 5\nends: none", &maze);
    assert_int_equal(cJSON_GetArraySize(json_at(board, "positions")), 0);
    assert_int_equal(json_int(board, "starts"), 0);
}

TEST(a_vast_maze_and_a_wrong_index_are_refused) {
    g_autoptr(MazepressProject) project = open_config("seed: 1\nsize: 320\noutputs: json\n");
    MazepressReport *report = mazepress_report_new();
    MazepressBytes bytes;
    assert_false(mazepress_export_board(project, 0, &bytes, report));
    assert_false(mazepress_export_board(project, 1, &bytes, report));
    g_autofree char *messages = mazepress_report_text(report);
    mazepress_report_free(report);
    assert_has(messages, "too many for a screen");
    assert_has(messages, "no maze at index 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(sides_surround_each_cell_and_carry_each_passage),
        IN_SCRATCH(the_moves_allow_the_solution_and_no_short_cut),
        IN_SCRATCH(a_maze_without_ends_has_no_positions),
        IN_SCRATCH(a_vast_maze_and_a_wrong_index_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
