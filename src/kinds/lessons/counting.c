/* Count on, or back, by a fixed step. */
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/sequence.h"
#include "kinds/lessons/solver.h"
#include "kinds/lessons/tiles.h"
#include "kinds/rows.h"
#include "puzzle/source.h"

enum { ROUTE_PERCENT = 45, SHORT_COUNTDOWN = 22 };

static void read_keys(const PuzzleSource *source, Recipe *recipe, Report *report G_GNUC_UNUSED) {
    if (!source->spec->has_step)
        recipe->step = 1;
}

static void keep(Recipe *recipe, const Recipe *given) {
    recipe->step = given->step;
    recipe->from = given->from;
}

/* How many numbers can be counted before they would go below zero. */
static int64_t room_to_count(const Recipe *recipe) {
    bool counts_down = recipe->step < 0 && recipe->from > 0;
    return counts_down ? recipe->from / -recipe->step + 1 : ENDLESS_ROUTE;
}

/* A countdown goes all the way if it can. */
static uint32_t route_length(const Recipe *recipe) {
    if (room_to_count(recipe) <= recipe->columns * recipe->rows * 3 / 5)
        return (uint32_t)room_to_count(recipe);
    return lesson_route_share(recipe, ROUTE_PERCENT);
}

static void choose_size(Recipe *recipe, Room room) {
    int64_t steps = room_to_count(recipe);
    lesson_fit(recipe, steps < SHORT_COUNTDOWN ? 2 * steps + 2 : USUAL_LESSON_CELLS, steps, room);
}

/* Counting up begins at the step, and counting down ends at it. */
static void choose_first_number(Recipe *recipe, const PuzzleSpec *spec) {
    if (spec->has_from || MAX(recipe->columns, recipe->rows) > MOST_LESSON_SIDE)
        return;
    if (recipe->step > 0)
        recipe->from = recipe->step;
    else
        recipe->from = (int)MIN(MOST_LESSON_NUMBER, -(int64_t)recipe->step * route_length(recipe));
}

static void check(const Recipe *recipe, Report *report) {
    if (!lesson_check_size(recipe, report))
        return;
    if (recipe->step == 0)
        diagnostic_hint(report_blame(report, "step", "counting by 0 never gets anywhere"),
                        "a negative step counts down");
    else
        lesson_check_route(recipe, route_length(recipe), "count from a higher number, or use fewer rows",
                           report);
}

static char *term(const Recipe *recipe, int64_t index) {
    return number_label(recipe->from + index * recipe->step);
}

static char *near_miss(const Maze *maze, int64_t index, int offset, Random *random G_GNUC_UNUSED) {
    const Recipe *recipe = &maze->recipe;
    int64_t number = recipe->from + index * recipe->step + offset;
    /* In counting by ones every number is a term, so there a decoy is one that comes out of turn. */
    bool is_a_term = ABS(recipe->step) > 1 && offset % recipe->step == 0;
    bool is_needlessly_negative = number < 0 && recipe->from > 0;
    return is_a_term || is_needlessly_negative ? NULL : number_label(number);
}

static bool label(Maze *maze, Random *random) {
    return sequence_label(maze, &(Sequence){term, near_miss}, random);
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    return lesson_make(recipe, grid, &(LessonMethod){route_length(recipe), .label = label}, report);
}

static bool is_next_number(const Recipe *recipe, const char *text, uint32_t index) {
    int64_t number;
    return label_as_number(text, &number) && number == recipe->from + (int64_t)index * recipe->step;
}

static const char *prove(const Maze *maze) {
    return lesson_prove(maze, &(LessonRule){.may_enter = is_next_number});
}

static void instruct(const Maze *maze, Instruction *instruction) {
    lesson_instruct(maze, instruction);
    if (maze->recipe.step < 0)
        instruction->pattern = "{counting-down-rule}";
}

const PuzzleKind KIND_COUNTING = {
    .label = "counting",
    .description = "a lesson in counting",
    .chosen_by = "lesson: counting",
    .lesson = 2,
    .keys = "step|from|wall-width",
    .read_keys = read_keys,
    .keep = keep,
    .choose_size = choose_size,
    .after_sizing = choose_first_number,
    .check = check,
    .make = {make},
    .prove = prove,
    .artist = &TILES_ARTIST,
    .instruct = instruct,
    .append_json = lesson_append_json,
};
