/* Follow the alphabet of the book's language, or the teacher's own. */
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/tiles.h"
#include "kinds/lessons/trail.h"
#include "kinds/rows.h"
#include "puzzle/source.h"

/* "ABC", or "A, B, C, CH" where a letter has two characters. */
static Material *alphabet_of(const char *text) {
    Material *material = material_new();
    g_auto(GStrv) letters = g_strsplit_set(text, ", \n", -1);
    if (g_strv_length(letters) == 1) {
        material_add_letters(material, text);
        return material;
    }
    for (char **letter = letters; *letter; letter++)
        if (**letter)
            material_add(material, material->items, *letter);
    return material;
}

static Material *alphabet_of_language(const PuzzleSource *source, int language) {
    g_auto(Report) told_elsewhere = {0};
    g_autoptr(Words) words =
        words_load(choice_name(language_choices, language), source->labels, &told_elsewhere);
    return alphabet_of(words_label(words, "alphabet-letters"));
}

static Material *read_material(const PuzzleSource *source, const Recipe *recipe,
                               Report *report G_GNUC_UNUSED) {
    const char *own = source->spec->text;
    Material *material = own ? alphabet_of(own) : alphabet_of_language(source, source->language);
    if (!source->spec->id)
        return material;
    /* Whoever types an ID need not know the language of its sheet. */
    for (int language = 0; language_choices(language); language++) {
        if (recipe_input(material->hash) == recipe->material_hash)
            break;
        material_free(material);
        material = alphabet_of_language(source, language);
    }
    return material;
}

const PuzzleKind KIND_ALPHABET = {
    .label = "alphabet",
    .description = "a lesson in the alphabet",
    .chosen_by = "lesson: alphabet",
    .lesson = 3,
    .keys = "text|wall-width",
    .read_material = read_material,
    .keep = lesson_keep_nothing,
    .choose_size = trail_choose_size,
    .label_pitch = tiles_label_pitch,
    .check = trail_check,
    .make = {retired_trail_make, trail_make},
    .prove = trail_prove,
    .artist = &TILES_ARTIST,
    .instruct = lesson_instruct,
    .append_json = lesson_append_json,
};
