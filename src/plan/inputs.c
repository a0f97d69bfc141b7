#include "plan/inputs.h"

#include "base/field.h"
#include "image/pictures.h"
#include "image/silhouettes.h"

/* The tables hold NULL for what could not be loaded. */
struct Inputs {
    const Host *host;
    Fonts *fonts;
    GHashTable *shapes, *built_in_shapes, *pictures;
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
        .host = host,
        .fonts = fonts,
        .shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_shape),
        .built_in_shapes = g_hash_table_new_full(NULL, NULL, NULL, free_shape),
        .pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_drawing),
        .materials = g_ptr_array_new_with_free_func(material_free),
    };
    return inputs;
}

void inputs_free(Inputs *inputs) {
    g_hash_table_unref(inputs->shapes);
    g_hash_table_unref(inputs->built_in_shapes);
    g_hash_table_unref(inputs->pictures);
    g_ptr_array_unref(inputs->materials);
    g_free(inputs);
}

/* A path means something else in another file. */
static char *lookup_name(const Node *name) {
    return g_strdup_printf("%p %s", (const void *)name->place.source, name->text);
}

const Shape *inputs_built_in_shape(Inputs *inputs, int number) {
    if (!g_hash_table_contains(inputs->built_in_shapes, GINT_TO_POINTER(number)))
        g_hash_table_insert(inputs->built_in_shapes, GINT_TO_POINTER(number), shape_built_in(number));
    return g_hash_table_lookup(inputs->built_in_shapes, GINT_TO_POINTER(number));
}

static Shape *load_own_shape(const Inputs *inputs, const Node *name, Report *report) {
    if (strpbrk(name->text, "./\\"))
        return silhouette_of_file(inputs->host, name, report);
    choice_read(shape_choices, "shape", name, report);
    return NULL;
}

const Shape *inputs_shape(Inputs *inputs, const Node *name, Report *report) {
    int index = choice_find(shape_choices, name->text);
    if (index >= 0)
        return inputs_built_in_shape(inputs, FIRST_BUILT_IN_SHAPE + index);
    g_autofree char *lookup = lookup_name(name);
    if (!g_hash_table_contains(inputs->shapes, lookup))
        g_hash_table_insert(inputs->shapes, g_strdup(lookup), load_own_shape(inputs, name, report));
    return g_hash_table_lookup(inputs->shapes, lookup);
}

const Shape *inputs_shape_of_text(Inputs *inputs, const char *words, Place place, const Node *font,
                                  Report *report) {
    g_autofree char *lookup = g_strconcat("text ", words, NULL);
    if (!g_hash_table_contains(inputs->shapes, lookup))
        g_hash_table_insert(inputs->shapes, g_strdup(lookup),
                            silhouette_of_text(inputs->fonts, words, place, font, report));
    return g_hash_table_lookup(inputs->shapes, lookup);
}

const Drawing *inputs_picture(Inputs *inputs, const Node *name, Report *report) {
    if (!name || spelled_as(name->text, "none"))
        return NULL;
    g_autofree char *lookup = lookup_name(name);
    if (!g_hash_table_contains(inputs->pictures, lookup))
        g_hash_table_insert(inputs->pictures, g_strdup(lookup), picture_load(inputs->host, name, report));
    return g_hash_table_lookup(inputs->pictures, lookup);
}

void inputs_keep_material(Inputs *inputs, Material *material) {
    g_ptr_array_add(inputs->materials, material);
}
