/* Leave each box by the answer to its question: sums that we set, or the teacher's own. */
#include "base/json_text.h"
#include "base/scan.h"
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/question_board.h"
#include "kinds/lessons/question_boxes.h"
#include "kinds/lessons/question_file.h"
#include "kinds/lessons/solver.h"
#include "kinds/lessons/sums.h"
#include "kinds/rows.h"
#include "lists/answer_value.h"

#define FILE_KEYS "question-columns|question-header|roster-encoding"

enum { FEWEST_ANSWERS_TO_SHARE = 3, USUAL_BOXES = 18, BOXES_ON_A_SHARED_PAGE = 9 };

DEFINE_LOCAL_CHOICES(operation_choices, "add|addition|plus|+", "subtract|subtraction|minus|−",
                     "multiply|multiplication|times|x|×|*", "divide|division|/|÷|:", "mixed|all")

static bool names_a_file(const Node *questions) {
    return questions && questions->text && strchr(questions->text, '.');
}

/* The bits for one item of `questions`; none, with a report, if it is no operation. */
static int read_operation(const Node *item, Report *report) {
    if (!expect_text(item, "questions", report))
        return 0;
    if (strcmp(item->text, "-") == 0) /* which a loose spelling would pass over */
        return 1 << SUM_SUBTRACT;
    int choice = choice_read(operation_choices, "operation", item, report);
    if (choice == SUM_COUNT)
        return SUMS_THAT_ADD | SUMS_THAT_MULTIPLY;
    return choice < 0 ? 0 : 1 << choice;
}

static void read_keys(const PuzzleSource *source, Recipe *recipe, Report *report) {
    const PuzzleSpec *spec = source->spec;
    if (names_a_file(spec->questions))
        return;
    const Node *list = spec->questions ? node_as_list(spec->questions) : NULL;
    for (guint i = 0; i < node_count(list); i++)
        recipe->operations |= read_operation(node_item(list, i), report);
    if (!recipe->operations)
        recipe->operations = 1 << SUM_ADD;
    recipe->least = spec->range.least;
    recipe->most = spec->range.most;
    if (recipe->operations & SUMS_THAT_ADD && recipe->most < 2 * recipe->least)
        source_lacks(
            source, recipe,
            "a range whose top is at least twice its bottom, since a sum's total must be within it too",
            report);
}

static Material *read_material(const PuzzleSource *source, const Recipe *recipe, Report *report) {
    if (recipe->operations)
        return NULL;
    if (names_a_file(source->spec->questions))
        return question_file_read(source, report);
    source_lacks(source, recipe, "questions: the same file again", report);
    return NULL;
}

static const char *unused_keys(const Recipe *recipe) {
    if (!recipe->operations)
        return "step|range";
    return recipe->operations & SUMS_THAT_MULTIPLY ? FILE_KEYS : "step|" FILE_KEYS;
}

static void keep(Recipe *recipe, const Recipe *given) {
    recipe->operations = given->operations;
    recipe->least = given->least;
    recipe->most = given->most;
    if (given->operations & SUMS_THAT_MULTIPLY)
        recipe->step = given->step;
}

/* Every box but the finish has a question, and none of the teacher's own is asked twice. */
static bool has_enough_questions(const Recipe *recipe) {
    return !recipe->material || g_hash_table_size(recipe->material->different_questions) + 1 >=
                                    (guint)(recipe->columns * recipe->rows);
}

static void choose_size(Recipe *recipe, Room room) {
    lesson_fit(recipe, room.shares_its_page ? BOXES_ON_A_SHARED_PAGE : USUAL_BOXES, ENDLESS_ROUTE, room);
    while (!has_enough_questions(recipe) && recipe->columns + recipe->rows > 4) {
        if (recipe->rows >= recipe->columns)
            recipe->rows--;
        else
            recipe->columns--;
    }
}

/* A longer one would trap itself too often on a large board. */
static uint32_t route_length(const Recipe *recipe) {
    int longest = MIN(lesson_longest_route(recipe), recipe->columns * recipe->rows / 2 + 6);
    return (uint32_t)MAX(recipe->rows, longest);
}

static void check(const Recipe *recipe, Report *report) {
    if (!lesson_check_size(recipe, report))
        return;
    if (recipe->step < 0)
        report_blame(report, "step", "a times table needs a step of 1 or more");
    else if (!has_enough_questions(recipe))
        diagnostic_hint(report_blame(report, "questions", "%dx%d boxes need %d questions, and there are %u",
                                     recipe->columns, recipe->rows, recipe->columns * recipe->rows - 1,
                                     g_hash_table_size(recipe->material->different_questions)),
                        "add some, or leave size out");
}

static guint count_spellings(const Material *material) {
    g_autoptr(GHashTable) answers = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < material->questions->len; i++)
        for (char **answer = (char **)material->questions->pdata[i] + 1; *answer; answer++)
            g_hash_table_add(answers, *answer);
    return g_hash_table_size(answers);
}

/* A box with three links needs three answers. */
static bool may_share_links(const Recipe *recipe) {
    return recipe->columns * recipe->rows == 4 ||
           count_spellings(recipe->material) >= FEWEST_ANSWERS_TO_SHARE;
}

