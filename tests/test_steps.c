/* Preschool tracks, and the lessons that step from tile to tile. */
#include "support/graph.h"
#include "support/ink.h"

static const cJSON *maze_at(int number) {
    return read_json(text("out/book/mazes/%03d.json", number));
}

static void build_entries(const char *top, const char *entries) {
    Run run = build_config(text("edition: 2\nseed: 1\noutputs: json\n%s\nmazes:\n%s", top, entries));
    assert_that(run.status == 0 && !*run.err, "%s", run.err);
}

static int route_length(const cJSON *maze) {
    return cJSON_GetArraySize(json_at(maze, "solution"));
}

static int route_cell(const cJSON *maze, int step) {
    return cJSON_GetArrayItem(json_at(maze, "solution"), step)->valueint;
}

/* -1 for a cell off the route. */
static int step_of(const cJSON *maze, int cell) {
    int step = route_length(maze) - 1;
    while (step >= 0 && route_cell(maze, step) != cell)
        step--;
    return step;
}

static const char *label_at(const cJSON *maze, int cell) {
    return cJSON_GetArrayItem(json_at(maze, "labels"), cell)->valuestring;
}

static int forks_of(const cJSON *maze) {
    int forks = 0;
    for (const cJSON *pair = json_at(maze, "passages")->child; pair; pair = pair->next)
        forks +=
            (step_of(maze, pair->child->valueint) < 0) != (step_of(maze, pair->child->next->valueint) < 0);
    return forks;
}

static void assert_is_perfect_and_solved(const cJSON *maze) {
    g_auto(Graph) graph = graph_of_json(maze);
    assert_perfect(&graph, json_at(maze, "id")->valuestring);
    assert_solved(maze);
}

TEST(tracks_rise_from_one_road_to_three_short_forks) {
    build_entries("difficulty: preschool", "  - {count: 12}\n  - {forks: 1}\n");
    for (int number = 1; number <= 13; number++) {
        const cJSON *maze = maze_at(number);
        assert_is_perfect_and_solved(maze);
        int forks = number == 13 ? 1 : (number - 1) / 3;
        assert_int_equal(forks_of(maze), forks);
        assert_in_range(cJSON_GetArraySize(json_at(maze, "cells")) - route_length(maze), 2 * forks,
                        4 * forks);
    }
    succeed("mazepress maze --id %s -o again.json && cmp again.json out/book/mazes/012.json",
            manifest_id(12));

    succeed("mazepress maze --difficulty preschool --theme farm -o farm.json -o farm.svg");
    assert_int_equal(forks_of(read_json("farm.json")), 2);

    build_entries("difficulty: preschool..easy", "  - {count: 6}\n");
    assert_int_equal(forks_of(maze_at(1)), 0);
    assert_in_range(json_int(maze_at(6), "score"), 85, 95);
    assert_refused("mazepress maze --difficulty preschool --size 20", "limit of 64 cells");
    assert_refused("mazepress maze --difficulty preschool --size 2 --forks 3", "no track with 3 forks");
}

TEST(a_long_name_is_a_beginners_road_from_end_to_end) {
    write_file("class.csv", "First name,Level\nIsabella,\nMia,preschool\nMia,preschool\nאביגיל,preschool\n");
    build_entries("roster: class.csv\ndifficulty: beginner\norientation: landscape",
                  "  - {shape-text: '{first-name}'}\n");
    g_auto(GStrv) files = g_strsplit(succeed("ls out/book/mazes/*.json").out, "\n", -1);
    for (int i = 0; i < 4; i++) {
        const cJSON *maze = read_json(files[i]), *cells = json_at(maze, "cells");
        assert_is_perfect_and_solved(maze);
        assert_in_range(json_int(maze, "score"), 10, 59);
        assert_true(2 * route_length(maze) > cJSON_GetArraySize(cells));
        double start = cJSON_GetArrayItem(cells, json_int(maze, "start"))->child->valuedouble;
        double finish = cJSON_GetArrayItem(cells, json_int(maze, "finish"))->child->valuedouble;
        assert_true(i == 0 || (i == 3 ? start > finish + 5 : start + 5 < finish));
    }
    succeed("mazepress maze --id %s --shape-text Isabella -o again.json && cmp again.json %s", manifest_id(1),
            files[0]);
}

static bool is_prime(const char *label) {
    int divisor = 2;
    while (divisor < atoi(label) && atoi(label) % divisor)
        divisor++;
    return divisor == atoi(label);
}

static bool divides_60(const char *label) {
    return 60 % atoi(label) == 0;
}

static bool is_odd(const char *label) {
    return atoi(label) % 2 == 1;
}

static bool is_even(const char *label) {
    return !is_odd(label);
}

static bool is_multiple_of_7(const char *label) {
    return atoi(label) % 7 == 0;
}

