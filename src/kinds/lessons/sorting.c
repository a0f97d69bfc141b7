/* Step only on the teacher's words or pictures, among those of another list. */
#include "kinds/lessons/label_pictures.h"
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/solver.h"
#include "kinds/lessons/stones.h"
#include "kinds/lessons/tiles.h"
#include "kinds/rows.h"

static void add_list(const PuzzleSource *source, const Node *list, Material *material, GPtrArray *labels,
                     Report *report) {
    for (guint i = 0; i < node_count(list); i++) {
        const Node *item = node_item(list, i);
        if (!*item->text) {
            report_error(report, item->place, "this item is empty");
            continue;
        }
        material_add(material, labels, item->text);
        label_load_picture(source, material, labels->pdata[labels->len - 1], item->place, report);
    }
}

static void check_lists_differ(const Material *material, const Node *decoys, Report *report) {
    for (guint i = 0; i < material->decoys->len; i++)
        if (g_ptr_array_find_with_equal_func(material->items, material->decoys->pdata[i], g_str_equal, NULL))
            report_error(report, node_item(decoys, i)->place,
                         "\"%.60s\" is one of the words, and cannot be a decoy too",
                         node_item(decoys, i)->text);
}

static Material *read_material(const PuzzleSource *source, const Recipe *recipe, Report *report) {
    const PuzzleSpec *spec = source->spec;
    if (node_count(spec->words) < 2 || node_count(spec->decoys) < 2) {
        source_lacks(source, recipe, "words to step on and decoys to keep off: two or more of each", report);
        return NULL;
    }
    Material *material = material_new();
    add_list(source, spec->words, material, material->items, report);
    add_list(source, spec->decoys, material, material->decoys, report);
    if (!report_failed(report))
        check_lists_differ(material, spec->decoys, report);
    if (spec->text && *spec->text)
        material->group = g_strdup(spec->text);
    return material;
}

static void keep(Recipe *recipe, const Recipe *given) {
    recipe->topic_level = (int)board_level(given);
}

static void choose_size(Recipe *recipe, Room room) {
    board_choose_share_of_size(recipe, room, 70);
}

static void gather(const Recipe *recipe, Stones *stones, Random *random G_GNUC_UNUSED) {
    const Material *material = recipe->material;
    for (guint i = 0; i < material->items->len; i++)
        stones_add(stones->members, g_strdup(material_item(material, i)), 1);
    for (guint i = 0; i < material->decoys->len; i++)
        stones_add(stones->others, g_strdup(material->decoys->pdata[i]), 1);
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    return stones_make(recipe, grid, gather, report);
}

static bool is_in_the_list(const Recipe *recipe, const char *text, uint32_t index G_GNUC_UNUSED) {
    return g_ptr_array_find_with_equal_func(recipe->material->items, text, g_str_equal, NULL);
}

static const char *prove(const Maze *maze) {
    return lesson_prove(maze, &(LessonRule){.may_enter = is_in_the_list});
}

static void instruct(const Maze *maze, Instruction *instruction) {
    lesson_instruct(maze, instruction);
    instruction->text = g_strdup(maze->recipe.material->group);
    if (!instruction->text)
        instruction->pattern = "{sorting-unnamed-rule}";
}

const PuzzleKind KIND_SORTING = {
    .label = "sorting",
    .description = "a lesson in sorting",
    .chosen_by = "lesson: sorting",
    .lesson = 13,
    .keys = "words|decoys|text|difficulty|wall-width",
    .read_material = read_material,
    .keep = keep,
    .choose_size = choose_size,
    .label_needs = &(const LabelNeeds){.pitch = 2.6, .least_cells = 16},
    .label_pitch = tiles_label_pitch,
    .check = lesson_check,
    .make = {NULL, make},
    .prove = prove,
    .has_levels = true,
    .artist = &TILES_ARTIST,
    .instruct = instruct,
    .append_json = lesson_append_json,
};
