#include "plan/inputs.h"

#include "base/cancel.h"
#include "base/field.h"
#include "base/files.h"
#include "image/bodies.h"
#include "image/clip_art.h"
#include "image/cropping.h"
#include "image/folders.h"
#include "image/library.h"
#include "image/line_art.h"
#include "image/pictures.h"
#include "image/silhouettes.h"

/* The tables hold NULL for what could not be loaded. */
struct Inputs {
    const Host *host;
    Fonts *fonts;
    Host host_without_fonts;
    Fonts *font_files; /* those that are named, and no others */
    GHashTable *shapes, *built_in_shapes, *pictures;
    GHashTable *cropped, *clip_art, *line_art, *photos; /* by the picture that each is made from */
    GHashTable *bodies;                                 /* by Shape */
    bool uses_library;
    GPtrArray *materials, *lists;
};

static void free_shape(void *shape) {
    shape_free(shape);
}

static void free_drawing(void *drawing) {
    drawing_free(drawing);
}

static void free_photo(void *photo) {
    photo_free(photo);
}

Inputs *inputs_new(const Host *host, Fonts *fonts) {
    Inputs *inputs = g_new(Inputs, 1);
    *inputs = (Inputs){
        .host = host,
        .fonts = fonts,
        .host_without_fonts = {.context = host->context, .read_file = host->read_file},
        .shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_shape),
        .built_in_shapes = g_hash_table_new_full(NULL, NULL, NULL, free_shape),
        .pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_drawing),
        .bodies = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .cropped = g_hash_table_new_full(NULL, NULL, NULL, free_drawing),
        .clip_art = g_hash_table_new_full(NULL, NULL, NULL, free_drawing),
        .line_art = g_hash_table_new_full(NULL, NULL, NULL, free_drawing),
        .photos = g_hash_table_new_full(NULL, NULL, NULL, free_photo),
        .materials = g_ptr_array_new_with_free_func(material_free),
        .lists = g_ptr_array_new_with_free_func(g_free),
    };
    inputs->font_files = fonts_new(&inputs->host_without_fonts);
    return inputs;
}

void inputs_free(Inputs *inputs) {
    g_hash_table_unref(inputs->shapes);
    g_hash_table_unref(inputs->built_in_shapes);
    g_hash_table_unref(inputs->bodies);
    g_hash_table_unref(inputs->cropped);
    g_hash_table_unref(inputs->clip_art);
    g_hash_table_unref(inputs->line_art);
    g_hash_table_unref(inputs->photos);
    g_hash_table_unref(inputs->pictures);
    fonts_free(inputs->font_files);
    g_ptr_array_unref(inputs->materials);
    g_ptr_array_unref(inputs->lists);
    g_free(inputs);
}

/* One name means different files in configs and lists that lie in different folders. */
static char *lookup_name(const Node *name) {
    return names_a_file(name) ? file_resolve(name->text, name->place) : g_strdup(name->text);
}

const Shape *inputs_built_in_shape(Inputs *inputs, int number) {
    if (!g_hash_table_contains(inputs->built_in_shapes, GINT_TO_POINTER(number)))
        g_hash_table_insert(inputs->built_in_shapes, GINT_TO_POINTER(number), shape_built_in(number));
    return g_hash_table_lookup(inputs->built_in_shapes, GINT_TO_POINTER(number));
}

static Shape *load_body(Inputs *inputs, const Node *name, Report *report) {
    const Drawing *picture = inputs_character(inputs, name, report);
    if (!picture)
        return NULL;
    Body body;
    Shape *shape = body_find(picture, &body);
    if (shape)
        g_hash_table_insert(inputs->bodies, shape, g_memdup2(&body, sizeof body));
    else
        diagnostic_hint(
            report_error(report, name->place, "\"%.60s\" has no part broad enough for a maze", name->text),
            "use a plumper picture, or leave out \"inside\" to fill its silhouette");
    return shape;
}

/* The name of the picture in "inside NAME", or NULL. A file may itself be called "inside out.svg". */
static char *name_after_inside(const Inputs *inputs, const Node *name) {
    if (!g_str_has_prefix(name->text, INSIDE))
        return NULL;
    g_autofree char *path = file_resolve(name->text, name->place);
    bool is_file = names_a_file(name) && file_probe(inputs->host, path) == PATH_IS_FILE;
    return is_file ? NULL : name->text + strlen(INSIDE);
}

static Shape *load_own_shape(Inputs *inputs, const Edition *edition, const Node *name, Report *report) {
    char *picture = name_after_inside(inputs, name);
    if (picture)
        return load_body(inputs, &(Node){.place = name->place, .text = picture}, report);
    bool is_of_library = !names_a_file(name);
    inputs->uses_library |= is_of_library;
    return silhouette_of_file(inputs->host, inputs->fonts, name, edition->finds_figures || is_of_library,
                              report);
}

