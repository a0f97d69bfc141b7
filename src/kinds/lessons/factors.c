/* Step only on the factors of a number. */
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/solver.h"
#include "kinds/lessons/stones.h"
#include "kinds/lessons/tiles.h"
#include "kinds/rows.h"
#include "puzzle/source.h"

enum { LEAST_NUMBER = 4, MOST_NUMBER = 10000 };

static void read_keys(const PuzzleSource *source, Recipe *recipe, Report *report) {
    const Node *given = source->spec->number;
    int64_t number;
    if (!given)
        return;
    if (label_as_number(given->text, &number) && number >= LEAST_NUMBER && number <= MOST_NUMBER)
        recipe->number = (int)number;
    else
        report_error(report, given->place,
                     "lesson: factors needs a whole number from 4 to 10000, and not \"%.60s\"", given->text);
}

static void keep(Recipe *recipe, const Recipe *given) {
    static const int NUMBERS[] = {[LEVEL_NONE] = 24, 12, 24, 36, 60, 144};
    recipe->topic_level = (int)board_level(given);
    recipe->number =
        given->number ? CLAMP(given->number, LEAST_NUMBER, MOST_NUMBER) : NUMBERS[recipe->topic_level];
}

/* The decoys are beside a factor or a multiple of one; and twice the number, for those who mix up the two
 * words. */
static void gather(const Recipe *recipe, Stones *stones, Random *random G_GNUC_UNUSED) {
    int number = recipe->number;
    for (int factor = 1; factor <= number; factor++) {
        if (number % factor)
            continue;
        stones_add(stones->members, number_label(factor), 1);
        const int misses[] = {factor - 1, factor + 1, factor + 2, 2 * factor, 3 * factor};
        for (size_t i = 0; i < G_N_ELEMENTS(misses); i++)
            if (misses[i] > 0 && misses[i] < number && number % misses[i])
                stones_add(stones->others, number_label(misses[i]), 1);
    }
    stones_add(stones->others, number_label(2 * (int64_t)number), 1);
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    return stones_make(recipe, grid, gather, report);
}

static bool is_a_factor(const Recipe *recipe, const char *text, uint32_t index G_GNUC_UNUSED) {
    int64_t factor;
    return label_as_number(text, &factor) && factor > 0 && recipe->number / factor * factor == recipe->number;
}

static const char *prove(const Maze *maze) {
    return lesson_prove(maze, &(LessonRule){.may_enter = is_a_factor});
}

static void instruct(const Maze *maze, Instruction *instruction) {
    lesson_instruct(maze, instruction);
    instruction->text = number_label(maze->recipe.number);
}

const PuzzleKind KIND_FACTORS = {
    .label = "factors",
    .description = "a lesson in factors",
    .chosen_by = "lesson: factors",
    .lesson = 9,
    .keys = "number|difficulty|wall-width",
    .read_keys = read_keys,
    .keep = keep,
    .choose_size = board_choose_size,
    .label_pitch = tiles_label_pitch,
    .check = lesson_check,
    .make = {NULL, make},
    .prove = prove,
    .has_levels = true,
    .artist = &TILES_ARTIST,
    .instruct = instruct,
    .append_json = lesson_append_json,
};
