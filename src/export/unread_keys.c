#include "export/unread_keys.h"

#include "book/keys.h"
#include "config/keys.h"
#include "export/formats.h"
#include "kinds/table.h"
#include "laser/keys.h"
#include "plan/recipes.h"

static void add(GArray *readers, bool in_use, const char *name, const char *keys) {
    g_array_append_val(readers, ((KeyReader){in_use, name, keys}));
}

static void gather_kinds(const KeyUse *use, GArray *readers) {
    for (const PuzzleKind *const *kind = KINDS; *kind; kind++)
        add(readers, *kind == use->recipe.kind, (*kind)->chosen_by, (*kind)->keys);
    add(readers, use->plan->roster != NULL, "a roster",
        "roster-encoding|roster-columns|roster-header|roster-footer|same-maze|order");
    add(readers, use->plan->config->rows != NULL, "rows", "roster-encoding");
}

static void gather_algorithms(const KeyUse *use, GArray *readers) {
    bool is_carved = kind_reads(use->recipe.kind, "algorithm");
    for (int i = 0; i < ALGORITHM_COUNT; i++) {
        g_autofree char *name = g_strconcat("algorithm: ", choice_name(algorithm_choices, i), NULL);
        add(readers, is_carved && use->recipe.algorithm == i, g_intern_string(name), ALGORITHMS[i].keys);
    }
}

static char *own_wording(const Node *labels, const CaptionSpec *captions) {
    GString *all = g_string_new(captions->heading ? captions->heading->text : "");
    g_string_append(all, captions->instruction ? captions->instruction->text : "");
    for (guint i = 0; i < node_count(labels); i++)
        g_string_append(all, node_value(labels, i)->text);
    return g_string_free(all, FALSE);
}

static void gather_book(const KeyUse *use, GArray *readers) {
    const Config *config = use->plan->config;
    const CaptionSpec *captions = &use->entry->spec->captions;
    g_autofree char *wording = own_wording(config->design.labels, captions);
    bool writes_cover = config->book.cover && files_include(&config->files, OUTPUT_PDF);
    BookUse book = {&use->plan->book, use->design,
                    .has_cover = writes_cover || files_include(&config->files, OUTPUT_PREVIEW),
                    .has_section = captions->section != NULL, .own_wording = wording};
    guint first = readers->len;
    book_key_readers(&book, readers);
    for (guint i = first; i < readers->len && !sets_pages(config); i++) {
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

static void gather_formats(const KeyUse *use, GArray *readers) {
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

static void gather_cuts(const KeyUse *use, GArray *readers) {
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
    add(readers, wants_only_figures || (own->mode == LASER_KIT && sets_pages(config)), "a kit's PDF",
        "laser");
}

static void gather_solid(const KeyUse *use, GArray *readers) {
    const EntrySpec *entry = use->entry->spec;
    SolidSpec spec = config_solid(use->plan->config, entry);
    solid_key_readers(&spec, &entry->cut, &use->recipe, &use->look, readers);
    const char *title = spec.is_wanted ? use->plan->config->book.title : NULL;
    add(readers, title != NULL, "a title on an STL", "title-size|title-place");
    add(readers, title != NULL, "any words to print", WORDING_KEYS);
    add(readers, title && strstr(title, "name}"), "one on an STL", "name");
}

static bool size_differs_in(const KeyUse *use, const BookSpec *book) {
    Entry entry = *use->entry;
    entry.frame = frame_of(book, entry.frame.has_scene);
    Recipe recipe = entry_recipe(&entry, use->index);
    return recipe.columns != use->recipe.columns || recipe.rows != use->recipe.rows;
}

/* A size that is left to be chosen suits the page, even where no page is written. */
static void gather_sizing(const KeyUse *use, GArray *readers) {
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

static void gather_class(const KeyUse *use, GArray *readers) {
    const Plan *plan = use->plan;
    const Config *config = plan->config;
    guint pupils = plan->roster ? plan->roster->pupils->len : 0;
    bool has_several_each = pupils > 1 && plan->maze_count > pupils;
    bool has_sheets_to_order = has_several_each && sets_pages(config) && !config->book.booklet;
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
static bool template_default_is_read(const KeyUse *use, const GArray *readers) {
    for (const Field *key = KEYS; key->name; key++) {
        if (entry_origin(use->entry->spec, key->name) != FROM_TEMPLATE)
            continue;
        if (is_read(readers, key->name) || !is_declared(readers, key->name))
            return true;
    }
    return false;
}

/* What shows the maze, and the few steps before that which read the same keys. */
static void gather_outputs(const KeyUse *use, GArray *readers) {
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
static char *why_unread_among(const KeyUse *use, void (*gather)(const KeyUse *, GArray *), const char *key) {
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

/* For a key of the ordinary maze, it is more use to name the kind that lacks it than all that have it. */
static char *why_unread_by_kind(const KeyUse *use, const char *key, bool is_turned_off) {
    const PuzzleKind *kind = use->recipe.kind;
    if (!kind_reads(kind_of(&DEFAULT_RECIPE), key))
        return why_unread_among(use, gather_kinds, key);
    if (kind_reads(kind, key) || is_turned_off)
        return NULL;
    return g_strconcat("on ", kind->description, NULL);
}

char *why_unread(const KeyUse *use, const char *key, bool is_turned_off) {
    char *reason = why_unread_by_kind(use, key, is_turned_off);
    if (!reason)
        reason = why_unread_among(use, gather_algorithms, key);
    if (!reason)
        reason = why_unread_among(use, gather_outputs, key);
    return reason;
}