static bool is_three_quarters(const char *label) {
    char *rest;
    double number = g_ascii_strtod(label, &rest);
    if (*rest == '/')
        return 4 * number == 3 * atoi(rest + 1);
    return number == (*rest == '%' ? 75 : 0.75);
}

static bool makes_12(const char *label) {
    int first = atoi(label), second = atoi(strrchr(label, ' '));
    if (strstr(label, "÷"))
        return first == 12 * second;
    if (strstr(label, "×"))
        return first * second == 12;
    return (strchr(label, '+') ? first + second : first - second) == 12;
}

static bool is_sh(const char *label) {
    return g_ascii_strcasecmp(label, "sh") == 0;
}

static bool is_b(const char *label) {
    return g_ascii_strcasecmp(label, "b") == 0;
}

static bool has_sh(const char *label) {
    return strstr(label, "sh") != NULL;
}

/* Of the steps so far: how many there were, and how many had a wrong turn that seems to lead on. */
typedef struct {
    int steps, lured;
} Tally;

/* In the alphabet, or in counting by 5. */
static bool follows(const char *label, const char *before) {
    return g_ascii_isalpha(*before) ? *label == *before + 1 : atoi(label) == atoi(before) + 5;
}

/* Without `is_member`, the lesson is a series. */
static void assert_is_sound(const cJSON *maze, bool (*is_member)(const char *), Tally *tally) {
    g_auto(Graph) graph = graph_of_json(maze);
    for (int step = 0; step + 1 < route_length(maze); step++) {
        int here = route_cell(maze, step), wrong_turns = 0;
        bool is_lured = false;
        for (int cell = 0; cell < graph.cells; cell++) {
            if (!graph_joins(&graph, here, cell) || (step_of(maze, cell) >= 0 && step_of(maze, cell) < step))
                continue;
            const char *label = label_at(maze, cell);
            bool is_right = is_member ? is_member(label) : follows(label, label_at(maze, here));
            assert_that(is_right == (cell == route_cell(maze, step + 1)), "%s is misplaced", label);
            if (step_of(maze, cell) >= 0)
                continue;
            wrong_turns++;
            for (int next = 0; next < graph.cells; next++)
                if (graph_joins(&graph, cell, next) &&
                    (step_of(maze, next) < 0 || step_of(maze, next) > step))
                    is_lured |=
                        is_member ? is_member(label_at(maze, next)) : follows(label_at(maze, next), label);
        }
        assert_true(wrong_turns > 0);
        tally->steps++;
        tally->lured += is_lured;
    }
}

TEST(each_step_has_one_right_turn_and_a_wrong_one_that_leads_on) {
    static const struct {
        const char *keys;
        bool (*is_member)(const char *);
    } CASES[] = {
        {"primes", is_prime},
        {"factors, number: 60", divides_60},
        {"odd", is_odd},
        {"even", is_even},
        {"multiples, step: 7", is_multiple_of_7},
        {"equal-values, number: 75%", is_three_quarters},
        {"equal-values, number: 12", makes_12},
        {"letter, text: Sh sh", is_sh},
        {"letter, text: Bb", is_b},
        {"sorting, words: [ship, fish, shell], decoys: [chip, sip, this]", has_sh},
        {"counting, step: 5", NULL},
    };
    enum { EACH = 5 };
    const char *entries = "";
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        entries = text("%s  - {lesson: %s, count: %d, difficulty: beginner..expert}\n", entries,
                       CASES[i].keys, EACH);
    build_entries("", entries);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Tally tally = {0};
        for (int number = 1; number <= EACH; number++)
            assert_is_sound(maze_at((int)i * EACH + number), CASES[i].is_member, &tally);
        assert_that(100 * tally.lured >= 90 * tally.steps, "%s: %d of %d", CASES[i].keys, tally.lured,
                    tally.steps);
    }
}

TEST(nearly_every_step_of_a_series_has_a_false_trail) {
    build_entries("count: 6", "  - {lesson: alphabet}\n  - {lesson: counting, step: 5}\n");
    for (int entry = 0; entry < 2; entry++) {
        Tally tally = {0};
        for (int number = 1; number <= 6; number++)
            assert_is_sound(maze_at(6 * entry + number), NULL, &tally);
        assert_that(100 * tally.lured >= 96 * tally.steps, "%d of %d", tally.lured, tally.steps);
    }
}

/* From the start to the finish: 0 is across the page, and 1 down it. */
static double way_of(const cJSON *maze, int axis) {
    const cJSON *cells = json_at(maze, "cells");
    return cJSON_GetArrayItem(cJSON_GetArrayItem(cells, json_int(maze, "finish")), axis)->valuedouble -
           cJSON_GetArrayItem(cJSON_GetArrayItem(cells, json_int(maze, "start")), axis)->valuedouble;
}

