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

enum { USUAL_BOXES = 18, BOXES_ON_A_SHARED_PAGE = 9 };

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
    return recipe->operations & SUMS_THAT_MULTIPLY ? "roster-encoding" : "step|roster-encoding";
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
    return !recipe->material ||
           recipe->material->questions->len + 1 >= (guint)(recipe->columns * recipe->rows);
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
                                     recipe->material->questions->len),
                        "add some, or leave size out");
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    LessonMethod method = {route_length(recipe), .label = question_board_label,
                           .cure = "widen the range, or give questions with more answers"};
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
    return material ? is_answer_in_list(material, question, label) : is_answer_to_sum(question, label);
}

static const char *prove(const Maze *maze) {
    return lesson_prove(maze, &(LessonRule){.may_leave = is_right_exit});
}

/* The answers are in the order of "passages". */
static void append_json(const Maze *maze, GString *out) {
    lesson_append_json(maze, out);
    g_string_append(out, ",\n \"passage-labels\": [");
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        FOR_EACH_SIDE (side, maze->open[cell] & (SIDE(EAST) | SIDE(SOUTH))) {
            json_begin_item(out);
            json_append_string(out, maze->exit_labels[wall_of(cell, side)]);
        }
    g_string_append_c(out, ']');
}

const PuzzleKind KIND_QUESTIONS = {
    .label = "questions",
    .description = "a lesson of questions",
    .chosen_by = "lesson: questions",
    .lesson = 7,
    .keys = "questions|range|step|roster-encoding|wall-width",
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
