/* Topics, the boards that ask them, and the setting of maths. */
#include "draw/notation.h"
#include "kinds/table.h"
#include "kinds/topics/checker.h"
#include "kinds/topics/topics.h"
#include "kinds/topics/wording.h"
#include "support/graph.h"
#include "support/ink.h"

static Recipe recipe_of_topics(int bits, Level level, int seed) {
    Recipe recipe = {.revision = 1,
                     .seed = seed,
                     .lesson = choice_find(lesson_choices, "questions"),
                     .operations = bits,
                     .level = (int)level};
    recipe_normalize(&recipe);
    recipe.kind->choose_size(&recipe, (Room){100});
    return recipe;
}

TEST(the_checker_knows_right_from_wrong) {
    static const char *const CASES[][3] = {
        {"3/4 + 1/8", "7/8", "4/12"},
        {"2 1/4 − 1 1/2", "3/4", "1 1/4"},
        {"1/2 ÷ 3/4", "2/3", "3/8"},
        {"1.4 + 2.8", "4.2", "3.12"},
        {"?% of 80 = 20", "25", "4"},
        {"-3 − (-4)", "1", "-7"},
        {"24 ÷ 2 × 3", "36", "4"},
        {"2 + 3 × 4^2", "50", "80"},
        {"(-3)^2", "9", "-9"},
        {"8^(2/3)", "4", "16/3"},
        {"3(x − 2) = 12", "6", "2"},
        {"4.35 to the nearest 0.1", "4.4", "4.3"},
        {"clock:12:05", "12:05", "1:00"},
        {"12:50 + 25 min", "1:15", "12:15"},
        {"$5.00 − $1.35", "$3.65", "$4.35"},
        {"sqrt(16)", "4", "4 apples"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_that(answer_is_right(CASES[i][0], CASES[i][1]) && !answer_is_right(CASES[i][0], CASES[i][2]),
                    "%s", CASES[i][0]);
}

TEST(every_question_has_a_right_answer_and_wrong_ones_of_other_values) {
    Random random = random_stream(1, 0);
    for (int bits = 1; topics_known(bits); bits <<= 1)
        for (Level level = LEVEL_BEGINNER; level <= LEVEL_EXPERT; level++) {
            Recipe recipe = recipe_of_topics(bits, level, 0);
            for (int i = 0; i < 150; i++) {
                g_auto(GStrv) row = topics_ask(&recipe, &random);
                assert_that(answer_is_right(row[0], row[1]), "%s is not %s", row[0], row[1]);
                assert_that(g_strv_length(row) >= 4, "%s has too few wrong answers", row[0]);
                for (char **wrong = row + 2; *wrong; wrong++)
                    assert_that(!answer_is_right(row[0], *wrong), "%s may be %s", row[0], *wrong);
            }
        }
}

TEST(wrong_answers_are_those_that_pupils_give) {
    static const struct {
        const char *topic;
        Level level;
        const char *question, *mistake;
    } CASES[] = {
        {"fractions", LEVEL_EASY, "1/5 + 2/5", "3/10"}, {"fractions", LEVEL_HARD, "1/2 + 1/3", "2/5"},
        {"decimals", LEVEL_EASY, "1.4 + 2.8", "3.12"},  {"bodmas", LEVEL_BEGINNER, "2 + 3 × 4", "20"},
        {"powers", LEVEL_BEGINNER, "5^2", "10"},        {"negatives", LEVEL_HARD, "-3 × 4", "12"},
        {"time", LEVEL_EASY, "clock:2:45", "3:45"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Random random = random_stream(1, 0);
        int bits = topics_read(&(Node){.text = (char *)CASES[i].topic}, NULL);
        Recipe recipe = recipe_of_topics(bits, CASES[i].level, 0);
        bool is_found = false;
        for (int try = 0; try < 50000 && !is_found; try++) {
            g_auto(GStrv) row = topics_ask(&recipe, &random);
            is_found = strcmp(row[0], CASES[i].question) == 0 && strcmp(row[2], CASES[i].mistake) == 0;
        }
        assert_that(is_found, "%s never leads to %s", CASES[i].question, CASES[i].mistake);
    }
}

static uint32_t right_way(const Maze *maze, uint32_t cell) {
    FOR_EACH_SIDE (side, maze->open[cell])
        if (answer_is_right(maze->labels[cell], maze->exit_labels[wall_of(cell, side)]))
            return grid_next(maze->grid, cell, side);
    fail_msg("%s has no right exit", maze->labels[cell]);
    return cell;
}

static void assert_worth_solving(const Maze *maze) {
    for (uint32_t one = 0; one < maze->grid->cell_count; one++)
        for (uint32_t other = 0; other < one; other++)
            assert_string_not_equal(maze->labels[one], maze->labels[other]);
    g_autofree bool *is_passed = g_new0(bool, maze->grid->cell_count);
    for (uint32_t cell = maze->start.gate.cell; cell != maze->finish.gate.cell;
         cell = right_way(maze, cell)) {
        is_passed[cell] = true;
        int ways = 0;
        FOR_EACH_SIDE (side, maze->open[cell]) {
            uint32_t beyond = grid_next(maze->grid, cell, side);
            ways += !is_passed[beyond];
            if (!is_passed[beyond] && beyond != maze->finish.gate.cell)
                assert_int_not_equal(right_way(maze, beyond), cell);
        }
        assert_true(ways >= 2);
    }
}

TEST(no_question_comes_twice_each_box_is_a_choice_and_no_wrong_turn_leads_straight_back) {
    for (int bits = 1; topics_known(bits); bits <<= 1)
        for (int seed = 0; seed < 10; seed++) {
            g_autoptr(Maze) maze = make_maze(recipe_of_topics(bits, LEVEL_BEGINNER + seed % 5, seed));
            assert_true(maze->grid->cell_count >= 16 && maze->solution_length >= 7);
            assert_worth_solving(maze);
        }
}

/* Of four boxes, with the route straight down the left or round by the right. */
static const char *flaw_of(char *second_question, char *third_question, uint32_t route_length) {
    g_autoptr(Grid) grid = grid_rectangle(2, 2);
    g_autofree char **exits = g_new0(char *, wall_of(4, 0));
    exits[wall_of(0, SOUTH)] = route_length == 2 ? "2" : "7";
    exits[wall_of(0, EAST)] = route_length == 2 ? "7" : "2";
    exits[wall_of(1, SOUTH)] = "2";
    exits[wall_of(3, WEST)] = "5";
    Maze maze = {recipe_of_topics(1, LEVEL_EASY, 0),
                 grid,
                 grid->sides,
                 .finish.gate.cell = 2,
                 .solution = route_length == 2 ? (uint32_t[]){0, 2} : (uint32_t[]){0, 1, 3, 2},
                 .solution_length = route_length,
                 .labels = (char *[]){"1 + 1", second_question, "", third_question},
                 .exit_labels = exits};
    return maze.recipe.kind->prove(&maze);
}

TEST(the_proof_rejects_a_board_that_is_not_worth_solving) {
    assert_null(flaw_of("3 − 1", "2 + 3", 2));
    assert_string_equal(flaw_of("1 + 1", "2 + 3", 2), "a question is asked twice");
    assert_string_equal(flaw_of("3 − 1", "2 + 4", 2), "a box has no right answer");
    assert_string_equal(flaw_of("3 − 1", "2 + 3", 4), "a box on the route offers no choice");
}

/* With each fraction, root and exponent in braces. */
static char *as_it_is_set(const char *typed) {
    g_autofree char *signed_text = notation_with_true_signs(typed);
    g_autofree char *printed = notation_with_decimal_mark(signed_text, ",", false);
    GString *out = g_string_new(NULL);
    int done = 0;
    for (Form form; notation_find_form(printed, done, &form); done = form.whole.end)
        g_string_append_printf(out, form.kind == FORM_UNKNOWN ? "%.*s%.*s" : "%.*s{%.*s}",
                               form.whole.start - done, printed + done, form.whole.end - form.whole.start,
                               printed + form.whole.start);
    return g_string_free(g_string_append(out, printed + done), FALSE);
}

TEST(maths_is_found_as_people_type_it_and_nothing_else_is) {
    static const char *const CASES[][2] = {
        {"1 1/2 + 2¼", "1 {1/2} + 2 {1/4}"}, {"x^2-3x=-2", "x{^2}−3x=−2"},
        {"sqrt(9) * 2", "{sqrt(9)} × 2"},    {"(x+1)/2 = 4", "{(x+1)/2} = 4"},
        {"6x7 - 0.5", "6×7 − 0,5"},          {"What is 2/3 of 12?", "What is {2/3} of 12?"},
        {"9.8 m/s^2", "9,8 m/s{^2}"},        {"3/4 = ?/8", "{3/4} = {?/8}"},
        {"2x(x + 1)", "2x(x + 1)"},          {"Simplify 6/8.", "Simplify {6/8}."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *set = as_it_is_set(CASES[i][0]);
        assert_string_equal(set, CASES[i][1]);
    }
    static const char *const PLAIN[] = {
        "3/4/2020", "03/04",  "1939/40", "3.10.2020",       "2020-04-03", "and/or",  "5 km/h",
        "$5/h",     "y/n",    "n/a",     "1914-1918",       "COVID-19",   "x-ray",   "0x10",
        "1.500",    "a - an", "^_^",     "example.org/3/4", "v1.2",       "f*ll in", "(a)/(b)"};
    for (size_t i = 0; i < G_N_ELEMENTS(PLAIN); i++) {
        g_autofree char *set = as_it_is_set(PLAIN[i]);
        assert_string_equal(set, PLAIN[i]);
    }
}

TEST(a_topic_is_printed_in_the_habits_of_the_language) {
    static const char *const CASES[][3] = {{"de", "€1.50 + €2.00", "1.50 €\n+ 2.00 €"},
                                           {"en", "€1 + €2", "€1 + €2"},
                                           {"zh-cn", "1/2 of 8", "8 的 1/2"},
                                           {"en", "347 to the nearest 100", "3" UNDERLINE "47"},
                                           {"en", "3.47 to the nearest 1", "3" UNDERLINE ".47"},
                                           {"en", "3.472 to the nearest 0.01", "3.47" UNDERLINE "2"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Words) words = words_load(CASES[i][0], NULL, NULL);
        g_autofree char *worded = topic_label_worded(CASES[i][1], words);
        assert_string_equal(worded, CASES[i][2]);
    }
}

static int largest_number(const char *path) {
    int largest = 0;
    for (const cJSON *label = json_at(read_json(path), "labels")->child; label; label = label->next)
        largest = MAX(largest, atoi(label->valuestring));
    return largest;
}

TEST(a_pupils_level_sets_the_sums_and_is_not_shown) {
    write_file("class.csv", "Name,Level\nAda Example,beginner\nBao Sample,\nCy Specimen,expert\n");
    Run run = build_config(
        "edition: 2\nroster: class.csv\nlesson: questions\ndifficulty: medium\noutputs: [pdf, json]\n");
    assert_string_equal(run.err, "");
    static const Range WANTED[] = {{1, 9}, {21, 99}, {1000, 9999}};
    for (int i = 0; i < 3; i++) {
        succeed("mazepress maze --id %s -o m.json", manifest_id(i + 1));
        assert_int_equal(range_miss(WANTED[i], largest_number("m.json")), 0);
    }
    assert_lacks(succeed("pdftotext out/book/book.pdf - | tr A-Z a-z").out, "beginner");
}

TEST(a_small_room_still_has_nine_boxes) {
    write_file("class.csv", "Name,Large print\nAda Example,yes\n");
    static const char *const ROOMS[] = {"roster: class.csv", "page: a4\nper-page: 4"};
    for (size_t i = 0; i < G_N_ELEMENTS(ROOMS); i++) {
        build_config(
            text("edition: 2\nlesson: questions\nquestions: fractions\noutputs: json\n%s\n", ROOMS[i]));
        succeed("mazepress maze --id %s -o m.json", manifest_id(1));
        assert_true(cJSON_GetArraySize(json_at(read_json("m.json"), "labels")) >= 9);
    }
}

TEST(a_key_that_a_topic_does_not_read_warns_and_too_few_questions_are_refused) {
    static const char *const CASES[][2] = {
        {"--questions fractions --range 20", "range has no effect"},
        {"--currency euro", "currency has no effect"},
        {"--difficulty hard", "difficulty has no effect"},
        {"--edition 2 --difficulty hard --range 20", "difficulty has no effect"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_has(succeed("mazepress maze --lesson questions %s -o m.json", CASES[i][0]).err, CASES[i][1]);
    assert_refused(
        "mazepress maze --edition 2 --lesson questions --questions divide --step 7 --size 4 -o m.json",
        "need 15 questions, and there are 12");
}

/* Where the first such word begins, across the page. */
static double left_of(const char *word) {
    const char *line = succeed("pdftotext -bbox m.pdf - | grep -m1 '>%s<'", word).out;
    return g_ascii_strtod(strstr(line, "xMin=\"") + strlen("xMin=\""), NULL);
}

TEST(a_teachers_file_has_its_maths_set_and_its_pictures_shown) {
    write_file("spot.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                           "<circle cx='4' cy='4' r='4' fill='red'/></svg>");
    write_file("q.csv", "Question,Answer\nכמה זה 71 - 32?,39\nspot.svg,spot\n0.5 * 2.25,1.125\n");
    Run run = succeed("mazepress maze --edition 2 --template worksheet --language de --lesson questions "
                      "--questions q.csv --seed 1 -o m.pdf -o m.json");
    assert_lacks(run.err, "warning");
    assert_has(read_file("m.json"), "0.5 * 2.25");
    assert_has(pdf_page_text("m.pdf", 1), "0,5 × 2,25");
    assert_has(pdf_page_text("m.pdf", 1), "1,125");
    assert_true(left_of(".*71.*") < left_of(".*32.*"));
    g_autoptr(Ink) ink = ink_read("m.pdf", 1, 30);
    assert_int_equal(ink_patches(ink, is_red, 10, &(Box){0}), 1);

    write_file("q.csv", "Question,Answer\na,1\nb,picture:zzyzx\nc,gone.png\n");
    run = shell("mazepress maze --lesson questions --questions q.csv -o m.pdf");
    assert_has(run.err, "q.csv:3:1: error");
    assert_has(run.err, "there is no file \"gone.png\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_checker_knows_right_from_wrong),
        cmocka_unit_test(every_question_has_a_right_answer_and_wrong_ones_of_other_values),
        cmocka_unit_test(wrong_answers_are_those_that_pupils_give),
        cmocka_unit_test(no_question_comes_twice_each_box_is_a_choice_and_no_wrong_turn_leads_straight_back),
        cmocka_unit_test(the_proof_rejects_a_board_that_is_not_worth_solving),
        cmocka_unit_test(maths_is_found_as_people_type_it_and_nothing_else_is),
        cmocka_unit_test(a_topic_is_printed_in_the_habits_of_the_language),
        IN_SCRATCH(a_pupils_level_sets_the_sums_and_is_not_shown),
        IN_SCRATCH(a_small_room_still_has_nine_boxes),
        IN_SCRATCH(a_key_that_a_topic_does_not_read_warns_and_too_few_questions_are_refused),
        IN_SCRATCH(a_teachers_file_has_its_maths_set_and_its_pictures_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
