/* A key has an effect when a row that is in use declares it: the row of a kind of puzzle, an algorithm, a
 * format, or a part of a book or a cut file. This file only gathers those rows. */
#include "export/idle_keys.h"

#include "book/keys.h"
#include "config/keys.h"
#include "export/formats.h"
#include "kinds/table.h"
#include "laser/keys.h"
#include "maze/id.h"
#include "plan/photos.h"
#include "plan/recipes.h"

enum { LEAST_MAZES_TRIED = 64 };

/* One maze of the run. */
typedef struct {
    const Plan *plan;
    const Design *design;
    const Entry *entry;
    int index;
    Recipe recipe;
    Look look;
} Use;

static void add(GArray *readers, bool in_use, const char *name, const char *keys) {
    g_array_append_val(readers, ((KeyReader){in_use, name, keys}));
}

static void gather_kinds(const Use *use, GArray *readers) {
    for (const PuzzleKind *const *kind = KINDS; *kind; kind++)
        add(readers, *kind == use->recipe.kind, (*kind)->chosen_by, (*kind)->keys);
    add(readers, use->plan->roster != NULL, "a roster",
        "roster-encoding|roster-columns|roster-header|roster-footer|same-maze|order");
    add(readers, use->plan->config->rows != NULL, "rows", "roster-encoding");
}

static void gather_algorithms(const Use *use, GArray *readers) {
    bool is_carved = kind_reads(use->recipe.kind, "algorithm");
    for (int i = 0; i < ALGORITHM_COUNT; i++) {
        g_autofree char *name = g_strconcat("algorithm: ", choice_name(algorithm_choices, i), NULL);
        add(readers, is_carved && use->recipe.algorithm == i, g_intern_string(name), ALGORITHMS[i].keys);
    }
}

static bool has_pages(const Config *config) {
    return config_has_pages(config) || config->sets_text;
}

static char *own_wording(const Node *labels, const CaptionSpec *captions) {
    GString *all = g_string_new(captions->heading ? captions->heading->text : "");
    g_string_append(all, captions->instruction ? captions->instruction->text : "");
    for (guint i = 0; i < node_count(labels); i++)
        g_string_append(all, node_value(labels, i)->text);
    return g_string_free(all, FALSE);
}

static void gather_book(const Use *use, GArray *readers) {
    const Config *config = use->plan->config;
    const CaptionSpec *captions = &use->entry->spec->captions;
    g_autofree char *wording = own_wording(config->design.labels, captions);
    bool writes_cover = config->book.cover && files_include(&config->files, OUTPUT_PDF);
    BookUse book = {&use->plan->book, use->design,
                    .has_cover = writes_cover || files_include(&config->files, OUTPUT_PREVIEW),
                    .has_section = captions->section != NULL, .own_wording = wording};
    guint first = readers->len;
    book_key_readers(&book, readers);
    for (guint i = first; i < readers->len && !has_pages(config); i++) {
        KeyReader *reader = &g_array_index(readers, KeyReader, i);
        *reader = (KeyReader){false, "a PDF", reader->keys};
    }
}

static bool is_read(const GArray *readers, const char *key) {
    for (guint i = 0; i < readers->len; i++) {
        const KeyReader *reader = &g_array_index(readers, KeyReader, i);
        if (reader->in_use && key_list_has(reader->keys, key))
            return true;
    }
    return false;
}

static void gather_formats(const Use *use, GArray *readers) {
    const Config *config = use->plan->config;
    bool is_for_laser = use->entry->spec->cut.mode != LASER_NONE;
    bool shows_solutions = false;
    for (Output output = 0; output < OUTPUT_COUNT; output++) {
        const Format *format = FORMATS[output];
        if (!format)
            continue;
        bool is_wanted = files_include(&config->files, output);
        bool shows_cuts = format->cut_keys && (is_for_laser || !format->keys);
        shows_cuts |= output == OUTPUT_PNG && config_solid(config, use->entry->spec).is_wanted;
        add(readers, is_wanted, format->name, shows_cuts ? format->cut_keys : format->keys);
        shows_solutions |= is_wanted && format->shows_solution;
    }
    add(readers, files_include(&config->files, OUTPUT_PREVIEW) || config->sets_text, "a preview", "dpi");
    add(readers, files_include(&config->files, OUTPUT_PAGES), "pages", "dpi|background");
    add(readers, config->book.answers == ANSWERS_NONE && shows_solutions,
        "answers: none on pictures of mazes", "answers");
}