const Shape *inputs_shape(Inputs *inputs, const Edition *edition, const Node *name, Report *report) {
    int index = choice_find(shape_choices, name->text);
    if (index >= 0)
        return inputs_built_in_shape(inputs, FIRST_BUILT_IN_SHAPE + index);
    g_autofree char *file = lookup_name(name);
    g_autofree char *lookup = g_strdup_printf("%d %s", edition->number, file);
    if (!g_hash_table_contains(inputs->shapes, lookup))
        g_hash_table_insert(inputs->shapes, g_strdup(lookup), load_own_shape(inputs, edition, name, report));
    return g_hash_table_lookup(inputs->shapes, lookup);
}

/* NULL unless `font` is a file that has all the letters. */
static Shape *shape_in_font_file(const Inputs *inputs, const char *words, const Node *font) {
    g_auto(Report) faults = {0};
    g_autoptr(Shape) shape = silhouette_of_text(inputs->font_files, words, font->place, font, &faults);
    return report_count(&faults) == 0 ? g_steal_pointer(&shape) : NULL;
}

const Shape *inputs_shape_of_text(Inputs *inputs, const Edition *edition, const char *words, Place place,
                                  const Node *font, Report *report) {
    g_autofree char *lookup = g_strdup_printf("%d text %s", edition->number, words);
    if (g_hash_table_contains(inputs->shapes, lookup))
        return g_hash_table_lookup(inputs->shapes, lookup);
    Shape *shape = font && edition->uses_font_files ? shape_in_font_file(inputs, words, font) : NULL;
    if (!shape)
        shape = silhouette_of_text(inputs->fonts, words, place, font, report);
    g_hash_table_insert(inputs->shapes, g_steal_pointer(&lookup), shape);
    return shape;
}

const Drawing *inputs_picture(Inputs *inputs, const Node *name, Report *report) {
    if (!name || spelled_as(name->text, "none"))
        return NULL;
    inputs->uses_library |= names_a_library_picture(name);
    g_autofree char *lookup = lookup_name(name);
    if (!g_hash_table_contains(inputs->pictures, lookup))
        g_hash_table_insert(inputs->pictures, g_strdup(lookup),
                            picture_load(inputs->host, inputs->fonts, name, report));
    return g_hash_table_lookup(inputs->pictures, lookup);
}

const Drawing *inputs_character(Inputs *inputs, const Node *name, Report *report) {
    const Drawing *picture = inputs_picture(inputs, name, report);
    if (picture && !g_hash_table_contains(inputs->clip_art, picture)) {
        g_autoptr(Drawing) cropped = drawing_cropped_to_ink(picture);
        g_hash_table_insert(inputs->clip_art, (void *)picture, clip_art_new(cropped));
    }
    return g_hash_table_lookup(inputs->clip_art, picture);
}

const Drawing *inputs_line_art(Inputs *inputs, const Node *name, Report *report) {
    const Drawing *picture = inputs_picture(inputs, name, report);
    if (picture && !g_hash_table_contains(inputs->line_art, picture)) {
        g_autoptr(Drawing) lines = line_art_of(picture);
        double scale = INCH / fmax(picture->size.width, picture->size.height);
        g_hash_table_insert(inputs->line_art, (void *)picture, line_art_at(lines, scale, 1));
    }
    return g_hash_table_lookup(inputs->line_art, picture);
}

const Drawing *inputs_clip_art(Inputs *inputs, const Node *name, Report *report) {
    if (name && names_a_library_picture(name))
        return inputs_character(inputs, name, report);
    const Drawing *picture = inputs_picture(inputs, name, report);
    if (!picture || !names_a_file(name))
        return picture;
    if (!g_hash_table_contains(inputs->cropped, picture))
        g_hash_table_insert(inputs->cropped, (void *)picture, drawing_cropped_to_ink(picture));
    return g_hash_table_lookup(inputs->cropped, picture);
}

const Node *inputs_open_folders(const Inputs *inputs, const Node *list, guint most, Report *report) {
    return folders_opened(inputs->host, list, most, report);
}

const Photo *inputs_photo(Inputs *inputs, const Node *name, Report *report) {
    const Drawing *picture = inputs_picture(inputs, name, report);
    if (picture && !g_hash_table_contains(inputs->photos, picture)) {
        Photo *photo = photo_new(picture);
        g_hash_table_insert(inputs->photos, (void *)picture, photo);
        if (!photo && !cancelled())
            diagnostic_hint(report_error(report, name->place, "\"%s\" is all one tone", name->text),
                            "a photo needs light and dark parts");
    }
    return g_hash_table_lookup(inputs->photos, picture);
}

void *inputs_new_list(Inputs *inputs, int count) {
    void **list = g_new0(void *, count);
    if (list)
        g_ptr_array_add(inputs->lists, list);
    return list;
}

void inputs_keep_material(Inputs *inputs, Material *material) {
    g_ptr_array_add(inputs->materials, material);
}

GHashTable *inputs_bodies(const Inputs *inputs) {
    return inputs->bodies;
}

const char *inputs_library_credit(const Inputs *inputs) {
    return inputs->uses_library ? LIBRARY_CREDIT : NULL;
}
