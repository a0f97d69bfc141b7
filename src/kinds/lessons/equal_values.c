/* Step only on what has one value: 1/2, 2/4, 0.5 and 50%, or the sums that make 12. */
#include "base/scan.h"
#include "kinds/lessons/equal_forms.h"
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/solver.h"
#include "kinds/lessons/tiles.h"
#include "kinds/rows.h"
#include "kinds/topics/checker.h"
#include "puzzle/source.h"

enum { MOST_TOP = 1000, MOST_BOTTOM = 100, DECIMAL_BOTTOM = 1000000 };

typedef struct {
    int64_t top, bottom;
} Fraction;

static Fraction in_lowest_terms(Fraction fraction) {
    int64_t divisor = fraction.top;
    for (int64_t rest = fraction.bottom; rest;) {
        int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    return (Fraction){fraction.top / divisor, fraction.bottom / divisor};
}

static bool scan_part(const char **text, int64_t *part) {
    return scan_whole(text, part) && *part > 0 && *part <= MOST_LESSON_NUMBER;
}

/* "3/4" or "1 1/2". */
static bool parse_fraction(const char *text, Fraction *value) {
    int64_t whole = 0;
    if (!scan_part(&text, &value->top))
        return false;
    if (!scan_word(&text, "/")) {
        whole = value->top;
        if (!scan_part(&text, &value->top) || !scan_word(&text, "/"))
            return false;
    }
    if (!scan_part(&text, &value->bottom))
        return false;
    value->top += whole * value->bottom;
    return scan_end(&text);
}

/* "12", "3/4", "0.75" or "75%". False unless it is above 0. */
static bool parse_value(const char *text, Fraction *value) {
    if (strchr(text, '/'))
        return parse_fraction(text, value);
    double decimal;
    if (!scan_number(&text, &decimal) || decimal <= 0 || decimal > MOST_LESSON_NUMBER)
        return false;
    *value = (Fraction){llround(decimal * DECIMAL_BOTTOM), DECIMAL_BOTTOM};
    if (scan_word(&text, "%"))
        value->bottom *= 100;
    return value->top > 0 && scan_end(&text);
}

static void read_keys(const PuzzleSource *source, Recipe *recipe, Report *report) {
    const Node *given = source->spec->number;
    if (!given)
        return;
    Fraction value;
    bool is_read = parse_value(given->text, &value);
    if (is_read)
        value = in_lowest_terms(value);
    if (!is_read || value.top > MOST_TOP || value.bottom > MOST_BOTTOM) {
        diagnostic_hint(
            report_error(report, given->place, "\"%.60s\" will not do for lesson: equal-values", given->text),
            "write a whole number from 1 to 1000, or a value such as 3/4, 0.75 or 75%% whose denominator is "
            "at most 100");
        return;
    }
    recipe->number = (int)value.top;
    recipe->denominator = (int)value.bottom;
}

static void keep(Recipe *recipe, const Recipe *given) {
    static const Fraction VALUES[] = {[LEVEL_NONE] = {1, 2}, {10, 1}, {20, 1}, {1, 2}, {3, 4}, {3, 8}};
    recipe->topic_level = (int)board_level(given);
    Fraction value = {MIN(given->number, MOST_TOP), CLAMP(given->denominator, 1, MOST_BOTTOM)};
    value = given->number ? in_lowest_terms(value) : VALUES[recipe->topic_level];
    recipe->number = (int)value.top;
    recipe->denominator = (int)value.bottom;
}

static void choose_size(Recipe *recipe, Room room) {
    board_choose_share_of_size(recipe, room, 70);
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    return stones_make(recipe, grid, recipe->denominator == 1 ? gather_equal_sums : gather_equal_fractions,
                       report);
}

static char *value_text(const Recipe *recipe) {
    if (recipe->denominator == 1)
        return number_label(recipe->number);
    return g_strdup_printf("%d/%d", recipe->number, recipe->denominator);
}

static bool has_the_value(const Recipe *recipe, const char *text, uint32_t index G_GNUC_UNUSED) {
    g_autofree char *value = value_text(recipe);
    return answer_is_right(text, value);
}

static const char *prove(const Maze *maze) {
    return lesson_prove(maze, &(LessonRule){.may_enter = has_the_value});
}

static void instruct(const Maze *maze, Instruction *instruction) {
    lesson_instruct(maze, instruction);
    instruction->text = value_text(&maze->recipe);
}

const PuzzleKind KIND_EQUAL_VALUES = {
    .label = "equal-values",
    .description = "a lesson in equal values",
    .chosen_by = "lesson: equal-values",
    .lesson = 12,
    .keys = "number|difficulty|wall-width",
    .read_keys = read_keys,
    .keep = keep,
    .choose_size = choose_size,
    .label_pitch = tiles_label_pitch,
    .check = lesson_check,
    .make = {NULL, make},
    .prove = prove,
    .has_levels = true,
    .artist = &TILES_ARTIST,
    .instruct = instruct,
    .append_json = lesson_append_json,
};