TEST(a_letters_road_runs_as_it_is_written_and_a_names_from_line_to_line) {
    static const struct {
        const char *letters;
        int axis;
    } CASES[] = {{"C", 1}, {"L", 1}, {"S", 1}, {"Z", 1}, {"2", 1},
                 {"3", 1}, {"7", 1}, {"U", 0}, {"W", 0}, {"Anna Lena", 1}};
    const char *entries = "";
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        entries = text("%s  - {shape-text: '%s'}\n", entries, CASES[i].letters);
    build_entries("difficulty: preschool", entries);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_that(way_of(maze_at((int)i + 1), CASES[i].axis) > 1, "%s", CASES[i].letters);
    assert_has(
        succeed("mazepress maze --template worksheet --difficulty preschool --shape-text Maximilian -o m.pdf")
            .err,
        "a crayon needs 5 mm");
}

TEST(a_pupils_level_sets_the_numbers_that_the_config_leaves_open) {
    write_file("class.csv", "Name,Level\nAda,preschool\nBo,hard\n");
    build_entries("roster: class.csv", "  - {lesson: counting}\n  - {lesson: counting, step: 10, to: 120}\n");
    g_auto(GStrv) files = g_strsplit(succeed("ls out/book/mazes/*.json").out, "\n", -1);
    static const int STEPS[] = {1, 10, 7, 10};
    for (int i = 0; i < 4; i++) {
        const cJSON *maze = read_json(files[i]);
        assert_int_equal(
            atoi(label_at(maze, route_cell(maze, 1))) - atoi(label_at(maze, route_cell(maze, 0))), STEPS[i]);
        assert_true(i % 2 == 0 || atoi(label_at(maze, json_int(maze, "finish"))) == 120);
    }
    assert_has(succeed("mazepress maze --lesson multiples --difficulty hard -o m.json").err,
               "difficulty has no effect");
}

/* Of the last time that a word is on the page, which for a message's letter is in its blank. */
static double left_of(const char *boxes, const char *word) {
    const char *end = g_strrstr(boxes, text(">%s</word>", word));
    assert_that(end, "%s is not on the page", word);
    return g_ascii_strtod(g_strrstr_len(boxes, end - boxes, "xMin=\"") + strlen("xMin=\""), NULL);
}

TEST(leftward_scripts_run_leftward_and_a_trail_keeps_its_secret) {
    succeed("mazepress maze --seed 1 --lesson message --text 'א ב 1 ג abc' --solution -o m.pdf");
    const char *boxes = succeed("pdftotext -raw -bbox m.pdf -").out;
    assert_true(left_of(boxes, "א") > left_of(boxes, "ב") && left_of(boxes, "ב") > left_of(boxes, "ג"));

    build_entries("", "  - {lesson: alphabet, text: ابتثجحخدذرزسش}\n  - {lesson: alphabet}\n");
    for (int number = 1; number <= 2; number++) {
        int columns = json_at(maze_at(number), "size")->child->valueint;
        int across =
            json_int(maze_at(number), "finish") % columns - json_int(maze_at(number), "start") % columns;
        assert_true((number == 1 ? -across : across) >= columns / 2);
    }

    succeed("mazepress maze --edition 2 --lesson words --words one,two,three,four -o w.pdf");
    assert_has(pdf_page_text("w.pdf", 1), "from “one” to “four”");
    assert_lacks(pdf_page_text("w.pdf", 1), "one, two");
}

TEST(what_cannot_be_a_lesson_is_refused) {
    static const char *const CASES[][2] = {
        {"counting --step 5 --to 23", "never comes to 23"},
        {"counting --to 500", "limit of 120 numbers"},
        {"primes --range 24..28", "nothing to step on"},
        {"factors --number 2.5", "needs a whole number"},
        {"equal-values --number 1/0", "will not do"},
        {"sorting --words a,b --decoys c,b", "cannot be a decoy"},
        {"sorting --words a,b", "two or more of each"},
        {"letter --text a,b", "both its cases"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_refused(text("mazepress maze -o m.json --lesson %s", CASES[i][0]), CASES[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(tracks_rise_from_one_road_to_three_short_forks),
        IN_SCRATCH(a_long_name_is_a_beginners_road_from_end_to_end),
        IN_SCRATCH(each_step_has_one_right_turn_and_a_wrong_one_that_leads_on),
        IN_SCRATCH(nearly_every_step_of_a_series_has_a_false_trail),
        IN_SCRATCH(a_letters_road_runs_as_it_is_written_and_a_names_from_line_to_line),
        IN_SCRATCH(a_pupils_level_sets_the_numbers_that_the_config_leaves_open),
        IN_SCRATCH(leftward_scripts_run_leftward_and_a_trail_keeps_its_secret),
        IN_SCRATCH(what_cannot_be_a_lesson_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
