#include "plan/loading.h"

#include "kinds/table.h"
#include "plan/folding.h"
#include "plan/preschool.h"

Loader loader_new(const Host *host, const Config *config, Inputs *inputs, const Pupil *pupil,
                  Report *report) {
    Loader loader = {inputs, .font = config->design.font, .report = report};
    loader.source = (PuzzleSource){
        .host = host,
        .encoding = config->roster.encoding,
        .language = config->design.language,
        .labels = config->design.labels,
        .pupil = pupil,
        .roster_failed = config->roster.file && !pupil,
        .load_picture = inputs_clip_art,
        .inputs = inputs,
    };
    return loader;
}

/* NULL for no name, or `none`. */
static const Shape *load_shape(const Loader *loader, Entry *entry, const Node *name) {
    if (!name || spelled_as(name->text, "none"))
        return NULL;
    const Shape *shape = inputs_shape(loader->inputs, loader->edition, name, loader->report);
    if (!shape)
        entry->faulty = true;
    return shape;
}

static const Shape *shape_of_words(const Loader *loader, const char *words) {
    Place place = loader->source.spec->shape_text->place;
    return inputs_shape_of_text(loader->inputs, loader->edition, words, place, loader->font, loader->report);
}

static const Shape *load_shape_text(const Loader *loader, const Entry *entry) {
    g_autofree char *words =
        source_fill_name(&loader->source, loader->source.spec->shape_text, loader->report);
    if (!words)
        return NULL;
    if (!entry_shapes_a_name(entry))
        return shape_of_words(loader, words);
    g_autofree char *folded = name_folded_to_fit(words, frame_proportion(entry->frame));
    return shape_of_words(loader, folded);
}

static void load_silhouettes(const Loader *loader, Entry *entry) {
    const PuzzleSpec *spec = loader->source.spec;
    bool has_shape = false;
    entry->shape_count = (int)node_count(spec->shapes);
    entry->shapes = inputs_new_list(loader->inputs, MAX(1, entry->shape_count));
    for (int i = 0; i < entry->shape_count; i++) {
        entry->shapes[i] = load_shape(loader, entry, node_item(spec->shapes, (guint)i));
        has_shape |= entry->shapes[i] != NULL;
    }
    bool has_text = spec_has_shape_text(spec);
    if (has_text) {
        entry->shapes[0] = load_shape_text(loader, entry);
        entry->shape_count = 1;
        entry->faulty |= !entry->shapes[0];
    }
    entry->picture = load_shape(loader, entry, spec->picture);

    if ((has_shape && has_text) || (entry->picture && (has_shape || has_text))) {
        const Node *second = entry->picture ? spec->picture : spec->shape_text;
        diagnostic_hint(report_error(loader->report, second->place,
                                     "a maze has only one of shape, shape-text and picture"),
                        "set shape or picture to none, or shape-text to \"\"");
        entry->faulty = true;
    }
}

static bool is_own(const Shape *shape) {
    return shape && shape->number == SHAPE_OWN;
}

static bool is_made_from(const Recipe *recipe, const Shape *shape) {
    return is_own(shape) && recipe_input(shape->hash) == recipe->input;
}

/* Whoever rebuilds a pupil's maze types the name whole, so each way of folding it is tried. */
static const Shape *find_folded_name(const Loader *loader, const Recipe *recipe) {
    for (int letters = SHORTEST_FOLD; letters <= LONGEST_FOLD; letters++) {
        g_autofree char *folded = name_folded(loader->source.spec->shape_text->text, letters);
        const Shape *shape = shape_of_words(loader, folded);
        if (is_made_from(recipe, shape))
            return shape;
    }
    return NULL;
}

static void report_missing_silhouette(const Loader *loader, const Entry *entry) {
    const PuzzleSpec *spec = loader->source.spec;
    const char *keys = entry->recipe.shape ? "shape or shape-text" : "picture";
    bool has_another = is_own(entry->picture);
    for (int i = 0; i < entry->shape_count; i++)
        has_another |= is_own(entry->shapes[i]);
    if (has_another)
        diagnostic_hint(report_error(loader->report, spec->id->place,
                                     "this %s is not the one that the maze was made from", keys),
                        "give the same file, or the same text in the same font");
    else
        diagnostic_hint(
            report_error(loader->report, spec->id->place,
                         "this maze was made from a picture or a text of your own, and needs it again"),
            "give it as %s", keys);
}

/* The one among the entry's silhouettes that the ID's hash asks for, or NULL. */
static const Shape *find_own_silhouette(const Loader *loader, const Entry *entry) {
    const Recipe *recipe = &entry->recipe;
    if (is_made_from(recipe, entry->picture))
        return entry->picture;
    for (int i = 0; i < entry->shape_count; i++)
        if (is_made_from(recipe, entry->shapes[i]))
            return entry->shapes[i];
    bool has_text = spec_has_shape_text(loader->source.spec) && !entry->faulty;
    return has_text ? find_folded_name(loader, recipe) : NULL;
}

/* Changes the entry only if this edition's way of reading gives the silhouette that its ID asks for. */
static bool load_as_in_edition(const Loader *loader, const Edition *edition, Entry *entry, Report *said) {
    Loader trial = *loader;
    trial.edition = edition;
    trial.report = said;
    Entry loaded = *entry;
    load_silhouettes(&trial, &loaded);
    loaded.recipe.silhouette = find_own_silhouette(&trial, &loaded);
    if (loaded.recipe.silhouette)
        *entry = loaded;
    return loaded.recipe.silhouette != NULL;
}

