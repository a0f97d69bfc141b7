#include "kinds/table.h"
#include "support/graph.h"
#include "support/ink.h"

static const char *label_at(const cJSON *maze, int cell) {
    return cJSON_GetArrayItem(json_at(maze, "labels"), cell)->valuestring;
}

static const char *labels_on_route(const cJSON *maze) {
    const char *labels = "";
    for (const cJSON *step = json_at(maze, "solution")->child; step; step = step->next)
        labels =
            *label_at(maze, step->valueint) ? text("%s%s ", labels, label_at(maze, step->valueint)) : labels;
    return labels;
}

static const cJSON *lesson(const char *flags) {
    succeed("mazepress maze --lesson %s -o m.json -o m.pdf", flags);
    const cJSON *maze = read_json("m.json");
    g_auto(Graph) graph = graph_of_json(maze);
    for (const cJSON *step = json_at(maze, "solution")->child; step->next; step = step->next)
        assert_true(graph_joins(&graph, step->valueint, step->next->valueint));
    return maze;
}

TEST(the_multiples_make_one_path_and_nothing_else) {
    for (int step = 2; step <= 13; step++) {
        const cJSON *maze = lesson(text("multiples --step %d --seed %d --size %d", step, step, 4 + step % 6));
        g_auto(Graph) all = graph_of_json(maze), allowed = graph_new(all.cells);
        int multiples = 0;
        for (int cell = 0; cell < all.cells; cell++)
            multiples += atoi(label_at(maze, cell)) % step == 0;
        for (guint i = 0; i < all.pairs->len; i += 2) {
            int a = g_array_index(all.pairs, int, i), b = g_array_index(all.pairs, int, i + 1);
            if (atoi(label_at(maze, a)) % step == 0 && atoi(label_at(maze, b)) % step == 0)
                graph_join(&allowed, a, b);
        }
        assert_int_equal(graph_distance(&allowed, json_int(maze, "start"), json_int(maze, "finish")),
                         multiples - 1);
        assert_int_equal(cJSON_GetArraySize(json_at(maze, "walls")), 0);
        assert_has(pdf_page_text("m.pdf", 1), text("multiples of %d", step));
    }
}

TEST(each_series_is_followed_in_order_with_its_own_instruction) {
    static const char *const CASES[][3] = {
        {"counting --step 25 --from 100", "100 125 150 175 ", "Count on by 25 from 100"},
        {"counting --step -2 --from 14", "14 12 10 8 6 4 2 0 ", "Count back by 2 from 14 to 0"},
        {"counting --step -1 --from 20", "20 19 18 ", "from 20 to 0"},
        {"counting --step -1 --from 0", "0 −1 −2 ", "from 0"},
        {"alphabet --language ru", "А Б В Г Д Е Ё Ж ", "от А до Я"},
        {"alphabet --text 'a, b, c, ch, d, dd, e'", "a b c ch d dd e ", "from a to e"},
        {"letter --text ж --language de", "ж ж ж ", "Betritt nur"},
        {"letter --text 山", "山 山 山 ", "Step only on"},
        {"words --words the,cat,and,the,dog --decoys cot,dig,teh", "the cat and the dog ",
         "in order: the, cat, and"},
        {"message --text 'Héllo, you 2!'", "H É L L O Y O U 2 ", "Write the letters"},
        {"message --text 'round we go' --grid circle", "R O U N D W E G O ", "Write the letters"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const cJSON *maze = lesson(CASES[i][0]);
        assert_that(g_str_has_prefix(labels_on_route(maze), CASES[i][1]), "%s gave %s", CASES[i][0],
                    labels_on_route(maze));
        assert_has(pdf_page_text("m.pdf", 1), CASES[i][2]);
        succeed("mazepress maze --lesson %s --id %s -o again.json && cmp m.json again.json", CASES[i][0],
                json_at(maze, "id")->valuestring);
    }
}

static const char *exit_label(const cJSON *maze, int a, int b) {
    const cJSON *label = json_at(maze, "passage-labels")->child;
    for (const cJSON *pair = json_at(maze, "passages")->child;
         pair->child->valueint != MIN(a, b) || pair->child->next->valueint != MAX(a, b); pair = pair->next)
        label = label->next;
    return label->valuestring;
}

TEST(each_sum_leads_on_by_its_right_answer_within_the_range) {
    static const char *const CASES[] = {"add --range 10", "subtract --range 10..100", "x --range 2..12",
                                        "divide", "mixed --size 5x6"};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const cJSON *maze = lesson(text("questions --seed 1 --questions %s", CASES[i]));
        for (const cJSON *step = json_at(maze, "solution")->child; step->next; step = step->next) {
            const char *answer = succeed("echo $(( $(echo '%s' | sed 's/−/-/; s/×/*/; s,÷,/,') ))",
                                         label_at(maze, step->valueint))
                                     .out;
            assert_int_equal(atoi(answer), atoi(exit_label(maze, step->valueint, step->next->valueint)));
            assert_true(i > 0 || atoi(answer) <= 10);
        }
    }
}