static void gather_cuts(const Use *use, GArray *readers) {
    const Config *config = use->plan->config;
    const LaserSpec *own = &use->entry->spec->cut;
    bool wants_only_figures = config->files.outputs == 0;
    LaserSpec spec = config_cut(config, use->entry->spec);
    CutUse cut = {&spec,
                  &use->look,
                  .has_solid_walls = use->recipe.kind->wall_share > 0,
                  .has_title = own->mode != LASER_NONE && config->book.title,
                  .has_ends = use->recipe.ends != ENDS_NONE,
                  .shows_name = own->titles_vary && strstr(config->book.title, "name}"),
                  .has_strokes = wants_only_figures || files_include(&config->files, OUTPUT_CUT_PDF) ||
                                 (own->mode != LASER_NONE && files_include(&config->files, OUTPUT_SVG)),
                  .has_layers = wants_only_figures || files_include_cut_files(&config->files)};
    laser_key_readers(&cut, readers);
    add(readers, wants_only_figures || (own->mode == LASER_KIT && has_pages(config)), "a kit's PDF", "laser");
}

static void gather_solid(const Use *use, GArray *readers) {
    const EntrySpec *entry = use->entry->spec;
    SolidSpec spec = config_solid(use->plan->config, entry);
    solid_key_readers(&spec, &entry->cut, &use->recipe, &use->look, readers);
    const char *title = spec.is_wanted ? use->plan->config->book.title : NULL;
    add(readers, title != NULL, "a title on an STL", "title-size|title-place");
    add(readers, title != NULL, "any words to print", WORDING_KEYS);
    add(readers, title && strstr(title, "name}"), "one on an STL", "name");
}

static bool size_differs_in(const Use *use, const BookSpec *book) {
    Entry entry = *use->entry;
    entry.frame = frame_of(book, entry.frame.has_scene);
    Recipe recipe = entry_recipe(&entry, use->index);
    return recipe.columns != use->recipe.columns || recipe.rows != use->recipe.rows;
}

/* A size that is left to be chosen suits the page, even where no page is written. */
static void gather_sizing(const Use *use, GArray *readers) {
    const PuzzleSpec *spec = &use->entry->spec->puzzle;
    add(readers, !spec->id && !spec->size.columns, "a size left to be chosen",
        "page|orientation|least-corridor");

    BookSpec one_to_a_page = use->plan->book;
    one_to_a_page.per_page = 1;
    add(readers, size_differs_in(use, &one_to_a_page), "a size that it changes", "per-page");

    BookSpec unfolded = use->plan->book;
    unfolded.booklet = false;
    add(readers, size_differs_in(use, &unfolded), "a size that it changes", "booklet");
}

static void gather_class(const Use *use, GArray *readers) {
    const Plan *plan = use->plan;
    const Config *config = plan->config;
    guint pupils = plan->roster ? plan->roster->pupils->len : 0;
    bool has_several_each = pupils > 1 && plan->maze_count > pupils;
    bool has_sheets_to_order = has_several_each && has_pages(config) && !config->book.booklet;
    add(readers, has_sheets_to_order, "loose sheets, with several mazes for each of several pupils", "order");
    add(readers, has_sheets_to_order && config->roster.order == ORDER_BY_DAY, "order: day", "day");
    add(readers, pupils && use->entry->spec->look.has_quick_key && files_include(&config->files, OUTPUT_PDF),
        "a class's quick key", "day");
}