/* A board that is labelled by spelling and passes the proof is the one that its ID has always stood for. The
 * other ways are for lists that give none. */
static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    LessonMethod method = {route_length(recipe), .label = question_board_label,
                           .cure = "widen the range, or give questions with more answers"};
    if (!recipe->material)
        return lesson_make(recipe, grid, &method, report);
    if (may_share_links(recipe)) {
        g_auto(Report) ignored = {0};
        Maze *maze = lesson_make(recipe, grid, &method, &ignored);
        method.label = question_board_label_by_value;
        if (!maze)
            maze = lesson_make(recipe, grid, &method, &ignored);
        if (maze)
            return maze;
    }
    method.label = question_board_label_one_way;
    return lesson_make(recipe, grid, &method, report);
}

/* Works the sum out from its printed text. */
static bool is_answer_to_sum(const char *question, const char *label) {
    int64_t a, b, given;
    if (!scan_whole(&question, &a) || !label_as_number(label, &given))
        return false;
    if (scan_word(&question, "+"))
        return label_as_number(question, &b) && given == a + b;
    if (scan_word(&question, "−"))
        return label_as_number(question, &b) && given == a - b;
    if (scan_word(&question, "×"))
        return label_as_number(question, &b) && given == a * b;
    return scan_word(&question, "÷") && label_as_number(question, &b) && given * b == a;
}

static bool is_answer_in_list(const Material *material, const char *question, const char *label) {
    for (guint i = 0; i < material->questions->len; i++) {
        char **row = material->questions->pdata[i];
        if (strcmp(row[0], question) == 0 && strcmp(row[1], label) == 0)
            return true;
    }
    return false;
}

static bool is_right_exit(const Maze *maze, uint32_t cell, unsigned side) {
    const Material *material = maze->recipe.material;
    const char *question = maze->labels[cell];
    const char *label = maze->exit_labels[wall_of(cell, side)];
    if (!label)
        return false;
    return material ? is_answer_in_list(material, question, label) : is_answer_to_sum(question, label);
}

/* Whether a pupil who knows the answer could be right in leaving a box by two exits, or by a wrong one. */
static bool has_doubtful_exit(const Maze *maze, uint32_t cell) {
    const GPtrArray *questions = maze->recipe.material->questions;
    unsigned right_exits = 0;
    FOR_EACH_SIDE (side, maze->open[cell])
        if (is_right_exit(maze, cell, side))
            right_exits |= SIDE(side);
    if (right_exits & (right_exits - 1))
        return true;
    for (guint i = 0; i < questions->len; i++) {
        char **row = questions->pdata[i];
        if (strcmp(row[0], maze->labels[cell]) != 0)
            continue;
        FOR_EACH_SIDE (side, maze->open[cell] & ~right_exits) {
            const char *label = maze->exit_labels[wall_of(cell, side)];
            if (label && answers_are_alike(label, row[1]))
                return true;
        }
    }
    return false;
}

static const char *prove(const Maze *maze) {
    const char *flaw = lesson_prove(maze, &(LessonRule){.may_leave = is_right_exit});
    if (flaw || !maze->recipe.material)
        return flaw;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (has_doubtful_exit(maze, cell))
            return "a wrong answer could pass for the right one";
    return NULL;
}

/* Each is [from, to, answer]. */
static void append_exits(const Maze *maze, GString *out) {
    g_string_append(out, ",\n \"exits\": [");
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        FOR_EACH_SIDE (side, maze->open[cell]) {
            const char *label = maze->exit_labels[wall_of(cell, side)];
            if (!label)
                continue;
            json_begin_item(out);
            g_string_append_printf(out, "[%u, %u, ", cell, grid_next(maze->grid, cell, side));
            json_append_string(out, label);
            g_string_append_c(out, ']');
        }
    g_string_append_c(out, ']');
}

/* The answers are in the order of "passages". */
static void append_passage_labels(const Maze *maze, GString *out) {
    g_string_append(out, ",\n \"passage-labels\": [");
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        FOR_EACH_SIDE (side, maze->open[cell] & (SIDE(EAST) | SIDE(SOUTH))) {
            json_begin_item(out);
            json_append_string(out, maze->exit_labels[wall_of(cell, side)]);
        }
    g_string_append_c(out, ']');
}

static void append_json(const Maze *maze, GString *out) {
    lesson_append_json(maze, out);
    if (question_board_is_one_way(maze))
        append_exits(maze, out);
    else
        append_passage_labels(maze, out);
}

const PuzzleKind KIND_QUESTIONS = {
    .label = "questions",
    .description = "a lesson of questions",
    .chosen_by = "lesson: questions",
    .lesson = 7,
    .keys = "questions|range|step|wall-width|" FILE_KEYS,
    .unused_keys = unused_keys,
    .read_keys = read_keys,
    .read_material = read_material,
    .keep = keep,
    .choose_size = choose_size,
    .check = check,
    .make = {make},
    .prove = prove,
    .artist = &QUESTION_BOXES_ARTIST,
    .instruct = lesson_instruct,
    .append_json = append_json,
};
