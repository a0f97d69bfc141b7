/* Step only on prime numbers. */
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/number_sets.h"
#include "kinds/lessons/solver.h"
#include "kinds/lessons/tiles.h"
#include "kinds/rows.h"

static void keep(Recipe *recipe, const Recipe *given) {
    static const Range RANGES[] = {[LEVEL_NONE] = {1, 50}, {1, 20}, {1, 30}, {1, 50}, {1, 100}, {50, 200}};
    number_set_keep(recipe, given, RANGES);
}

/* An odd number such as 1, 21 or 51 looks prime; an even one does not, and nor does one that ends in 5. */
static NumberClass classify(int number) {
    if (number < 2)
        return number == 1 ? NUMBER_IS_NEAR_MISS : NUMBER_IS_PLAIN_MISS;
    for (int factor = 2; factor * factor <= number; factor++)
        if (number % factor == 0)
            return factor == 2 || (number > 25 && number % 5 == 0) ? NUMBER_IS_PLAIN_MISS
                                                                   : NUMBER_IS_NEAR_MISS;
    return NUMBER_IS_MEMBER;
}

static void gather(const Recipe *recipe, Stones *stones, Random *random) {
    number_set_gather(recipe, classify, stones, random);
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    return stones_make(recipe, grid, gather, report);
}

/* By the definition: it has just two factors. */
static bool is_prime(const Recipe *recipe G_GNUC_UNUSED, const char *text, uint32_t index G_GNUC_UNUSED) {
    int64_t number;
    if (!label_as_number(text, &number))
        return false;
    int factors = 0;
    for (int64_t lesser = 1; lesser <= number / lesser; lesser++)
        if (number % lesser == 0)
            factors += lesser == number / lesser ? 1 : 2;
    return factors == 2;
}

static const char *prove(const Maze *maze) {
    return lesson_prove(maze, &(LessonRule){.may_enter = is_prime});
}

const PuzzleKind KIND_PRIMES = {
    .label = "primes",
    .description = "a lesson in primes",
    .chosen_by = "lesson: primes",
    .lesson = 8,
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
