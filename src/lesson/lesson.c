#include "lesson/makers.h"

#include "base/spelling.h"
#include "lesson/solver.h"
#include "maze/prove.h"
#include "maze/sizing.h"

enum { TRIES = 300 };

DEFINE_CHOICES(lesson_choices, "none", "multiples", "counting", "alphabet", "letter", "words", "message",
               "questions")

static bool follows_a_list(const Recipe *recipe) {
    return recipe->lesson == LESSON_ALPHABET || recipe->lesson == LESSON_WORDS;
}

/* How many numbers can be counted before they would go below zero. */
static int64_t room_to_count(const Recipe *recipe) {
    return recipe->lesson == LESSON_COUNTING && recipe->step < 0 && recipe->from > 0
               ? recipe->from / -recipe->step + 1
               : INT32_MAX;
}

/* What leaves a quarter of the cells for decoys. */
static int longest_route(const Recipe *recipe) {
    int cells = recipe->columns * recipe->rows;
    return cells - cells / 4;
}

/* The number of cells on a wall-less lesson's route. */
static uint32_t route_length(const Recipe *recipe) {
    if (follows_a_list(recipe))
        return recipe->material->items->len;
    int cells = recipe->columns * recipe->rows;
    if (recipe->lesson == LESSON_QUESTIONS)
        return (uint32_t)MAX(recipe->rows,
                             MIN(longest_route(recipe), cells / 2 + 6)); /* a long one would jam */
    if (room_to_count(recipe) <= cells * 3 / 5) /* a countdown goes all the way if it can */
        return (uint32_t)room_to_count(recipe);
    return (uint32_t)MAX(recipe->rows, cells * (recipe->lesson == LESSON_COUNTING ? 45 : 40) / 100);
}

void lesson_choose_size(Recipe *recipe, int proportion, bool shares_its_page) {
    if (recipe->lesson == LESSON_MESSAGE) {
        int64_t least = MAX(recipe_least_cells(recipe), 7 * (int64_t)message_letters(recipe->material));
        recipe_fit_cells(recipe, MAX(least, recipe_is_tuned(recipe) ? recipe_usual_cells(recipe) : 150),
                         proportion * 85 / 100);
        return;
    }
    int64_t steps = follows_a_list(recipe) ? recipe->material->items->len : room_to_count(recipe);
    int64_t cells = follows_a_list(recipe) || steps < 22 ? steps * 2 + 2
                    : recipe->lesson == LESSON_QUESTIONS ? (shares_its_page ? 9 : 18)
                                                         : 48;
    recipe_fit_cells(recipe, cells, CLAMP(proportion, 70, 125));
    recipe->rows = (int)MAX(2, MIN(recipe->rows, steps));
    for (guint known = recipe->material ? recipe->material->questions->len : 0;
         known && (guint)(recipe->columns * recipe->rows) > known + 1 && recipe->columns + recipe->rows > 4;)
        (*(recipe->rows >= recipe->columns ? &recipe->rows : &recipe->columns))--;
}

int lesson_usual_from(const Recipe *recipe) {
    return recipe->step > 0 ? recipe->step
                            : (int)MIN(MOST_LESSON_NUMBER, -(int64_t)recipe->step * route_length(recipe));
}

static void check_route(const Recipe *recipe, Report *report) {
    int length = (int)route_length(recipe), cells = recipe->columns * recipe->rows;
    guint questions = recipe->material ? recipe->material->questions->len : 0;
    if (length < recipe->rows)
        diagnostic_hint(report_blame(report, "size", "a route of %d step%s cannot cross %d rows", length,
                                     length == 1 ? "" : "s", recipe->rows),
                        follows_a_list(recipe) ? "give a longer list, or fewer rows"
                                               : "count from a higher number, or use fewer rows");
    else if (length > MAX(recipe->rows, longest_route(recipe)))
        diagnostic_hint(report_blame(report, "size",
                                     "a route of %d steps leaves no room for decoys in %d cells", length,
                                     cells),
                        "leave size out, and it is chosen to suit");
    else if (questions && questions + 1 < (guint)cells)
        diagnostic_hint(report_blame(report, "questions", "%dx%d boxes need %d questions, and there are %u",
                                     recipe->columns, recipe->rows, cells - 1, questions),
                        "add some, or leave size out");
}

