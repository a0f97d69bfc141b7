/* Follow the teacher's words in order. */
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/tiles.h"
#include "kinds/lessons/trail.h"
#include "kinds/rows.h"
#include "puzzle/source.h"

static Material *read_material(const PuzzleSource *source, const Recipe *recipe, Report *report) {
    const PuzzleSpec *spec = source->spec;
    if (node_count(spec->words) < 2) {
        source_lacks(source, recipe, "words: two or more, with commas between", report);
        return NULL;
    }
    Material *material = material_new();
    for (guint i = 0; i < node_count(spec->words); i++)
        material_add(material, material->items, node_item(spec->words, i)->text);
    for (guint i = 0; i < node_count(spec->decoys); i++) {
        const Node *decoy = node_item(spec->decoys, i);
        material_add(material, material->decoys, decoy->text);
        if (g_ptr_array_find_with_equal_func(material->items, material->decoys->pdata[i], g_str_equal, NULL))
            report_error(report, decoy->place, "\"%.60s\" is one of the words, and cannot be a decoy too",
                         decoy->text);
    }
    return material;
}

static void instruct(const Maze *maze, Instruction *instruction) {
    const Material *material = maze->recipe.material;
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < material->items->len; i++)
        g_string_append_printf(list, "%s%s", i ? ", " : "", material_item(material, i));
    lesson_instruct(maze, instruction);
    instruction->text = g_string_free(list, FALSE);
    if (maze->recipe.revision > 0) /* the list is the answer, so it is only there for the user's own words */
        instruction->pattern = "{word-order-rule}";
}

const PuzzleKind KIND_WORDS = {
    .label = "words",
    .description = "a trail of words",
    .chosen_by = "lesson: words",
    .lesson = 5,
    .keys = "words|decoys|wall-width",
    .read_material = read_material,
    .keep = lesson_keep_nothing,
    .choose_size = trail_choose_size,
    .label_pitch = tiles_label_pitch,
    .check = trail_check,
    .make = {retired_trail_make, trail_make},
    .prove = trail_prove,
    .artist = &TILES_ARTIST,
    .instruct = instruct,
    .append_json = lesson_append_json,
};
