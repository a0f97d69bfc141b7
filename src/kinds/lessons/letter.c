/* Step only on one letter, among others that look like it. The recipe's `from` is the letter. */
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/solver.h"
#include "kinds/lessons/tiles.h"
#include "kinds/rows.h"
#include "puzzle/source.h"

enum { ROUTE_PERCENT = 40, TRIES_A_CELL = 100 };

/* Letters that early readers take for each other. */
static const char *const LOOK_ALIKES[] = {
    "bdpqgh", "mnuwhr", "aeocs",  "iljtf",   "vwyxkz", "EFLTHI", "OQCGDU", "MNWVAZ",
    "PRBDS",  "KXYVJ",  "69805",  "17423",   "ШЩЦИЙП", "БВЬЪЫР", "ЕЁЭЗСО", "ЖКХУЧ",
    "ЛДПМАН", "шщцийп", "бвьъыр", "еёэзсоа", "жкхуч",  "лдпмнт",
};

static void read_keys(const PuzzleSource *source, Recipe *recipe, Report *report) {
    const char *text = source->spec->text;
    if (text && g_utf8_strlen(text, -1) == 1 && is_letter(text))
        recipe->from = (int)g_utf8_get_char(text);
    else
        source_lacks(source, recipe, "text: one letter or digit", report);
}

static void keep(Recipe *recipe, const Recipe *given) {
    recipe->from = given->from;
}

static void check(const Recipe *recipe, Report *report) {
    if (recipe->from <= 0 || !g_unichar_isalnum((gunichar)recipe->from)) /* in a made-up ID */
        report_blame(report, "id", "this lesson has no letter to find");
    lesson_check_size(recipe, report);
}

static gunichar look_alike(gunichar letter, Random *random) {
    for (size_t i = 0; i < G_N_ELEMENTS(LOOK_ALIKES); i++) {
        const char *group = LOOK_ALIKES[i];
        if (!g_utf8_strchr(group, -1, letter))
            continue;
        uint32_t index = random_below(random, (uint32_t)g_utf8_strlen(group, -1));
        return g_utf8_get_char(g_utf8_offset_to_pointer(group, index));
    }
    return letter + random_below(random, 17) - 8; /* its neighbours in Unicode are of its own alphabet */
}

static char *letter_label(gunichar letter) {
    return g_ucs4_to_utf8(&letter, 1, NULL, NULL, NULL);
}

static bool is_same_letter(gunichar one, gunichar other) {
    return g_unichar_tolower(one) == g_unichar_tolower(other);
}

static bool label(Maze *maze, Random *random) {
    gunichar letter = (gunichar)maze->recipe.from;
    for (uint32_t step = 0; step < maze->solution_length; step++)
        maze->labels[maze->solution[step]] = letter_label(letter);

    uint32_t cell = 0;
    for (uint32_t tries = 0; cell < maze->grid->cell_count; tries++) {
        if (!maze->labels[cell]) {
            gunichar other = look_alike(letter, random);
            if (!is_same_letter(other, letter) && g_unichar_isalnum(other))
                maze->labels[cell] = letter_label(other);
        }
        if (tries > TRIES_A_CELL * maze->grid->cell_count)
            return false;
        if (maze->labels[cell])
            cell++;
    }
    return true;
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    LessonMethod method = {lesson_route_share(recipe, ROUTE_PERCENT), .keeps_apart = true, .label = label};
    return lesson_make(recipe, grid, &method, report);
}

static bool is_the_letter(const Recipe *recipe, const char *text, uint32_t index G_GNUC_UNUSED) {
    return is_same_letter(g_utf8_get_char(text), (gunichar)recipe->from);
}

static const char *prove(const Maze *maze) {
    return lesson_prove(maze, &(LessonRule){.may_enter = is_the_letter});
}

const PuzzleKind KIND_LETTER = {
    .label = "letter",
    .description = "a lesson in one letter",
    .chosen_by = "lesson: letter",
    .lesson = 4,
    .keys = "text|wall-width",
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
