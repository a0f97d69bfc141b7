#include "config/inputs.h"

#include "config/folding.h"
#include "config/lessons.h"
#include "config/matter.h"
#include "config/recipes.h"
#include "image/pictures.h"
#include "image/silhouettes.h"
#include "maze/id.h"

/* Each table holds NULL for what could not be loaded, so that its fault is told once. */
struct Inputs {
    const Host *host;
    Fonts *fonts;
    GHashTable *shapes, *built_in_shapes, *pictures;
    GArray *matter[2];
    GHashTable *lessons; /* the first entry to have read each set of a lesson's keys */
    GPtrArray *materials;
};

static void free_shape(void *shape) {
    shape_free(shape);
}

static void free_drawing(void *drawing) {
    drawing_free(drawing);
}

Inputs *inputs_new(const Host *host, Fonts *fonts) {
    Inputs *inputs = g_new(Inputs, 1);
    *inputs = (Inputs){
        host,
        fonts,
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_shape),
        g_hash_table_new_full(NULL, NULL, NULL, free_shape),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_drawing),
        .lessons = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
        .materials = g_ptr_array_new_with_free_func(material_free)};
    return inputs;
}

void inputs_free(Inputs *inputs) {
    g_hash_table_unref(inputs->shapes);
    g_hash_table_unref(inputs->built_in_shapes);
    g_hash_table_unref(inputs->pictures);
    g_hash_table_unref(inputs->lessons);
    g_ptr_array_unref(inputs->materials);
    g_array_unref(inputs->matter[0]);
    g_array_unref(inputs->matter[1]);
    g_free(inputs);
}

/* A path means something else in another file. */
static char *key_of(const Node *name) {
    return g_strdup_printf("%p %s", (const void *)name->place.source, name->text);
}

static const Shape *built_in_shape(Inputs *inputs, int number) {
    if (!g_hash_table_contains(inputs->built_in_shapes, GINT_TO_POINTER(number)))
        g_hash_table_insert(inputs->built_in_shapes, GINT_TO_POINTER(number), shape_built_in(number));
    return g_hash_table_lookup(inputs->built_in_shapes, GINT_TO_POINTER(number));
}

static const Shape *shape_named(Inputs *inputs, Settings *entry, const Node *name, Report *report) {
    int index = choice_find(shape_choices, name->text);
    if (index >= 0 || spelled_as(name->text, "none"))
        return index >= 0 ? built_in_shape(inputs, FIRST_BUILT_IN_SHAPE + index) : NULL;
    g_autofree char *key = key_of(name);
    if (!g_hash_table_contains(inputs->shapes, key)) {
        bool is_file = strpbrk(name->text, "./\\");
        if (!is_file)
            choice_read(shape_choices, "shape", name, report);
        g_hash_table_insert(inputs->shapes, g_strdup(key),
                            is_file ? silhouette_of_file(inputs->host, name, report) : NULL);
    }
    const Shape *shape = g_hash_table_lookup(inputs->shapes, key);
    entry->faulty |= !shape;
    return shape;
}

static const Shape *shape_of_words(Inputs *inputs, Settings *entry, const char *words, Report *report) {
    g_autofree char *key = g_strconcat("text ", words, NULL);
    if (!g_hash_table_contains(inputs->shapes, key))
        g_hash_table_insert(
            inputs->shapes, g_strdup(key),
            silhouette_of_text(inputs->fonts, words, entry->shape_text->place, entry->font, report));
    const Shape *shape = g_hash_table_lookup(inputs->shapes, key);
    entry->faulty |= !shape;
    return shape;
}

static const Shape *shape_of_pattern(Inputs *inputs, Settings *entry, Report *report) {
    g_autofree char *words = settings_fill_name(entry, entry->shape_text, report);
    g_autofree char *folded =
        words && settings_shapes_a_name(entry) ? name_folded_to_fit(words, settings_proportion(entry)) : NULL;
    return words ? shape_of_words(inputs, entry, folded ? folded : words, report) : NULL;
}

const Drawing *inputs_picture(Inputs *inputs, const Node *name, Report *report) {
    if (!name || spelled_as(name->text, "none"))
        return NULL;
    g_autofree char *key = key_of(name);
    if (!g_hash_table_contains(inputs->pictures, key))
        g_hash_table_insert(inputs->pictures, g_strdup(key), picture_load(inputs->host, name, report));
    return g_hash_table_lookup(inputs->pictures, key);
}

