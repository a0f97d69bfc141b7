/* Leave each box by the answer to its question: those of a topic, or the teacher's own. */
#include "base/json_text.h"
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/question_board.h"
#include "kinds/lessons/question_boxes.h"
#include "kinds/lessons/question_deck.h"
#include "kinds/lessons/question_file.h"
#include "kinds/lessons/question_trails.h"
#include "kinds/lessons/retired_question_board.h"
#include "kinds/lessons/solver.h"
#include "kinds/rows.h"
#include "kinds/topics/checker.h"
#include "kinds/topics/money.h"
#include "kinds/topics/topics.h"
#include "lists/answer_value.h"

#define FILE_KEYS "question-columns|question-header|roster-encoding"

enum { USUAL_BOXES = 18, BOXES_ON_A_SHARED_PAGE = 9 };

static bool names_a_file(const Node *questions) {
    return questions && questions->text && strchr(questions->text, '.');
}

static void read_keys(const PuzzleSource *source, Recipe *recipe, Report *report) {
    const PuzzleSpec *spec = source->spec;
    if (names_a_file(spec->questions))
        return;
    const Node *list = spec->questions ? node_as_list(spec->questions) : NULL;
    for (guint i = 0; i < node_count(list); i++)
        recipe->operations |= topics_read(node_item(list, i), report);
    if (!recipe->operations)
        recipe->operations = 1; /* adding */
    if (!recipe->currency)
        recipe->currency = currency_of_language(choice_name(language_choices, source->language));
    recipe->least = spec->range.least;
    recipe->most = spec->range.most;
    if (recipe->operations & TOPICS_THAT_ADD && recipe->most < 2 * recipe->least)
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

/* A range leaves nothing of the four operations for a level to decide. */
static bool has_levels(const Recipe *recipe) {
    return recipe->revision > 0 && recipe->operations &&
           (!recipe->most || recipe->operations & ~TOPICS_OF_SUMS);
}

static const char *unused_keys(const Recipe *recipe) {
    g_autofree char *keys = g_strconcat(
        recipe->operations ? FILE_KEYS : "", recipe->operations & TOPICS_THAT_MULTIPLY ? "" : "|step",
        recipe->operations & TOPICS_OF_SUMS ? "" : "|range", has_levels(recipe) ? "" : "|difficulty",
        recipe->currency ? "" : "|currency", NULL);
    return g_intern_string(keys);
}

static Level level_of(const Recipe *given) {
    if (given->topic_level)
        return (Level)given->topic_level;
    return recipe_is_tuned(given) ? level_with_score(recipe_wanted_score(given)) : LEVEL_EASY;
}

static void keep(Recipe *recipe, const Recipe *given) {
    recipe->operations = topics_known(given->operations);
    if (recipe->operations & ~TOPICS_OF_SUMS) /* the first revision has no other topics */
        recipe->revision = MAX(1, recipe->revision);
    if (recipe->operations & TOPICS_OF_SUMS) {
        recipe->least = given->least;
        recipe->most = given->most;
    }
    if (recipe->operations & TOPICS_THAT_MULTIPLY)
        recipe->step = given->step;
    if (recipe->revision > 0 && recipe->operations)
        recipe->topic_level = (int)(has_levels(recipe) ? level_of(given) : LEVEL_EASY);
    if (recipe_has_topic(recipe, &TOPIC_MONEY))
        recipe->currency = given->currency && currency_choices(given->currency) ? given->currency : 1;
}

/* Every box but the finish has a question, and none is asked twice; except that the first revision repeats a
 * sum once it has run out of them. */
static guint count_questions(const Recipe *recipe) {
    guint needed = (guint)(recipe->columns * recipe->rows - 1);
    bool may_repeat = recipe->revision == 0 && !recipe->material;
    return may_repeat ? needed : question_deck_count(recipe, needed);
}

/* The level plays no part, or a glance at two sheets would tell whose is the easier. */
static bool has_wide_questions(const Recipe *recipe) {
    for (int i = 0; recipe_topic(recipe, i); i++)
        if (recipe_topic(recipe, i)->is_wide)
            return true;
    return recipe->most > 100;
}

/* A beginner's questions are short, but their type is larger. */
static double label_pitch(const Recipe *recipe) {
    static const double PITCHES[][2] = {[LEVEL_BEGINNER] = {9, 9.8},
                                        [LEVEL_EASY] = {0, 8.8},
                                        [LEVEL_MEDIUM] = {0, 9.6},
                                        [LEVEL_HARD] = {8.4, 9.8},
                                        [LEVEL_EXPERT] = {8.4, 9.8}};
    return PITCHES[recipe->topic_level][has_wide_questions(recipe)];
}

static void choose_size(Recipe *recipe, Room room) {
    lesson_fit(recipe, room.shares_its_page ? BOXES_ON_A_SHARED_PAGE : USUAL_BOXES, ENDLESS_ROUTE, room);
    /* Under its heading and between its arrows, a board has more room across than down. */
    if (recipe->revision > 0 && !room.shares_its_page) {
        recipe->columns = has_wide_questions(recipe) ? 4 : 5;
        recipe->rows = 4;
    }
    guint questions = count_questions(recipe);
    while (questions + 1 < (guint)(recipe->columns * recipe->rows) && recipe->columns + recipe->rows > 4) {
        if (recipe->rows >= recipe->columns)
            recipe->rows--;
        else
            recipe->columns--;
    }
}

static void check(const Recipe *recipe, Report *report) {
    if (!lesson_check_size(recipe, report))
        return;
    if (recipe->step < 0) {
        report_blame(report, "step", "a times table needs a step of 1 or more");
        return;
    }
    int needed = recipe->columns * recipe->rows - 1;
    guint questions = count_questions(recipe);
    if (questions < (guint)needed)
        diagnostic_hint(report_blame(report, "questions", "%dx%d boxes need %d questions, and there are %u",
                                     recipe->columns, recipe->rows, needed, questions),
                        "%s, or leave size out",
                        recipe->material ? "add some" : "widen the range, add a topic");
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
    return material ? is_answer_in_list(material, question, label) : answer_is_right(question, label);
}

/* Whether a pupil who knows the answer could be right in leaving a box by two exits, or by a wrong one. */
static bool has_doubtful_exit(const Maze *maze, uint32_t cell) {
    unsigned right_exits = 0;
    FOR_EACH_SIDE (side, maze->open[cell])
        if (is_right_exit(maze, cell, side))
            right_exits |= SIDE(side);
    if (right_exits & (right_exits - 1))
        return true;
    const GPtrArray *questions = maze->recipe.material ? maze->recipe.material->questions : NULL;
    for (guint i = 0; questions && i < questions->len; i++) {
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

static unsigned exits_of(const Maze *maze, uint32_t cell) {
    unsigned sides = 0;
    FOR_EACH_SIDE (side, maze->open[cell])
        if (maze->exit_labels[wall_of(cell, side)])
            sides |= SIDE(side);
    return sides;
}

static bool has_right_exit(const Maze *maze, uint32_t cell) {
    FOR_EACH_SIDE (side, maze->open[cell])
        if (is_right_exit(maze, cell, side))
            return true;
    return false;
}

/* What the first revision does not promise. */
static const char *prove_worth_solving(const Maze *maze) {
    g_autoptr(GHashTable) asked = g_hash_table_new(g_str_hash, g_str_equal);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        if (!g_hash_table_add(asked, maze->labels[cell]))
            return "a question is asked twice";
        if (cell != maze->finish.gate.cell && !has_right_exit(maze, cell))
            return "a box has no right answer";
    }
    for (uint32_t step = 0; step + 1 < maze->solution_length; step++)
        if (!(exits_of(maze, maze->solution[step]) & route_wrong_sides(maze, step)))
            return "a box on the route offers no choice";
    return NULL;
}

static const char *prove(const Maze *maze) {
    const char *flaw = lesson_prove(maze, &(LessonRule){.may_leave = is_right_exit});
    if (flaw || (maze->recipe.revision == 0 && !maze->recipe.material))
        return flaw;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (has_doubtful_exit(maze, cell))
            return "a wrong answer could pass for the right one";
    return maze->recipe.revision > 0 ? prove_worth_solving(maze) : NULL;
}

/* A sheet of one topic is named after it. */
static const char *title(const Recipe *recipe) {
    const Topic *topic = recipe_topic(recipe, 0);
    return topic && !recipe_topic(recipe, 1) ? topic->title : NULL;
}

static void instruct(const Maze *maze, Instruction *instruction) {
    lesson_instruct(maze, instruction);
    g_autoptr(GString) pattern = g_string_new(NULL);
    for (int i = 0; recipe_topic(&maze->recipe, i); i++)
        if (recipe_topic(&maze->recipe, i)->rule)
            g_string_append_printf(pattern, "{%s} ", recipe_topic(&maze->recipe, i)->rule);
    instruction->pattern = g_intern_string(g_string_append(pattern, instruction->pattern)->str);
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
    .title = title,
    .lesson = 7,
    .keys = "questions|range|step|difficulty|currency|wall-width|" FILE_KEYS,
    .unused_keys = unused_keys,
    .read_keys = read_keys,
    .read_material = read_material,
    .keep = keep,
    .choose_size = choose_size,
    .label_needs = &(const LabelNeeds){.pitch = 7.7, .least_cells = 6},
    .label_pitch = label_pitch,
    .check = check,
    .make = {retired_question_board_make, question_board_make},
    .prove = prove,
    .has_levels = true,
    .artist = &QUESTION_BOXES_ARTIST,
    .instruct = instruct,
    .append_json = append_json,
};
