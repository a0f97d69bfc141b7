/* Step only on one letter, among others that look like it. The recipe's `from` is the letter; a digraph, or a
 * letter in both its cases, is its material. */
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/look_alikes.h"
#include "kinds/lessons/retired.h"
#include "kinds/lessons/solver.h"
#include "kinds/lessons/stones.h"
#include "kinds/lessons/tiles.h"
#include "kinds/rows.h"
#include "puzzle/source.h"

enum { LONGEST_FORM = 4, MOST_FORMS = 2, DECOYS_DRAWN = 40 };

#define WANTED "text: one letter or digit; both its cases, as Bb; or a digraph, as sh or \"Sh sh\""

static bool are_same_letters(const char *one, const char *other) {
    g_autofree char *one_lower = g_utf8_strdown(one, -1);
    g_autofree char *other_lower = g_utf8_strdown(other, -1);
    return strcmp(one_lower, other_lower) == 0;
}

static bool is_a_form(const char *text) {
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (!is_letter(at) && !g_unichar_ismark(g_utf8_get_char(at)))
            return false;
    return is_letter(text) && g_utf8_strlen(text, -1) <= LONGEST_FORM;
}

/* "Bb" is two cases, where "bb" and "Sh" are digraphs. */
static bool is_pair_of_cases(const char *text) {
    if (g_utf8_strlen(text, -1) != 2)
        return false;
    gunichar first = g_utf8_get_char(text);
    gunichar second = g_utf8_get_char(g_utf8_next_char(text));
    return first != second && g_unichar_tolower(first) == g_unichar_tolower(second);
}

/* The ways in which the text says that the letter is written; NULL if it is not such a text. */
static Material *forms_in(const char *text) {
    Material *forms = material_new();
    g_autofree char *composed = g_utf8_normalize(text ? text : "", -1, G_NORMALIZE_NFC);
    g_auto(GStrv) words = g_strsplit_set(composed, ", /", -1);
    if (is_pair_of_cases(composed))
        material_add_letters(forms, composed);
    else
        for (char **word = words; *word; word++)
            if (**word)
                material_add(forms, forms->items, *word);

    bool is_sound = forms->items->len >= 1 && forms->items->len <= MOST_FORMS;
    for (guint i = 0; i < forms->items->len && is_sound; i++)
        is_sound = is_a_form(material_item(forms, i)) &&
                   are_same_letters(material_item(forms, i), material_item(forms, 0));
    if (!is_sound)
        g_clear_pointer(&forms, material_free);
    return forms;
}

static bool is_one_character(const char *text) {
    return text && g_utf8_strlen(text, -1) == 1 && is_letter(text);
}

static void read_keys(const PuzzleSource *source, Recipe *recipe, Report *report G_GNUC_UNUSED) {
    recipe->from = is_one_character(source->spec->text) ? (int)g_utf8_get_char(source->spec->text) : 0;
}

static Material *read_material(const PuzzleSource *source, const Recipe *recipe, Report *report) {
    if (recipe->from)
        return NULL;
    Material *forms = forms_in(source->spec->text);
    if (!forms)
        source_lacks(source, recipe, WANTED, report);
    return forms;
}

static void keep(Recipe *recipe, const Recipe *given) {
    recipe->from = given->from;
    if (given->from)
        recipe->material_hash = 0;
    else
        recipe->revision = 1; /* the first has only single letters */
    if (recipe->revision > 0)
        recipe->topic_level = (int)board_level(given);
}

static void check(const Recipe *recipe, Report *report) {
    bool has_letter = recipe->from > 0 && g_unichar_isalnum((gunichar)recipe->from);
    if (!has_letter && !recipe->material) /* in a made-up ID */
        report_blame(report, "id", "this lesson has no letter to find");
    lesson_check_size(recipe, report);
}

static char *form_of(const Recipe *recipe, guint index) {
    if (recipe->material)
        return g_strdup(material_item(recipe->material, index % recipe->material->items->len));
    return g_ucs4_to_utf8(&(gunichar){(gunichar)recipe->from}, 1, NULL, NULL, NULL);
}

/* A digraph may also have its letters the wrong way round, or be another that ends in h. NULL for no letter.
 */
static char *near_miss(const char *form, Random *random) {
    glong length;
    g_autofree gunichar *letters = g_utf8_to_ucs4_fast(form, -1, &length);
    uint32_t place = random_below(random, (uint32_t)length);
    gunichar letter = letters[place];
    bool may_swap = place > 0 && g_unichar_islower(letters[place - 1]) && g_unichar_islower(letter);
    if (may_swap && random_chance(random, 25)) {
        letters[place] = letters[place - 1];
        letters[place - 1] = letter;
    } else if (place == 0 && length > 1 && letters[1] == 'h' && letter < 128) {
        gunichar other = (gunichar) "cstwp"[random_below(random, 5)];
        letters[place] = g_unichar_isupper(letter) ? g_unichar_toupper(other) : other;
    } else {
        letters[place] = look_alike(letter, random);
    }
    return g_unichar_isalnum(letters[place]) ? g_ucs4_to_utf8(letters, length, NULL, NULL, NULL) : NULL;
}

static void gather(const Recipe *recipe, Stones *stones, Random *random) {
    for (guint i = 0; i < DECOYS_DRAWN; i++) {
        char *form = form_of(recipe, i);
        g_autofree char *other = near_miss(form, random);
        if (other && !are_same_letters(other, form))
            stones_add(stones->others, g_steal_pointer(&other), 1);
        stones_add(stones->members, form, 1);
    }
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    return stones_make(recipe, grid, gather, report);
}

static bool is_the_letter(const Recipe *recipe, const char *text, uint32_t index G_GNUC_UNUSED) {
    if (!recipe->material)
        return g_unichar_tolower(g_utf8_get_char(text)) == g_unichar_tolower((gunichar)recipe->from);
    g_autofree char *found = g_utf8_casefold(text, -1);
    g_autofree char *wanted = g_utf8_casefold(material_item(recipe->material, 0), -1);
    return strcmp(found, wanted) == 0;
}

static const char *prove(const Maze *maze) {
    return lesson_prove(maze, &(LessonRule){.may_enter = is_the_letter});
}

static void instruct(const Maze *maze, Instruction *instruction) {
    const Material *forms = maze->recipe.material;
    lesson_instruct(maze, instruction);
    if (!forms || forms->items->len < MOST_FORMS)
        return;
    instruction->pattern = "{letter-cases-rule}";
    instruction->values.text[VALUE_FROM] = material_item(forms, 0);
    instruction->values.text[VALUE_TO] = material_item(forms, 1);
}

const PuzzleKind KIND_LETTER = {
    .label = "letter",
    .description = "a lesson in one letter",
    .chosen_by = "lesson: letter",
    .lesson = 4,
    .keys = "text|difficulty|wall-width",
    .unused_keys = board_unused_keys,
    .read_keys = read_keys,
    .read_material = read_material,
    .keep = keep,
    .choose_size = board_choose_size,
    .label_pitch = tiles_label_pitch,
    .check = check,
    .make = {retired_letter_make, make},
    .prove = prove,
    .has_levels = true,
    .artist = &TILES_ARTIST,
    .instruct = instruct,
    .append_json = lesson_append_json,
};