static bool is_declared(const GArray *readers, const char *key) {
    for (guint i = 0; i < readers->len; i++)
        if (key_list_has(g_array_index(readers, KeyReader, i).keys, key))
            return true;
    return false;
}

/* A key that none of these readers declares shapes the maze itself. */
static bool template_default_is_read(const Use *use, const GArray *readers) {
    for (const Field *key = KEYS; key->name; key++) {
        if (entry_origin(use->entry->spec, key->name) != FROM_TEMPLATE)
            continue;
        if (is_read(readers, key->name) || !is_declared(readers, key->name))
            return true;
    }
    return false;
}

/* What shows the maze, and the few steps before that which read the same keys. */
static void gather_outputs(const Use *use, GArray *readers) {
    gather_book(use, readers);
    gather_formats(use, readers);
    gather_cuts(use, readers);
    gather_solid(use, readers);

    const EntrySpec *spec = use->entry->spec;
    bool is_drawn = is_read(readers, "markers") && (is_read(readers, "wall-color") || spec->cut.marks_ends);
    bool has_labels =
        use->look.markers == MARKERS_LABELS || figure_has_labels(&use->recipe) || spec->look.has_quick_key;
    bool has_lettering =
        is_read(readers, "laser") && laser_sets_text(&spec->cut, use->plan->config->book.title);
    add(readers, (is_drawn && has_labels) || has_lettering, "any words to print", WORDING_KEYS);
    add(readers, spec->puzzle.shape_text != NULL, "shape-text", "font|template");
    add(readers, use->recipe.kind->instruct != NULL, "an instruction", "language|labels");
    add(readers, use->look.photo && is_read(readers, "photo"), "a photo", "least-corridor");
    gather_class(use, readers);
    gather_sizing(use, readers);
    add(readers,
        language_has_formal_wording(choice_name(language_choices, use->plan->config->design.language)),
        "a language that has such a form", "formal");
    add(readers, template_default_is_read(use, readers), "a default that is used", "template");
}

/* The names of the readers that declare a key, each once. */
static GPtrArray *readers_of(const GArray *readers, const char *key) {
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < readers->len; i++) {
        const KeyReader *reader = &g_array_index(readers, KeyReader, i);
        if (key_list_has(reader->keys, key) &&
            !g_ptr_array_find_with_equal_func(names, reader->name, g_str_equal, NULL))
            g_ptr_array_add(names, (void *)reader->name);
    }
    return names;
}

/* NULL if a reader of the key is in use, or if none of these declares it. */
static char *why_unread(const Use *use, void (*gather)(const Use *, GArray *), const char *key) {
    g_autoptr(GArray) readers = g_array_new(FALSE, FALSE, sizeof(KeyReader));
    gather(use, readers);
    g_autoptr(GPtrArray) names = readers_of(readers, key);
    if (names->len == 0 || is_read(readers, key))
        return NULL;

    GString *reason = g_string_new("without ");
    for (guint i = 0; i < names->len; i++) {
        if (i > 0)
            g_string_append(reason, i + 1 < names->len ? ", " : " or ");
        g_string_append(reason, names->pdata[i]);
    }
    return g_string_free(reason, FALSE);
}

static bool writes_uncut_maze(const Config *config) {
    for (Output output = 0; output < OUTPUT_COUNT; output++)
        if (FORMATS[output] && !FORMATS[output]->cut_keys && files_include(&config->files, output))
            return true;
    return has_pages(config);
}

/* A single maze is solved when its caller asks, whatever `answers` says. */
static bool shows_no_solution(const Use *use) {
    const Config *config = use->plan->config;
    const BookSpec *book = &use->plan->book;
    bool has_example = matter_has(book->front_matter, MATTER_HOW_TO_PLAY) ||
                       matter_has(book->back_matter, MATTER_HOW_TO_PLAY);
    return book->answers == ANSWERS_NONE && config_has_pages(config) && !config->sets_text && !has_example &&
           config_cut(config, use->entry->spec).mode == LASER_NONE &&
           !files_include(&config->files, OUTPUT_GIF);
}

