#include "support/graph.h"

static const cJSON *maze_with(const char *flags) {
    succeed("mazepress maze --size 9x7 --algorithm wilson %s -o m.json", flags);
    const cJSON *maze = read_json("m.json");
    if (json_at(maze, "start"))
        assert_solved(maze);
    return maze;
}

static bool on_border(int cell) {
    return cell < 9 || cell >= 54 || cell % 9 == 0 || cell % 9 == 8;
}

TEST(each_rule_puts_the_ends_where_it_says) {
    for (int seed = 0; seed < 5; seed++) {
        const cJSON *maze = maze_with(text("--seed %d", seed));
        assert_true(json_int(maze, "start") < 9 && json_int(maze, "finish") >= 54);
        maze = maze_with(text("--seed %d --ends bottom-top", seed));
        assert_true(json_int(maze, "start") >= 54 && json_int(maze, "finish") < 9);
        maze = maze_with(text("--seed %d --ends left-right", seed));
        assert_true(json_int(maze, "start") % 9 == 0 && json_int(maze, "finish") % 9 == 8);
        maze = maze_with(text("--seed %d --ends right-left", seed));
        assert_true(json_int(maze, "start") % 9 == 8 && json_int(maze, "finish") % 9 == 0);
        maze = maze_with(text("--seed %d --ends corners", seed));
        assert_true(json_int(maze, "start") == 0 && json_int(maze, "finish") == 62);
        maze = maze_with(text("--seed %d --ends centre", seed));
        assert_true(on_border(json_int(maze, "start")) && json_int(maze, "finish") == 31);
        maze = maze_with(text("--seed %d --ends random", seed));
        assert_true(on_border(json_int(maze, "start")) && on_border(json_int(maze, "finish")));
    }
}

TEST(farthest_ends_are_the_farthest_pair_on_the_border) {
    const cJSON *maze = maze_with("--seed 3 --ends farthest");
    g_auto(Graph) graph = graph_of_json(maze);
    int longest = 0;
    for (int a = 0; a < 63; a++)
        for (int b = 0; b < a; b++)
            if (on_border(a) && on_border(b))
                longest = MAX(longest, graph_distance(&graph, a, b));
    assert_int_equal(cJSON_GetArraySize(json_at(maze, "solution")), longest + 1);
}

TEST(a_cell_is_named_by_column_and_row_or_by_number) {
    const cJSON *maze = maze_with("--start 3,4 --finish 8");
    assert_int_equal(json_int(maze, "start"), 29);
    assert_int_equal(json_int(maze, "finish"), 8);
    assert_refused("mazepress maze --size 9x7 --start 10,1", "outside the maze");
    assert_refused("mazepress maze --size 9x7 --finish 63", "no cell number 63");
    assert_refused("mazepress maze --size 9x7 --start 2,1 --finish 1", "the same cell");
}

TEST(a_maze_without_ends_has_no_solution) {
    const cJSON *maze = maze_with("--ends none");
    assert_true(!json_at(maze, "start") && !json_at(maze, "finish") && !json_at(maze, "solution") &&
                !json_at(maze, "score"));
    build_config("size: 5\nends: none\ncount: 2\n");
    assert_true(exists("out/book/mazes/002.svg") && !exists("out/book/mazes/002-solution.svg"));
    assert_null(json_at(manifest_maze(1), "answer-page"));
    assert_refused("mazepress maze --ends none --start 1,1", "no start or finish");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(each_rule_puts_the_ends_where_it_says),
        IN_SCRATCH(farthest_ends_are_the_farthest_pair_on_the_border),
        IN_SCRATCH(a_cell_is_named_by_column_and_row_or_by_number),
        IN_SCRATCH(a_maze_without_ends_has_no_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
