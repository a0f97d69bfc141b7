/* Count on, or back, by a fixed step. */
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/retired.h"
#include "kinds/lessons/solver.h"
#include "kinds/lessons/tiles.h"
#include "kinds/rows.h"
#include "puzzle/source.h"

enum { SHORT_COUNTDOWN = 22, MOST_TERMS = 120 };

/* By revision: the share of the cells that a route takes, and the most that a whole countdown may. */
static const struct { int usual, most; } ROUTE_PERCENT[REVISION_COUNT] = {{45, 60}, {40, 45}};

/* Left out, `from` is the step; or, in counting down, a good number of steps above the end. */
static void read_end(const PuzzleSpec *spec, Recipe *recipe, Report *report) {
    if (!spec->has_step)
        recipe->step = spec->has_from && recipe->from > spec->to ? -1 : 1;
    int64_t step = recipe->step;
    if (step == 0)
        return;
    if (!spec->has_from)
        recipe->from =
            step > 0 ? recipe->step : (int)MIN(MOST_LESSON_NUMBER, spec->to - step * (SHORT_COUNTDOWN - 2));
    int64_t way = (int64_t)spec->to - recipe->from;
    if (way % step || way / step < 1)
        diagnostic_hint(report_error(report, spec->to_place, "counting by %d from %d never comes to %d",
                                     recipe->step, recipe->from, spec->to),
                        "change from, to or step; a negative step counts down");
    else if (way / step >= MOST_TERMS)
        diagnostic_hint(
            report_error(report, spec->to_place, "this count is over the limit of %d numbers", MOST_TERMS),
            "use a larger step, or bring from and to nearer");
    else
        recipe->terms = (int)(way / step) + 1;
}

static void read_keys(const PuzzleSource *source, Recipe *recipe, Report *report) {
    if (source->spec->has_to)
        read_end(source->spec, recipe, report);
    else if (!source->spec->has_step)
        recipe->step = 1;
}

static void keep(Recipe *recipe, const Recipe *given) {
    recipe->step = given->step;
    recipe->from = given->from;
    recipe->terms = MIN(given->terms, MOST_TERMS);
    if (recipe->terms)
        recipe->revision = 1; /* the first has no `to` */
    else if (recipe->revision > 0)
        recipe->topic_level = (int)board_level(given);
}

static const char *unused_keys(const Recipe *recipe) {
    return recipe->terms ? "difficulty" : board_unused_keys(recipe);
}

/* How many numbers can be counted before they would go below zero. */
static int64_t room_to_count(const Recipe *recipe) {
    bool counts_down = recipe->step < 0 && recipe->from > 0;
    return counts_down ? recipe->from / -recipe->step + 1 : ENDLESS_ROUTE;
}

/* A countdown goes all the way if it can. */
static uint32_t route_length(const Recipe *recipe) {
    if (recipe->terms)
        return (uint32_t)recipe->terms;
    if (room_to_count(recipe) <=
        (int64_t)recipe->columns * recipe->rows * ROUTE_PERCENT[recipe->revision].most / 100)
        return (uint32_t)room_to_count(recipe);
    return lesson_route_share(recipe, ROUTE_PERCENT[recipe->revision].usual);
}

static void choose_size(Recipe *recipe, Room room) {
    int64_t steps = room_to_count(recipe);
    if (recipe->revision == 0)
        lesson_fit(recipe, steps < SHORT_COUNTDOWN ? 2 * steps + 2 : USUAL_LESSON_CELLS, steps, room);
    else if (recipe->terms || steps < SHORT_COUNTDOWN)
        board_fit_route(recipe, recipe->terms ? recipe->terms : steps, room);
    else
        board_choose_size(recipe, room);
}

/* Counting up begins at the step, or at a hard level away from its table. Counting down ends at the step. */
static void choose_numbers(Recipe *recipe, const PuzzleSpec *spec) {
    static const int STEPS[] = {[LEVEL_NONE] = 1, 1, 2, 4, 7, 12};
    static const int HEAD_STARTS[] = {[LEVEL_HARD] = 10, [LEVEL_EXPERT] = 101};
    if (recipe->terms || MAX(recipe->columns, recipe->rows) > MOST_LESSON_SIDE)
        return;
    if (!spec->has_step)
        recipe->step = STEPS[recipe->topic_level];
    if (spec->has_from)
        return;
    if (recipe->step > 0)
        recipe->from = recipe->step + (spec->has_step ? 0 : HEAD_STARTS[recipe->topic_level]);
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
    bool ends_below_zero = recipe->terms && recipe->from + (int64_t)recipe->step * (recipe->terms - 1) < 0;
    bool rises_from_zero = recipe->revision > 0 && recipe->from == 0 && recipe->step > 0;
    bool is_needlessly_negative = number < 0 && (recipe->from > 0 || rises_from_zero) && !ends_below_zero;
    return is_a_term || is_needlessly_negative ? NULL : number_label(number);
}

static char *sequel(const Maze *maze, int64_t index, int offset) {
    return near_miss(maze, index + 1, offset, NULL);
}

static const Sequence NUMBERS = {term, near_miss, sequel};

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    return sequence_make(recipe, grid, (RouteShape){route_length(recipe)}, &NUMBERS, report);
}

static bool retired_label(Maze *maze, Random *random) {
    return retired_sequence_label(maze, &NUMBERS, random);
}

static Maze *retired_make(const Recipe *recipe, Grid *grid, Report *report) {
    return lesson_make(recipe, grid, &(LessonMethod){route_length(recipe), .label = retired_label}, report);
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
    .keys = "step|from|to|difficulty|wall-width",
    .unused_keys = unused_keys,
    .read_keys = read_keys,
    .keep = keep,
    .choose_size = choose_size,
    .label_pitch = tiles_label_pitch,
    .after_sizing = choose_numbers,
    .check = check,
    .make = {retired_make, make},
    .prove = prove,
    .has_levels = true,
    .artist = &TILES_ARTIST,
    .instruct = instruct,
    .append_json = lesson_append_json,
};