static void load_shapes(Inputs *inputs, Settings *entry, Report *report) {
    const Node *list = entry->shape_names;
    bool has_shape = false;
    entry->shape_count = (int)node_count(list);
    for (int i = 0; i < entry->shape_count; i++)
        has_shape |=
            (entry->shapes[i] = shape_named(inputs, entry, node_item(list, (guint)i), report)) != NULL;
    bool has_text = entry->shape_text && *entry->shape_text->text;
    if (has_text) {
        entry->shapes[0] = shape_of_pattern(inputs, entry, report);
        entry->shape_count = 1;
    }
    entry->picture = entry->picture_name ? shape_named(inputs, entry, entry->picture_name, report) : NULL;
    if (has_shape + has_text + (entry->picture != NULL) > 1) {
        const Node *second = entry->picture ? entry->picture_name : entry->shape_text;
        diagnostic_hint(
            report_error(report, second->place, "a maze has only one of shape, shape-text and picture"),
            "set shape or picture to none, or shape-text to \"\"");
        entry->faulty = true;
    }
}

/* Whoever rebuilds a pupil's maze types the name whole. */
static const Shape *shape_of_folded_name(Inputs *inputs, Settings *entry, Report *report) {
    for (int letters = SHORTEST_FOLD; letters <= LONGEST_FOLD; letters++) {
        g_autofree char *folded = name_folded(entry->shape_text->text, letters);
        const Shape *shape = shape_of_words(inputs, entry, folded, report);
        if (shape && recipe_input(shape->hash) == entry->recipe.input)
            return shape;
    }
    return NULL;
}

/* The one among the entry's shapes that the ID's hash asks for. */
static const Shape *own_shape(Inputs *inputs, Settings *entry, Report *report) {
    bool any = false;
    for (int i = -1; i < entry->shape_count; i++) {
        const Shape *shape = i < 0 ? entry->picture : entry->shapes[i];
        any |= shape && shape->number == SHAPE_OWN;
        if (shape && shape->number == SHAPE_OWN && recipe_input(shape->hash) == entry->recipe.input)
            return shape;
    }
    const Shape *name = any && entry->shape_text && *entry->shape_text->text
                            ? shape_of_folded_name(inputs, entry, report)
                            : NULL;
    if (name)
        return name;
    const char *keys = entry->recipe.picture ? "picture" : "shape or shape-text";
    if (any)
        diagnostic_hint(report_error(report, entry->id->place,
                                     "this %s is not the one that the maze was made from", keys),
                        "give the same file, or the same text in the same font");
    else
        diagnostic_hint(
            report_error(report, entry->id->place,
                         "this maze was made from a picture or a text of your own, and needs it again"),
            "give it as %s", keys);
    return NULL;
}

static bool load_id(Inputs *inputs, Settings *entry, Report *report) {
    Recipe *recipe = &entry->recipe;
    entry->count = 1;
    if (!id_read(entry->id->text, entry->id->place, recipe, report))
        return false;
    int number = recipe->shape ? recipe->shape : recipe->picture;
    if (number)
        recipe->silhouette =
            number == SHAPE_OWN ? own_shape(inputs, entry, report) : built_in_shape(inputs, number);
    return !number || recipe->silhouette;
}

/* A roster repeats an entry for each pupil, and its questions need be read only once. */
static void load_lesson(Inputs *inputs, Settings *entry, Report *report) {
    g_autoptr(GBytes) keys = g_bytes_new(entry->given, sizeof entry->given);
    bool is_personal = entry->recipe.lesson == LESSON_MESSAGE && entry->text && strchr(entry->text, '{');
    const Settings *twin = is_personal ? NULL : g_hash_table_lookup(inputs->lessons, keys);
    if (twin) {
        entry->recipe = twin->recipe;
        entry->faulty |= twin->faulty;
    } else {
        g_ptr_array_add(inputs->materials, entry->id ? lesson_read_again(inputs->host, entry, report)
                                                     : lesson_read(inputs->host, entry, report));
        g_hash_table_insert(inputs->lessons, g_steal_pointer(&keys), entry);
    }
}

void inputs_load(Inputs *inputs, Settings *entry, Report *report) {
    load_shapes(inputs, entry, report);
    if (entry->id && !entry->faulty)
        entry->faulty = !load_id(inputs, entry, report);
    if (entry->recipe.lesson && !entry->faulty)
        load_lesson(inputs, entry, report);
    for (int end = 0; end < 2; end++)
        for (guint i = 0; i < MIN(node_count(entry->image_names[end]), (guint)entry->count); i++)
            entry->images[end][i] = inputs_picture(inputs, node_item(entry->image_names[end], i), report);
}

void inputs_load_book(Inputs *inputs, Settings *top, Report *report) {
    top->book.front_matter = inputs->matter[0] = matter_read(top->front_matter, inputs, report);
    top->book.back_matter = inputs->matter[1] = matter_read(top->back_matter, inputs, report);
    top->book.cover_art = inputs_picture(inputs, top->cover_art, report);
    top->book.back_art = inputs_picture(inputs, top->back_art, report);
}
