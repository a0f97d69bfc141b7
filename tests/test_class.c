/* A class's week: shared mazes, the order of the sheets, and the quick key. */
#include "support/graph.h"
#include "support/ink.h"

#define BOOK "out/book/book.pdf"
#define ANSWERS "out/book/answers.pdf"
#define CLASS "edition: 2\nroster: class.csv\nseed: 4\noutputs: pdf\n"
#define PUPILS "Name,Level,Large print\nAda,,\nBao,beginner,\nCem,,yes\nDee,beginner,\n"

static const char *code_of(const cJSON *maze) {
    return cJSON_GetStringValue(json_at(maze, "code"));
}

static int occurrences(const char *in, const char *wanted) {
    g_auto(GStrv) parts = g_strsplit(in, wanted, -1);
    return (int)g_strv_length(parts) - 1;
}

TEST(pupils_of_one_level_share_their_mazes_and_one_answer) {
    write_file("class.csv", PUPILS);
    build_config(CLASS "difficulty: easy\ncount: 2\nsame-maze: true\nquick-key: true\n");
    for (int day = 1; day <= 2; day++) {
        assert_string_equal(manifest_id(day), manifest_id(4 + day));
        assert_string_equal(manifest_id(2 + day), manifest_id(6 + day));
        assert_string_not_equal(manifest_id(day), manifest_id(2 + day));
        assert_string_not_equal(code_of(manifest_maze(day)), code_of(manifest_maze(4 + day)));
    }
    assert_string_not_equal(manifest_id(1), manifest_id(2));
    const char *answers = pdf_page_text(ANSWERS, json_int(manifest_maze(8), "answer-page"));
    assert_int_equal(pdf_page_count(ANSWERS), 1);
    assert_int_equal(occurrences(answers, "Ada, Cem"), 2);
    assert_int_equal(occurrences(answers, "Bao, Dee"), 2);
    assert_lacks(answers, code_of(manifest_maze(1)));

    succeed("mazepress build book.yaml --pupil Dee");
    assert_string_equal(pdf_page_text("out/book/pupils/Dee.pdf", 2), pdf_page_text(BOOK, 8));

    const char *before = manifest_id(4);
    write_file("class.csv", "Name,Level\nDee,beginner\nBao,beginner\n");
    succeed("mazepress build book.yaml --reroll 3");
    assert_string_equal(manifest_id(2), before);
    assert_string_equal(manifest_id(1), manifest_id(3));
    assert_has(pdf_page_text(ANSWERS, 1), "Everyone");
    const char *rerolled = manifest_id(1);
    succeed("mazepress build book.yaml");
    assert_string_not_equal(manifest_id(1), rerolled);
}

TEST(sheets_in_the_order_of_days_are_the_same_sheets) {
    write_file("class.csv", "Ada\nBao\nCem\n");
    build_config(CLASS "size: 6\nmazes: [{day: Monday, count: 2}, {day: Tuesday, lesson: multiples}]\n");
    const char *baos_second = pdf_page_text(BOOK, 5);
    const char *adas_last = pdf_page_text(BOOK, 3);
    assert_has(adas_last, "Tuesday");
    succeed("mazepress build book.yaml --order day");
    assert_string_equal(pdf_page_text(BOOK, 4), baos_second);
    assert_string_equal(pdf_page_text(BOOK, 7), adas_last);
    assert_int_equal(json_int(manifest_maze(3), "page"), 7);

    /* No sheet of paper has two pupils or two days. */
    succeed("mazepress build book.yaml --order day --duplex true");
    static const int PAGES[] = {1, 2, 7, 3, 4, 9, 5, 6, 11};
    for (int i = 0; i < 9; i++)
        assert_int_equal(json_int(manifest_maze(i + 1), "page"), PAGES[i]);

    build_config(CLASS "size: 6\ncount: 2\nday: [Mon, Tue]\norder: day\nper-page: 4\n");
    assert_int_equal(pdf_page_count(BOOK), 2);
    assert_int_equal(occurrences(pdf_page_text(BOOK, 2), "Tue"), 3);
}

static const char *labels_of(const char *folder, int number) {
    g_autofree char *labels =
        cJSON_PrintUnformatted(json_at(read_json(text("%s/mazes/%03d.json", folder, number)), "labels"));
    return text("%s", labels);
}