TEST(a_step_drills_one_times_table_along_most_of_the_boxes) {
    const cJSON *maze = lesson("questions --questions multiply --step 7 --seed 1"), *label;
    cJSON_ArrayForEach (label, json_at(maze, "labels"))
        assert_true(!*label->valuestring || g_str_has_suffix(label->valuestring, " × 7"));
    assert_true(cJSON_GetArraySize(json_at(maze, "solution")) >= 12);
    assert_string_equal(json_at(maze, "algorithm")->valuestring, "none");
    assert_non_null(lesson("questions --size 20 --seed 1"));
}

TEST(own_wording_reaches_a_lesson_in_any_format) {
    assert_int_equal(
        cJSON_GetArraySize(json_at(lesson("alphabet --labels '{alphabet-letters: ABCDEFGH}'"), "solution")),
        8);
    succeed("for n in 'Sheet {title}' 'Sheet Mazes'; do mazepress maze --seed 1 --lesson multiples "
            "--instruction \"$n\" -o \"$n.svg\"; done; cmp Sheet*");
}

TEST(a_teachers_own_questions_are_used) {
    write_file("q.csv", "Question;Answer;Wrong\nFrance;Paris;Lyon\nSpain;Madrid\nItaly;Rome;Milan;"
                        "Turin\nPeru;Lima\nKenya;Nairobi;Mombasa\nJapan;Tokyo;Osaka\n");
    const cJSON *maze = lesson("questions --questions q.csv");
    for (const cJSON *step = json_at(maze, "solution")->child; step->next; step = step->next)
        assert_has(read_file("q.csv"), text("\n%s;%s", label_at(maze, step->valueint),
                                            exit_label(maze, step->valueint, step->next->valueint)));
    assert_refused(text("mazepress maze --id %s -o m.svg", json_at(maze, "id")->valuestring),
                   "the same file again");
}

TEST(a_lesson_that_cannot_be_made_says_why) {
    write_file("q.csv", "a,1\nb,2\nc,3\n");
    write_file("short.csv", "a,1\nb\nc,3\n");
    static const char *const CASES[][2] = {
        {"multiples --step 1", "every number is a multiple of 1"},
        {"counting --step 0", "never gets anywhere"},
        {"counting --step -5 --from 10 --size 6", "cannot cross 6 rows"},
        {"alphabet --size 5", "no room for decoys"},
        {"letter", "needs text"},
        {"words --words one", "two or more"},
        {"words --words go,go,go,go", "too few of its labels differ"},
        {"words --words a,b --decoys b", "cannot be a decoy"},
        {"message --text 'there are far too many letters here for so small a grid' --size 6",
         "too long for the grid"},
        {"message --text hi --braid 50", "one plain way"},
        {"questions --questions q.csv --size 3", "need 8 questions"},
        {"questions --questions short.csv", "short.csv:2:1: error"},
        {"questions --range 9..10", "at least twice"},
        {"multiples --size 30", "limit of 20"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_refused(text("mazepress maze -o m.svg --lesson %s", CASES[i][0]), CASES[i][1]);
}

TEST(the_solver_rejects_a_second_route_and_a_broken_one) {
    g_autoptr(Grid) grid = grid_rectangle(2, 2);
    Maze maze = {{.lesson = choice_find(lesson_choices, "multiples"), .step = 3},
                 grid,
                 grid->sides,
                 .finish.gate.cell = 3,
                 .solution = (uint32_t[]){0, 1, 3},
                 .solution_length = 3};
    recipe_normalize(&maze.recipe);
    maze.labels = (char *[]){"3", "6", "7", "9"};
    assert_null(maze.recipe.kind->prove(&maze));
    maze.labels = (char *[]){"3", "6", "12", "9"};
    assert_non_null(maze.recipe.kind->prove(&maze));
    maze.labels = (char *[]){"3", "5", "7", "9"};
    assert_non_null(maze.recipe.kind->prove(&maze));
    maze.labels = (char *[]){"3", "5", "6", "9"};
    assert_non_null(maze.recipe.kind->prove(&maze));
}

TEST(every_lesson_can_be_made_from_many_seeds_and_has_a_key) {
    succeed("mazepress build " SOURCE_ROOT "/samples/lessons.yaml --count 8 --outputs json --out many");
    succeed("mazepress build " SOURCE_ROOT "/samples/lessons.yaml --outputs pdf,svg");
    const char *key = succeed("pdftotext -raw out/lessons/answers.pdf - | tr -d ' \\n'").out;
    assert_has(key, "READINGTAKES");
    assert_lacks(succeed("pdftotext -raw out/lessons/book.pdf - | tr -d ' \\n'").out, "READINGTAKES");
    assert_true(exists("out/lessons/mazes/017-solution.svg"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_multiples_make_one_path_and_nothing_else),
        IN_SCRATCH(each_series_is_followed_in_order_with_its_own_instruction),
        IN_SCRATCH(each_sum_leads_on_by_its_right_answer_within_the_range),
        IN_SCRATCH(a_teachers_own_questions_are_used),
        IN_SCRATCH(a_lesson_that_cannot_be_made_says_why),
        IN_SCRATCH(the_solver_rejects_a_second_route_and_a_broken_one),
        IN_SCRATCH(every_lesson_can_be_made_from_many_seeds_and_has_a_key),
        IN_SCRATCH(a_step_drills_one_times_table_along_most_of_the_boxes),
        IN_SCRATCH(own_wording_reaches_a_lesson_in_any_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
