/* Step only on odd numbers, or only on even ones. */
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/number_sets.h"
#include "kinds/lessons/solver.h"
#include "kinds/lessons/tiles.h"
#include "kinds/rows.h"

static void keep(Recipe *recipe, const Recipe *given) {
    static const Range RANGES[] = {
        [LEVEL_NONE] = {1, 100}, {1, 10}, {1, 20}, {10, 100}, {100, 999}, {1000, 9999}};
    number_set_keep(recipe, given, RANGES);
}

/* The usual mistake is to go by the first digit. */
static NumberClass classify(int number, int remainder) {
    if (number % 2 == remainder)
        return NUMBER_IS_MEMBER;
    while (number >= 10)
        number /= 10;
    return number % 2 == remainder ? NUMBER_IS_NEAR_MISS : NUMBER_IS_PLAIN_MISS;
}

static NumberClass classify_for_odd(int number) {
    return classify(number, 1);
}

static NumberClass classify_for_even(int number) {
    return classify(number, 0);
}

static void gather(const Recipe *recipe, Stones *stones, Random *random) {
    number_set_gather(recipe, recipe->kind == &KIND_ODD ? classify_for_odd : classify_for_even, stones,
                      random);
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    return stones_make(recipe, grid, gather, report);
}

static bool has_right_last_digit(const Recipe *recipe, const char *text, uint32_t index G_GNUC_UNUSED) {
    return *text && strchr(recipe->kind == &KIND_ODD ? "13579" : "02468", text[strlen(text) - 1]);
}

static const char *prove(const Maze *maze) {
    return lesson_prove(maze, &(LessonRule){.may_enter = has_right_last_digit});
}

const PuzzleKind KIND_ODD = {
    .label = "odd",
    .description = "a lesson in odd numbers",
    .chosen_by = "lesson: odd",
    .lesson = 10,
    .keys = NUMBER_SET_KEYS,
    .read_keys = number_set_read_keys,
    .keep = keep,
    .choose_size = board_choose_size,
    .label_pitch = tiles_label_pitch,
    .check = number_set_check,
    .make = {NULL, make},
    .prove = prove,
    .has_levels = true,
    .artist = &TILES_ARTIST,
    .instruct = lesson_instruct,
    .append_json = lesson_append_json,
};

const PuzzleKind KIND_EVEN = {
    .label = "even",
    .description = "a lesson in even numbers",
    .chosen_by = "lesson: even",
    .lesson = 11,
    .keys = NUMBER_SET_KEYS,
    .read_keys = number_set_read_keys,
    .keep = keep,
    .choose_size = board_choose_size,
    .label_pitch = tiles_label_pitch,
    .check = number_set_check,
    .make = {NULL, make},
    .prove = prove,
    .has_levels = true,
    .artist = &TILES_ARTIST,
    .instruct = lesson_instruct,
    .append_json = lesson_append_json,
};