/* With same-maze a name plays no part, so the very same sheets must come either way. */
TEST(a_pupils_level_does_to_each_lesson_what_difficulty_does) {
    static const char *const LESSONS[] = {"questions, questions: add",
                                          "questions, questions: fractions",
                                          "questions, questions: equations",
                                          "message, text: Hello",
                                          "multiples",
                                          "counting",
                                          "primes",
                                          "factors",
                                          "equal-values"};
    enum { COUNT = G_N_ELEMENTS(LESSONS) };
    const char *config = "edition: 2\nroster: class.csv\nseed: 4\nsame-maze: true\noutputs: json\nmazes:\n";
    for (int i = 0; i < COUNT; i++)
        config = text("%s  - {lesson: %s}\n", config, LESSONS[i]);
    write_file("class.csv", "Name,Level\nAda,beginner\nBao,medium\n");
    build_config(config);
    write_file("class.csv", "Cem\n");
    succeed("mazepress build book.yaml --difficulty medium --out medium");
    for (int i = 1; i <= COUNT; i++) {
        assert_string_equal(labels_of("out/book", COUNT + i), labels_of("medium", i));
        assert_string_not_equal(labels_of("out/book", i), labels_of("medium", i));
    }
}

static char letter_in(const cJSON *maze, int cell) {
    return cJSON_GetStringValue(cJSON_GetArrayItem(json_at(maze, "code-letters"), cell))[0];
}

/* Counts the walks from the start to the finish that spell the code, and leave the route for at most so many
 * cells. */
typedef struct {
    int cell_count, finish;
    bool *is_joined, *is_visited, *is_on_route;
    char *letters;
} Speller;

static int count_spellings(const Speller *speller, int cell, const char *rest, int slips_left) {
    char letter = speller->letters[cell];
    slips_left -= !speller->is_on_route[cell];
    if (speller->is_visited[cell] || slips_left < 0 || (letter && letter != *rest))
        return 0;
    rest += letter != 0;
    if (cell == speller->finish)
        return *rest == '\0';
    int count = 0;
    speller->is_visited[cell] = true;
    for (int next = 0; next < speller->cell_count; next++)
        if (speller->is_joined[cell * speller->cell_count + next])
            count += count_spellings(speller, next, rest, slips_left);
    speller->is_visited[cell] = false;
    return count;
}

static int ways_that_spell_the_code(const cJSON *maze, int most_slips) {
    int count = cJSON_GetArraySize(json_at(maze, "cells"));
    g_autofree bool *is_joined = g_new0(bool, (size_t)count *(size_t)count);
    g_autofree bool *is_visited = g_new0(bool, count);
    g_autofree bool *is_on_route = g_new0(bool, count);
    g_autofree char *letters = g_new(char, count);
    const cJSON *item;
    cJSON_ArrayForEach (item, json_at(maze, "passages")) {
        int one = item->child->valueint;
        int other = item->child->next->valueint;
        is_joined[one * count + other] = is_joined[other * count + one] = true;
    }
    cJSON_ArrayForEach (item, json_at(maze, "solution"))
        is_on_route[item->valueint] = true;
    for (int cell = 0; cell < count; cell++)
        letters[cell] = letter_in(maze, cell);
    Speller speller = {count, json_int(maze, "finish"), is_joined, is_visited, is_on_route, letters};
    return count_spellings(&speller, json_int(maze, "start"), code_of(maze), most_slips);
}

static void assert_route_spells_code(const cJSON *maze) {
    g_autoptr(GString) read = g_string_new(NULL);
    const cJSON *step;
    cJSON_ArrayForEach (step, json_at(maze, "solution"))
        if (letter_in(maze, step->valueint))
            g_string_append_c(read, letter_in(maze, step->valueint));
    assert_string_equal(read->str, code_of(maze));
    assert_true(read->len >= 3);
    assert_null(strpbrk(read->str, "AEIOUYBGQSZ"));
    size_t letters = 0;
    for (int cell = 0; cell < cJSON_GetArraySize(json_at(maze, "cells")); cell++)
        letters += letter_in(maze, cell) != 0;
    assert_true(letters >= read->len + 2);
}