/* An entry may set a key back to nothing, which is just what a kind that does not read it needs. */
static bool turns_key_off(const Field *key, const Node *value) {
    const Node *only = value->kind == NODE_LIST && node_count(value) == 1 ? node_item(value, 0) : value;
    return only->text &&
           (!*only->text || (spelled_as(only->text, "none|0") && strcmp(key->name, "ends") != 0));
}

/* Settings that take a key's effect away, whatever would read it. */
static const char *why_overruled(const Use *use, const char *key, bool is_turned_off) {
    const EntrySpec *spec = use->entry->spec;
    const PuzzleKind *kind = use->recipe.kind;
    bool has_both_images = use->look.start_image && use->look.finish_image;
    const Config *config = use->plan->config;
    bool has_still_pictures = has_pages(config) || files_include(&config->files, OUTPUT_SVG) ||
                              files_include(&config->files, OUTPUT_PNG);
    bool shows_letters = has_still_pictures || files_include(&config->files, OUTPUT_JSON);
    const char *obstacle = photo_obstacle(use->entry, &use->recipe, use->index);
    bool has_depth = laser_is_routed(&spec->cut) || config_solid(config, spec).is_wanted;
    bool is_only_kit = spec->cut.mode == LASER_KIT && !has_depth && !writes_uncut_maze(config);
    bool is_only_test_piece = spec->cut.mode == LASER_TEST && !writes_uncut_maze(config);
    const struct {
        bool applies;
        const char *keys, *reason;
    } rows[] = {
        {use->look.style == STYLE_HEATMAP && !has_still_pictures, "style",
         "as heatmap without a PDF, an SVG or a PNG"},
        {obstacle && spec->look.photos, "photo", obstacle},
        {!files_include(&config->files, OUTPUT_PDF) && files_include(&config->files, OUTPUT_PAGES),
         "text-as-outlines|color-profile|flip", "on the pictures of pages"},
        {!files_include(&config->files, OUTPUT_PDF) && has_pages(config) && !config->sets_text, "cover",
         "without pdf in outputs"},
        {config->book.cover_design == COVER_SCENE && !use->plan->entries[0].frame.has_scene, "cover-design",
         "as scene unless the first maze has a theme; the cover is standard"},
        {!shows_letters, "quick-key", "without a page, an SVG, a PNG or JSON"},
        {use->plan->roster != NULL, "stars", "on pupils' sheets, which show none"},
        {use->look.photo != NULL, "wall-width", "on walls that show a photo"},
        {spec->puzzle.id != NULL, ID_KEYS, "on a maze that is rebuilt from its ID"},
        {spec->puzzle.id && !use->recipe.input, "shape|shape-text|picture",
         "on a maze that is rebuilt from its ID"},
        {kind->has_levels && use->recipe.revision == 0, "difficulty", "on this lesson without edition: 2"},
        {kind->unused_keys && !is_turned_off &&
             !((use->plan->roster || config->rows) && strcmp(key, "roster-encoding") == 0),
         kind->unused_keys ? kind->unused_keys(&use->recipe) : NULL, "with the puzzle's other settings"},
        {kind->has_own_size, "size|forks", "on a road along letters"},
        {use->recipe.ends == ENDS_NONE, "markers|start-image|finish-image|solution-color", "with ends: none"},
        {shows_no_solution(use), "solution-color", "with answers: none"},
        {use->look.markers == MARKERS_LABELS && has_both_images, "markers",
         "where start-image and finish-image stand in place of the labels"},
        {(spec->cut.mode == LASER_LINES || spec->cut.mode == LASER_PASSAGES) && !has_depth, "wall-width",
         "on a cut file of bare lines"},
        {is_only_kit && spec->cut.has_ball_holes, "finish-image", "where ball-holes puts a hole at the goal"},
        {laser_is_routed(&spec->cut), "operation|frame|kerf", "with a router's bit"},
        {is_only_test_piece, CARVING_KEYS "|size|grid|picture|style|width|cell-size", "on a test piece"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        if (rows[i].applies && key_list_has(rows[i].keys, key))
            return rows[i].reason;
    return NULL;
}

/* For a key of the ordinary maze, it is more use to name the kind that lacks it than all that have it. */
static char *why_unread_by_kind(const Use *use, const Field *key, const Node *value) {
    const PuzzleKind *kind = use->recipe.kind;
    if (!kind_reads(kind_of(&DEFAULT_RECIPE), key->name))
        return why_unread(use, gather_kinds, key->name);
    if (kind_reads(kind, key->name) || turns_key_off(key, value))
        return NULL;
    return g_strconcat("on ", kind->description, NULL);
}

static char *why_idle(const Use *use, const Field *key, const Node *value) {
    char *reason = g_strdup(why_overruled(use, key->name, turns_key_off(key, value)));
    if (!reason)
        reason = why_unread_by_kind(use, key, value);
    if (!reason)
        reason = why_unread(use, gather_algorithms, key->name);
    if (!reason)
        reason = why_unread(use, gather_outputs, key->name);
    return reason;
}

/* Why the key has no effect on any of the entry's mazes, or NULL. */
static char *why_idle_in_entry(Use use, const Field *key, const Node *value) {
    g_autofree char *first_reason = NULL;
    int tried = MAX(LEAST_MAZES_TRIED, 2 * entry_longest_list(use.entry));
    for (use.index = 0; use.index < MIN(entry_count(use.entry), tried); use.index++) {
        /* Those from same-mazes-as owe nothing to the keys that an ID holds. */
        use.recipe = key_list_has(ID_KEYS, key->name) ? entry_fresh_recipe(use.entry, use.index)
                                                      : entry_recipe(use.entry, use.index);
        use.look = entry_look(use.entry, use.index);
        g_autofree char *reason = why_idle(&use, key, value);
        if (!reason)
            return NULL;
        if (!first_reason)
            first_reason = g_steal_pointer(&reason);
    }
    return g_steal_pointer(&first_reason);
}

static void warn(const Field *key, const Node *value, const char *reason, Report *report) {
    /* Even then, `laser` may decide a maze's size and ends, and the manifest has its cuts' measures. */
    const char *loss = strcmp(key->name, "laser") == 0 ? "draws no cuts" : "has no effect";
    /* Whatever files are written, a photo or a theme decides a size, and the manifest has a quick key's
     * codes. */
    if (spelled_as(key->name, "photo|theme|quick-key"))
        loss = "is not shown";
    diagnostic_locate(report_warning(report, key->name, "%s %s %s", key->name, loss, reason), value->place);
}

/* A value that several entries share is idle only if it is so in all of them. */
static void warn_of_key(const Plan *plan, const Design *design, const Field *key, Report *report) {
    g_autoptr(GHashTable) reasons = g_hash_table_new_full(NULL, NULL, NULL, g_free); /* NULL for one in use */
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    for (const Entry *entry = plan->entries; entry < plan->entries + plan->entry_count; entry++) {
        const Node *value = entry->spec->values[key - KEYS];
        bool is_new = value && !g_hash_table_contains(reasons, value);
        if (is_new)
            g_ptr_array_add(values, (void *)value);
        if (is_new || g_hash_table_lookup(reasons, value))
            g_hash_table_insert(reasons, (void *)value,
                                why_idle_in_entry((Use){plan, design, entry}, key, value));
    }
    for (guint i = 0; i < values->len; i++) {
        const char *reason = g_hash_table_lookup(reasons, values->pdata[i]);
        if (reason) {
            warn(key, values->pdata[i], reason, report);
            return;
        }
    }
}

void warn_of_idle_keys(const Plan *plan, const Design *design, Report *report) {
    for (const Field *key = KEYS; key->name; key++)
        warn_of_key(plan, design, key, report);
}