bool lesson_check(const Recipe *recipe, Report *report) {
    guint before = report_count(report);
    int most = recipe->lesson == LESSON_MESSAGE ? MOST_MESSAGE_SIDE : MOST_LESSON_SIDE;
    if (MAX(recipe->columns, recipe->rows) > most)
        diagnostic_hint(
            report_blame(report, "size", "this is over the limit of %d cells a side for such a lesson", most),
            "use a smaller size, or a shorter list");
    else if (recipe->lesson == LESSON_MESSAGE &&
             (recipe->grid == GRID_BLOCK || recipe->weave || recipe->braid || recipe->picture ||
              recipe->ends == ENDS_NONE))
        diagnostic_hint(
            report_blame(report, "lesson", "a message needs one plain way through, with room for letters"),
            "it cannot have grid: block, weave, braid, picture or ends: none");
    else if (recipe->lesson == LESSON_MESSAGE)
        return true;
    else if (MIN(recipe->columns, recipe->rows) < 2)
        report_blame(report, "size", "a lesson needs at least 2x2 cells");
    else if (recipe->lesson == LESSON_MULTIPLES && recipe->step < 2)
        diagnostic_hint(report_blame(report, "step",
                                     recipe->step == 1
                                         ? "every number is a multiple of 1, so there could be no decoys"
                                         : "multiples need a step of 2 or more"),
                        "set step to 2 or more");
    else if (recipe->lesson == LESSON_QUESTIONS && recipe->step < 0)
        report_blame(report, "step", "a times table needs a step of 1 or more");
    else if (recipe->lesson == LESSON_COUNTING && recipe->step == 0)
        diagnostic_hint(report_blame(report, "step", "counting by 0 never gets anywhere"),
                        "a negative step counts down");
    else
        check_route(recipe, report);
    return report_count(report) == before;
}

static Maze *try_labels(const Recipe *recipe, Grid *grid, Random *random) {
    static bool (*const MAKERS[])(Maze *, Random *) = {
        [LESSON_MULTIPLES] = label_multiples, [LESSON_COUNTING] = label_sequence,
        [LESSON_ALPHABET] = label_sequence,   [LESSON_LETTER] = label_letter,
        [LESSON_WORDS] = label_sequence,      [LESSON_QUESTIONS] = label_questions,
    };
    g_autoptr(Maze) maze = g_new(Maze, 1);
    *maze =
        (Maze){*recipe, grid_ref(grid), g_memdup2(grid->sides, grid->cell_count),
               .loops = (grid->columns - 1) * (grid->rows - 1), .labels = g_new0(char *, grid->cell_count)};
    bool any_order = recipe->lesson == LESSON_MULTIPLES || recipe->lesson == LESSON_LETTER;
    return route_lay(maze, route_length(recipe), any_order, random) && MAKERS[recipe->lesson](maze, random)
               ? g_steal_pointer(&maze)
               : NULL;
}

Maze *lesson_make(const Recipe *recipe, Grid *grid, Report *report) {
    if (recipe->lesson == LESSON_MESSAGE) {
        g_autoptr(Maze) maze = message_make(recipe, grid, report);
        if (!maze || lesson_is_sound(maze))
            return g_steal_pointer(&maze);
        report_failed_proof(recipe, "its letters do not spell the message", report);
        return NULL;
    }
    Random random = recipe_random(recipe, STREAM_LABELS, 0);
    for (int try = 0; try < TRIES; try++) {
        g_autoptr(Maze) maze = try_labels(recipe, grid, &random);
        if (maze && lesson_is_sound(maze))
            return g_steal_pointer(&maze);
    }
    diagnostic_hint(
        report_blame(report, "lesson",
                     "this lesson cannot be made with exactly one route: too few of its labels differ"),
        recipe->lesson == LESSON_QUESTIONS ? "widen the range, or give questions with more answers"
                                           : "give more different letters or words, or some decoys");
    return NULL;
}