TEST(the_route_spells_the_code_and_a_wrong_way_does_not) {
    enum { ANY = 10000, EACH = 6 };
    static const struct {
        const char *keys;
        int most_slips; /* for which no other way spells it; 0 where the moves are not the passages */
    } KINDS[] = {
        {"grid: [square, hex, triangle, circle, voronoi, block], difficulty: beginner", ANY},
        {"shape: heart, weave: 60, size: 12", ANY},
        {"puzzle: [obstacles, collect], difficulty: easy", ANY},
        {"puzzle: [which-way, floors], difficulty: beginner", ANY},
        {"puzzle: jumps, size: 6", 0},
        {"lesson: message, text: Well done", ANY},
        {"lesson: questions", ANY},
        {"lesson: multiples", 2},
        {"lesson: alphabet", 2},
        {"lesson: primes", 2},
    };
    const char *entries = "";
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++)
        entries = text("%s  - {%s}\n", entries, KINDS[i].keys);
    build_config(text("edition: 2\nseed: 1\ncount: %d\noutputs: json\nmazes:\n%s", EACH, entries));
    succeed("mazepress build book.yaml --quick-key true --out coded");
    for (int i = 0; i < EACH * (int)G_N_ELEMENTS(KINDS); i++) {
        const cJSON *maze = read_json(text("coded/mazes/%03d.json", i + 1));
        assert_string_equal(cJSON_GetStringValue(json_at(maze, "id")), manifest_id(i + 1));
        assert_route_spells_code(maze);
        if (KINDS[i / EACH].most_slips)
            assert_that(ways_that_spell_the_code(maze, KINDS[i / EACH].most_slips) == 1, "maze %d", i + 1);
    }
}

/* The cells are found from where the letters are printed, so this shares nothing with the JSON's letters but
 * their outermost places. */
TEST(the_printed_letters_stand_in_their_cells) {
    succeed(
        "mazepress maze --seed 2 --size 12 --quick-key true --template worksheet -o maze.pdf -o maze.json");
    const cJSON *maze = read_json("maze.json");
    Run run = succeed("pdftotext -bbox maze.pdf - | awk -F'[\"<>]' '$11 ~ /^[A-Z]$/ "
                      "{ print $11, ($3 + $7) / 2, ($5 + $9) / 2 }'");
    g_auto(GStrv) lines = g_strsplit(run.out, "\n", -1);
    g_autofree Point *printed = g_new(Point, g_strv_length(lines));
    Box on_page = EMPTY_BOX;
    for (int i = 0; *lines[i]; i++) {
        char *rest = NULL;
        printed[i].x = g_ascii_strtod(lines[i] + 1, &rest);
        printed[i].y = g_ascii_strtod(rest, NULL);
        on_page = box_include(on_page, printed[i]);
    }
    Box in_cells = EMPTY_BOX;
    guint letter_count = 0;
    for (int cell = 0; cell < 12 * 12; cell++)
        if (letter_in(maze, cell)) {
            int row = cell / 12;
            in_cells = box_include(in_cells, (Point){cell % 12, row});
            letter_count++;
        }
    assert_int_equal(g_strv_length(lines) - 1, letter_count);
    double pitch = box_width(on_page) / box_width(in_cells);
    for (int i = 0; *lines[i]; i++) {
        long column = lround(in_cells.left + (printed[i].x - on_page.left) / pitch);
        long row = lround(in_cells.top + (printed[i].y - on_page.top) / pitch);
        assert_int_equal(letter_in(maze, (int)(row * 12 + column)), lines[i][0]);
    }
}

TEST(a_week_for_28_pupils_has_a_line_each) {
    const char *pupils = "Name,Level\n";
    for (int i = 0; i < 28; i++)
        pupils = text("%sPupil %c%c,%s\n", pupils, 'A' + i / 7, 'a' + i % 7, i % 2 ? "beginner" : "");
    write_file("week.csv", pupils);
    succeed("cp " SOURCE_ROOT "/samples/week.yaml book.yaml; mazepress build book.yaml");
    assert_int_equal(pdf_page_count("out/book/quick-key.pdf"), 1);
    const char *key = succeed("pdftotext -layout out/book/quick-key.pdf - | tr -d ' '").out;
    assert_has(key, "MondayTuesdayWednesdayThursdayFriday");
    g_autoptr(GHashTable) codes = g_hash_table_new(g_str_hash, g_str_equal);
    const cJSON *maze = manifest_maze(1);
    for (int i = 0; i < 28; i++) {
        const char *line = text("Pupil%c%c", 'A' + i / 7, 'a' + i % 7);
        for (int day = 0; day < 5; day++, maze = maze->next) {
            assert_true(g_hash_table_add(codes, (void *)code_of(maze)));
            line = text("%s%s", line, code_of(maze));
        }
        assert_has(key, text("%s\n", line));
    }
    assert_has(pdf_page_text(ANSWERS, json_int(manifest_maze(7), "answer-page")), code_of(manifest_maze(7)));
    const char *sheets = succeed("pdftotext -l 28 " BOOK " -").out;
    assert_lacks(sheets, code_of(manifest_maze(1)));
    assert_lacks(sheets, "eginner");
    assert_lacks(sheets, "Easy");
}

