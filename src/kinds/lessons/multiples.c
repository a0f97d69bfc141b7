/* Step only on the multiples of a number. */
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/solver.h"
#include "kinds/lessons/tiles.h"
#include "kinds/rows.h"
#include "puzzle/source.h"

enum { TIMES_TABLE = 12, ROUTE_PERCENT = 40 };

static void read_keys(const PuzzleSource *source, Recipe *recipe, Report *report G_GNUC_UNUSED) {
    if (!source->spec->has_step)
        recipe->step = 2;
}

static void keep(Recipe *recipe, const Recipe *given) {
    recipe->step = given->step;
}

static void check(const Recipe *recipe, Report *report) {
    if (!lesson_check_size(recipe, report) || recipe->step >= 2)
        return;
    const char *fault = recipe->step == 1 ? "every number is a multiple of 1, so there could be no decoys"
                                          : "multiples need a step of 2 or more";
    diagnostic_hint(report_blame(report, "step", "%s", fault), "set step to 2 or more");
}

/* Just beside a multiple, or halfway between two. */
static int64_t near_multiple(int64_t step, Random *random) {
    const int64_t misses[] = {1, -1, 2, -2, step / 2, 10};
    for (;;) {
        int64_t multiple = step * (1 + random_below(random, TIMES_TABLE));
        int64_t number = multiple + misses[random_below(random, G_N_ELEMENTS(misses))];
        if (number > 0 && number % step)
            return number;
    }
}

static bool label(Maze *maze, Random *random) {
    uint32_t times[TIMES_TABLE];
    for (uint32_t i = 0; i < TIMES_TABLE; i++)
        times[i] = i + 1;
    for (uint32_t step = 0; step < maze->solution_length; step++) {
        if (step % TIMES_TABLE == 0) /* so that the whole table comes up before any of it is repeated */
            random_shuffle(random, times, TIMES_TABLE);
        maze->labels[maze->solution[step]] =
            number_label((int64_t)maze->recipe.step * times[step % TIMES_TABLE]);
    }
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (!maze->labels[cell])
            maze->labels[cell] = number_label(near_multiple(maze->recipe.step, random));
    return true;
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    LessonMethod method = {lesson_route_share(recipe, ROUTE_PERCENT), .keeps_apart = true, .label = label};
    return lesson_make(recipe, grid, &method, report);
}

static bool is_a_multiple(const Recipe *recipe, const char *text, uint32_t index G_GNUC_UNUSED) {
    int64_t number;
    return label_as_number(text, &number) && number % recipe->step == 0;
}

static const char *prove(const Maze *maze) {
    return lesson_prove(maze, &(LessonRule){.may_enter = is_a_multiple});
}

const PuzzleKind KIND_MULTIPLES = {
    .label = "multiples",
    .description = "a lesson in multiples",
    .chosen_by = "lesson: multiples",
    .lesson = 1,
    .keys = "step|wall-width",
    .read_keys = read_keys,
    .keep = keep,
    .choose_size = lesson_choose_usual_size,
    .check = check,
    .make = {make},
    .prove = prove,
    .artist = &TILES_ARTIST,
    .instruct = lesson_instruct,
    .append_json = lesson_append_json,
};