/* An ID does not say which edition read its picture or its text, so each is tried. */
static void load_own_silhouette(const Loader *loader, Entry *entry) {
    g_auto(Report) said = {0};
    bool is_found = load_as_in_edition(loader, loader->edition, entry, &said);
    for (int number = 1; !is_found && edition_numbered(number); number++) {
        g_auto(Report) said_in_other = {0};
        if (load_as_in_edition(loader, edition_numbered(number), entry, &said_in_other)) {
            report_merge(loader->report, &said_in_other);
            return;
        }
    }
    report_merge(loader->report, &said);
    if (is_found)
        return;
    load_silhouettes(loader, entry);
    if (!entry->faulty)
        report_missing_silhouette(loader, entry);
    entry->faulty = true;
}

static void load_id(const Loader *loader, Entry *entry) {
    const Node *id = loader->source.spec->id;
    Recipe recipe;
    if (!recipe_of_id(id->text, id->place, &recipe, loader->report)) {
        entry->faulty = true;
        return;
    }
    entry->recipe = recipe;
    int number = recipe_silhouette_number(&recipe);
    if (number == SHAPE_OWN) {
        load_own_silhouette(loader, entry);
        return;
    }
    load_silhouettes(loader, entry);
    if (number != SHAPE_NONE)
        entry->recipe.silhouette = inputs_built_in_shape(loader->inputs, number);
}

static void read_material(const Loader *loader, Recipe *recipe, Report *report) {
    const PuzzleSource *source = &loader->source;
    Material *material = recipe->kind->read_material(source, recipe, report);
    inputs_keep_material(loader->inputs, material);
    recipe->material = material;
    if (!material || report_failed(report))
        return;
    if (!source->spec->id)
        recipe->material_hash = recipe_input(material->hash);
    else if (recipe->material_hash != recipe_input(material->hash))
        source_lacks(source, recipe, "the very text, words or questions that this maze was made from",
                     report);
}

/* Has the entry's kind read its own keys. */
static bool read_kind(const Loader *loader, Recipe *recipe) {
    const PuzzleKind *kind = recipe->kind;
    g_auto(Report) faults = {0};
    if (kind->read_keys && !loader->source.spec->id)
        kind->read_keys(&loader->source, recipe, &faults);
    if (kind->read_material && !report_failed(&faults))
        read_material(loader, recipe, &faults);
    /* Material may be made of the pupil's name, which is missing if the roster could not be read. */
    bool is_read = !report_failed(&faults) && !(kind->read_material && loader->source.roster_failed);
    report_merge(loader->report, &faults);
    return is_read;
}

/* Each lesson of a list takes from the entry the keys that are its own. */
static bool read_lessons(const Loader *loader, Entry *entry) {
    const Cycle *lessons = &loader->source.spec->lessons;
    entry->lesson_recipes = g_array_new(FALSE, TRUE, sizeof(Recipe));
    bool are_read = true;
    for (int i = 0; i < lessons->count; i++) {
        guint lesson = lessons->items[i];
        g_array_set_size(entry->lesson_recipes, MAX(entry->lesson_recipes->len, lesson + 1));
        Recipe *recipe = &g_array_index(entry->lesson_recipes, Recipe, lesson);
        if (recipe->kind) /* it came earlier in the list too */
            continue;
        *recipe = entry->recipe;
        recipe->lesson = (int)lesson;
        recipe->kind = kind_of(recipe);
        are_read &= read_kind(loader, recipe);
    }
    return are_read;
}

void entry_load_puzzle(const Loader *given, Entry *entry, const Entry *classmate) {
    Loader loader = *given;
    loader.edition = edition_of_revision(entry->recipe.revision);
    const PuzzleSpec *spec = loader.source.spec;
    if (spec->id && !entry->faulty)
        load_id(&loader, entry);
    else
        load_silhouettes(&loader, entry);
    if (entry->faulty)
        return;
    bool has_placeholders = spec->text && strchr(spec->text, '{');
    if (classmate && !spec->id && !has_placeholders && !entry_shapes_a_name(entry)) {
        entry->recipe = classmate->recipe;
        entry->lesson_recipes = classmate->lesson_recipes ? g_array_ref(classmate->lesson_recipes) : NULL;
        entry->faulty = classmate->faulty;
    } else if (spec->lessons.count > 1 && !spec->id) {
        entry->faulty = !read_lessons(&loader, entry);
    } else {
        entry->faulty = !read_kind(&loader, &entry->recipe);
    }
}

static const Drawing **load_images(Inputs *inputs, const Entry *entry, RunningKey running, const Node *names,
                                   Report *report) {
    int length = (int)node_count(names);
    int count = MIN(length, entry_count(entry));
    const Drawing **images = inputs_new_list(inputs, count);
    for (int index = 0; index < count; index++) {
        int turn = entry_turn(entry, running, index, length);
        const Node *name = node_item(names, (guint)turn);
        images[index] =
            entry->theme ? inputs_character(inputs, name, report) : inputs_clip_art(inputs, name, report);
    }
    return images;
}

static const Photo **load_photos(Inputs *inputs, const Entry *entry, const Node *names, Report *report) {
    int length = (int)node_count(names);
    int count = MIN(length, entry_count(entry));
    const Photo **photos = inputs_new_list(inputs, count);
    for (int index = 0; index < count; index++) {
        int turn = entry_turn(entry, RUN_PHOTOS, index, length);
        photos[index] = inputs_photo(inputs, node_item(names, (guint)turn), report);
    }
    return photos;
}

void entry_load_images(Inputs *inputs, Entry *entry, Report *report) {
    const LookSpec *look = &entry->spec->look;
    entry->start_images = load_images(inputs, entry, RUN_START_IMAGES, look->start_images, report);
    entry->finish_images = load_images(inputs, entry, RUN_FINISH_IMAGES, look->finish_images, report);
    entry->photos = load_photos(inputs, entry, look->photos, report);
    entry->track_images = load_track_images(inputs, entry, report);
}