TEST(a_list_of_lessons_gives_each_day_its_own) {
    static const char *const LESSONS[] = {"alphabet", "questions", "multiples", NULL, "alphabet"};
    write_file("class.csv", "Name,Level\nAda,\nBao,expert\nCem,\n");
    Run run = build_config("edition: 2\nroster: class.csv\nseed: 4\noutputs: [pdf, json]\nsame-maze: true\n"
                           "lesson: [alphabet, questions, multiples, none, alphabet]\ncount: 5\norder: day\n"
                           "day: [Mon, Tue, Wed, Thu, Fri]\nquestions: fractions\nstep: 7\n");
    assert_string_equal(run.err, "");
    for (int i = 0; i < 15; i++) {
        const cJSON *lesson = json_at(read_json(text("out/book/mazes/%03d.json", i + 1)), "lesson");
        assert_that(g_strcmp0(cJSON_GetStringValue(lesson), LESSONS[i % 5]) == 0, "maze %d", i + 1);
    }
    assert_has(pdf_page_text(BOOK, 6), "Fractions");
    assert_has(pdf_page_text(BOOK, 7), "multiples of 7");
    assert_string_equal(manifest_id(2), manifest_id(12));
    assert_string_not_equal(manifest_id(2), manifest_id(7));
    assert_config_refused("lesson: [primes, words]\ncount: 2\n", "words");
}

TEST(the_first_edition_says_which_lessons_take_no_level) {
    const char *class = "roster: class.csv\nseed: 4\noutputs: pdf\nlesson: questions\n";
    write_file("class.csv", PUPILS);
    assert_int_equal(occurrences(build_config(class).err, "levels have no effect"), 1);
    /* A later topic has them, and a size that suits large print. */
    assert_string_equal(build_config(text("%squestions: fractions\n", class)).err, "");
    assert_has(succeed("mazepress maze --lesson multiples --difficulty hard -o maze.svg").err,
               "without edition: 2");
}

TEST(type_is_large_for_the_young_or_earns_a_warning) {
    const char *sheet = "mazepress maze --seed 1 --template worksheet --lesson questions -o sheet.pdf "
                        "--questions decimals";
    assert_lacks(succeed("%s --difficulty easy", sheet).err, "warning");
    assert_lacks(succeed("%s --difficulty medium --size 6x5", sheet).err, "young");
    assert_has(succeed("%s --difficulty easy --size 6x5", sheet).err, "under 14 pt");
}

TEST(the_numerals_of_a_clock_count_as_type) {
    const char *sheet = "mazepress maze --seed 1 --lesson questions -o sheet.pdf --questions time "
                        "--difficulty medium --edition 2";
    assert_lacks(succeed("%s --template worksheet --quick-key true", sheet).err, "warning");
    assert_lacks(succeed("%s --template worksheet --page a4", sheet).err, "warning");
    assert_has(succeed("%s --template worksheet --size 6x5", sheet).err, "under 10 pt");
    assert_has(succeed("%s --template large-print", sheet).err, "under 16 pt");
}

TEST(a_puzzle_that_cannot_spell_a_code_is_told_why) {
    assert_config_refused("quick-key: true\nbraid: 20\n", "more than one right route");
    assert_config_refused("quick-key: true\npuzzle: keys\n", "doubles back");
    assert_config_refused("quick-key: true\npuzzle: labyrinth\n", "no wrong turn");
    assert_config_refused("quick-key: true\nends: none\n", "no route");
    assert_config_refused("quick-key: true\nsize: 101\n", "10,000 cells");
    assert_has(build_config("quick-key: true\nsize: 2x1\noutputs: pdf\n").err, "has no code");
    assert_false(exists("out/book/quick-key.pdf"));
    assert_has(build_config("edition: 2\nseed: 1\nquick-key: true\nsize: 3x2\noutputs: pdf\n").err,
               "short enough to guess");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(pupils_of_one_level_share_their_mazes_and_one_answer),
        IN_SCRATCH(sheets_in_the_order_of_days_are_the_same_sheets),
        IN_SCRATCH(a_pupils_level_does_to_each_lesson_what_difficulty_does),
        IN_SCRATCH(the_route_spells_the_code_and_a_wrong_way_does_not),
        IN_SCRATCH(the_printed_letters_stand_in_their_cells),
        IN_SCRATCH(a_week_for_28_pupils_has_a_line_each),
        IN_SCRATCH(a_list_of_lessons_gives_each_day_its_own),
        IN_SCRATCH(the_first_edition_says_which_lessons_take_no_level),
        IN_SCRATCH(type_is_large_for_the_young_or_earns_a_warning),
        IN_SCRATCH(the_numerals_of_a_clock_count_as_type),
        IN_SCRATCH(a_puzzle_that_cannot_spell_a_code_is_told_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
