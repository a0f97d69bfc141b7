/* Step only on the multiples of a number. */
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/retired.h"
#include "kinds/lessons/solver.h"
#include "kinds/lessons/stones.h"
#include "kinds/lessons/tiles.h"
#include "kinds/rows.h"

static void choose_step(Recipe *recipe, const PuzzleSpec *spec) {
    static const int STEPS[] = {[LEVEL_NONE] = 2, 2, 5, 4, 7, 9};
    if (!spec->has_step)
        recipe->step = STEPS[recipe->topic_level];
}

static void keep(Recipe *recipe, const Recipe *given) {
    recipe->step = given->step;
    if (recipe->revision > 0)
        recipe->topic_level = (int)board_level(given);
}

static void check(const Recipe *recipe, Report *report) {
    if (!lesson_check_size(recipe, report) || recipe->step >= 2)
        return;
    const char *fault = recipe->step == 1 ? "every number is a multiple of 1, so there could be no decoys"
                                          : "multiples need a step of 2 or more";
    diagnostic_hint(report_blame(report, "step", "%s", fault), "set step to 2 or more");
}

/* The decoys are just beside a multiple, halfway between two, or have the last digit of one. */
static void gather(const Recipe *recipe, Stones *stones, Random *random G_GNUC_UNUSED) {
    static const int MOST_TIMES[] = {[LEVEL_NONE] = 12, 10, 10, 12, 15, 25};
    int64_t step = recipe->step;
    const int64_t misses[] = {1, -1, 2, -2, step / 2, 10};
    for (int times = 1; times <= MOST_TIMES[recipe->topic_level]; times++) {
        stones_add(stones->members, number_label(times * step), 1);
        for (size_t i = 0; i < G_N_ELEMENTS(misses); i++) {
            int64_t number = times * step + misses[i];
            if (number > 0 && number % step && number < MOST_TIMES[recipe->topic_level] * step)
                stones_add(stones->others, number_label(number), 1);
        }
    }
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    return stones_make(recipe, grid, gather, report);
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
    .keys = "step|difficulty|wall-width",
    .unused_keys = board_unused_keys,
    .keep = keep,
    .choose_size = board_choose_size,
    .label_pitch = tiles_label_pitch,
    .after_sizing = choose_step,
    .check = check,
    .make = {retired_multiples_make, make},
    .prove = prove,
    .has_levels = true,
    .artist = &TILES_ARTIST,
    .instruct = lesson_instruct,
    .append_json = lesson_append_json,
};
