#include "config/relevance.h"

#include "config/keys.h"

/* What a rule is asked about: an entry, and one of its recipes. */
typedef struct {
    const Config *config;
    const Design *design;
    const Settings *top, *entry;
    Recipe recipe;
    int index;
} Use;

static bool is_a_maze(const Use *use) {
    return use->entry->laser.mode != LASER_TEST;
}

static bool hunts(const Use *use) {
    return use->recipe.algorithm == HUNT_AND_KILL;
}

static bool is_carved(const Use *use) {
    return !use->recipe.picture;
}

static bool is_eller(const Use *use) {
    return use->recipe.algorithm == ELLER;
}

static bool grows_a_tree(const Use *use) {
    return use->recipe.algorithm == GROWING_TREE;
}

static bool is_block(const Use *use) {
    return use->recipe.grid == GRID_BLOCK;
}

static bool has_thin_walls(const Use *use) {
    return !is_block(use);
}

static bool has_ends(const Use *use) {
    return use->recipe.ends != ENDS_NONE;
}

static bool has_pages(const Use *use) {
    return settings_has_pages(use->top) || use->config->sets_text;
}

static bool has_cover(const Use *use) {
    return use->top->book.cover || settings_wants(use->top, OUTPUT_PREVIEW);
}

static bool has_cover_art(const Use *use) {
    return use->top->cover_art || use->top->back_art;
}

static bool shows_a_blurb(const Use *use) {
    return !use->top->back_art || use->top->book.cover_text;
}

static bool has_matter(const Use *use, MatterKind kind) {
    return matter_has(use->top->book.front_matter, kind) || matter_has(use->top->book.back_matter, kind);
}

static bool has_copyright_page(const Use *use) {
    return has_matter(use, MATTER_COPYRIGHT);
}

/* The user's own wording is taken to hold any placeholder. */
static bool mazes_show(const Use *use, const char *placeholder) {
    bool found = use->top->labels || use->entry->heading || use->entry->instruction || !use->design->template;
    for (Part part = PART_PUZZLE_PAGE; !found && part <= PART_ANSWER; part++)
        found = element_prints(use->design->template->parts[part], placeholder);
    return found;
}

static bool shows_a_subtitle(const Use *use) {
    return has_matter(use, MATTER_TITLE) || has_cover(use) || mazes_show(use, "{subtitle}");
}

static bool is_for_a_screen(const Use *use) {
    return use->design->printer && use->design->printer->navigation;
}

static bool shows_sections(const Use *use) {
    return use->top->book.dividers || has_matter(use, MATTER_CONTENTS) || is_for_a_screen(use) ||
           mazes_show(use, "{section}");
}

static bool is_trimmed(const Use *use) {
    return !use->design->printer || use->design->printer->bleed > 0;
}

static bool may_be_one_sided(const Use *use) {
    return !use->top->book.booklet && !is_for_a_screen(use) &&
           !(use->design->printer && use->design->printer->is_vendor);
}

static bool has_sections(const Use *use) {
    return use->entry->section;
}

static bool is_drawn_afresh(const Use *use) {
    return !use->entry->id;
}

static bool may_take_a_shape(const Use *use) {
    return is_drawn_afresh(use) || use->recipe.input;
}

static bool fits_a_page(const Use *use) {
    return has_pages(use) || use->entry->laser.mode == LASER_KIT ||
           (is_drawn_afresh(use) && !use->entry->size.columns);
}

/* Without pages, all that per-page can change is the size that is chosen for a maze. */
static bool shares_a_page(const Use *use) {
    Settings alone = *use->entry;
    alone.book.per_page = 1;
    Recipe recipe = settings_recipe(&alone, use->index);
    return has_pages(use) || recipe.columns != use->recipe.columns || recipe.rows != use->recipe.rows;
}

static bool has_walls(const Use *use) {
    return !recipe_has_no_walls(&use->recipe);
}

static bool takes_a_step(const Use *use) {
    return use->recipe.lesson == LESSON_MULTIPLES || use->recipe.lesson == LESSON_COUNTING ||
           recipe_has_products(&use->recipe);
}

static bool counts(const Use *use) {
    return use->recipe.lesson == LESSON_COUNTING;
}

static bool takes_text(const Use *use) {
    return use->recipe.lesson == LESSON_LETTER || use->recipe.lesson == LESSON_ALPHABET ||
           use->recipe.lesson == LESSON_MESSAGE;
}

static bool takes_words(const Use *use) {
    return use->recipe.lesson == LESSON_WORDS;
}

static bool asks_questions(const Use *use) {
    return use->recipe.lesson == LESSON_QUESTIONS;
}

static bool sets_sums(const Use *use) {
    return use->recipe.operations;
}

static bool has_roster(const Use *use) {
    return use->top->roster;
}

static bool reads_a_table(const Use *use) {
    return has_roster(use) || (asks_questions(use) && !sets_sums(use));
}

static bool is_booklet(const Use *use) {
    return use->top->book.booklet;
}

static bool has_pixels(const Use *use) {
    return settings_wants(use->top, OUTPUT_PNG) || settings_wants(use->top, OUTPUT_PREVIEW) ||
           use->config->sets_text;
}

static LaserSpec laser_of(const Use *use) {
    return settings_laser(use->entry, use->top);
}

static bool is_cut(const Use *use) {
    return laser_of(use).mode;
}

static bool is_drawn(const Use *use) {
    return is_cut(use) || use->top->outputs & ~(1U << OUTPUT_JSON | 1U << OUTPUT_TXT | 1U << OUTPUT_BITS);
}

static bool shows_cuts(const Use *use) {
    return !use->top->outputs || settings_has_cut_files(use->top) || settings_wants(use->top, OUTPUT_PNG) ||
           (use->entry->laser.mode == LASER_KIT && has_pages(use));
}

static bool is_printed_to_scale(const Use *use) {
    return has_pages(use) || (!use->entry->laser.mode &&
                              (settings_wants(use->top, OUTPUT_SVG) || settings_wants(use->top, OUTPUT_PNG)));
}

static bool is_printed(const Use *use) {
    return is_printed_to_scale(use) || settings_wants(use->top, OUTPUT_GIF);
}

static bool is_to_scale(const Use *use) {
    return is_printed_to_scale(use) || is_cut(use);
}

static bool has_cut_layers(const Use *use) {
    return !use->top->outputs || settings_has_cut_files(use->top);
}

static bool has_room_for_markers(const Use *use) {
    Look look = settings_look(use->entry, use->index);
    return look.markers != MARKERS_LABELS || !look.start_image || !look.finish_image;
}

static bool shows_its_style(const Use *use) {
    int style = cycle_item(&use->entry->styles, use->index);
    return is_printed(use) || style <= STYLE_ROUNDED ||
           (style == STYLE_TUBE && laser_of(use).mode == LASER_LINES);
}

static bool is_flat(const Use *use) {
    return laser_of(use).mode != LASER_KIT && is_a_maze(use);
}

static bool has_a_ball(const Use *use) {
    return !is_flat(use);
}

static bool walls_have_width(const Use *use) {
    return !use->entry->laser.mode ? is_printed(use) : laser_has_walls(&use->entry->laser) || has_a_ball(use);
}

static bool has_kerf(const Use *use) {
    LaserSpec spec = laser_of(use);
    return has_a_ball(use) || laser_cuts_walls(&spec) || spec.backing > 0;
}

static bool has_thickness(const Use *use) {
    LaserSpec spec = laser_of(use);
    return spec.mode == LASER_KIT ||
           ((laser_cuts_walls(&spec) || has_a_ball(use)) && use->entry->look.wall_width == 0);
}

static bool cuts(const Use *use) {
    LaserSpec spec = laser_of(use);
    return laser_layer(&spec) == LAYER_CUT || spec.backing > 0;
}

static bool scores(const Use *use) {
    LaserSpec spec = laser_of(use);
    return laser_layer(&spec) == LAYER_SCORE || spec.mode == LASER_KIT;
}

static bool engraves(const Use *use) {
    LaserSpec spec = laser_of(use);
    return laser_layer(&spec) == LAYER_ENGRAVE || has_a_ball(use);
}

static bool engraves_a_title(const Use *use) {
    return use->entry->laser.mode && use->top->book.title && is_a_maze(use);
}

static bool shows_a_title(const Use *use) {
    return has_pages(use) || engraves_a_title(use);
}

static bool has_dxf(const Use *use) {
    return settings_wants(use->top, OUTPUT_DXF);
}

static bool has_words(const Use *use) {
    return has_pages(use) || (shows_cuts(use) && laser_sets_text(&use->entry->laser, use->top->book.title)) ||
           (is_printed(use) && (use->entry->look.markers == MARKERS_LABELS || use->recipe.lesson));
}

static bool needs_a_font(const Use *use) {
    return has_words(use) || use->entry->shape_text;
}

static bool needs_a_language(const Use *use) {
    return has_words(use) || use->recipe.lesson;
}

static bool places_answers(const Use *use) {
    return has_pages(use) || use->top->book.answers == ANSWERS_NONE;
}

static bool has_answers(const Use *use) {
    return use->top->book.answers != ANSWERS_NONE;
}

/* A key is idle unless all of its rules hold for some maze that it is set for. */
static const struct {
    const char *keys;
    bool (*holds)(const Use *use);
    const char *reason;
} RULES[] = {
    {"algorithm|size|count|difficulty|grid|braid|weave|pillars|ends|start|finish|hunt-scan|hunt-rate|eller-"
     "order|eller-join|eller-descend|growing-mix",
     is_drawn_afresh, "on a maze that is rebuilt from its ID"},
    {"lesson|step|from|range", is_drawn_afresh, "on a maze that is rebuilt from its ID"},
    {"algorithm|difficulty|grid|shape|shape-text|picture|braid|weave|ends|start|finish|hunt-scan|hunt-rate|"
     "style",
     has_walls, "on a lesson without walls"},
    {"step", takes_a_step, "without lesson: multiples or counting, or questions to multiply or divide"},
    {"from", counts, "without lesson: counting"},
    {"text", takes_text, "without lesson: letter, alphabet or message"},
    {"words|decoys", takes_words, "without lesson: words"},
    {"questions", asks_questions, "without lesson: questions"},
    {"range", sets_sums, "without generated questions"},
    {"roster-columns|roster-header", has_roster, "without a roster"},
    {"roster-encoding", reads_a_table, "without a roster or a file of questions"},
    {"flip", is_booklet, "without booklet: true"},
    {"booklet|flip", has_pages, "without a PDF"},
    {"instruction", has_words, "where no words are printed"},
    {"shape|shape-text|picture", may_take_a_shape, "on a maze that is rebuilt from its ID"},
    {"algorithm|hunt-scan|hunt-rate", is_carved, "on a picture maze, which has a method of its own"},
    {"hunt-scan|hunt-rate", hunts, "without algorithm: hunt-and-kill"},
    {"eller-order|eller-join|eller-descend", is_eller, "without algorithm: eller"},
    {"growing-mix", grows_a_tree, "without algorithm: growing-tree"},
    {"pillars", is_block, "without grid: block"},
    {"wall-width", has_thin_walls, "on a block maze, whose walls are whole blocks"},
    {"markers|start-image|finish-image|solution-color", has_ends, "with ends: none"},
    {"style|markers|start-image|finish-image|wall-width|cell-size|width|wall-color|solution-color", is_drawn,
     "on text, bits or JSON"},
    {"operation|kerf|thickness|ball|sheet|frame|backing|hanger|cutter|cut-color|score-color|engrave-color|"
     "title-color",
     is_cut, "without laser"},
    {"cut-color|score-color|engrave-color|title-color|cutter", has_cut_layers, "without an SVG or a DXF"},
    {"wall-width|cell-size|width", is_to_scale, "on a GIF, which is sized in pixels"},
    {"markers", has_room_for_markers, "where start-image and finish-image stand in place of the labels"},
    {"laser", shows_cuts, "without an SVG, a DXF or a PNG"},
    {"algorithm|size|difficulty|grid|shape|shape-text|picture|braid|weave|ends|style|width|cell-size",
     is_a_maze, "on a test piece"},
    {"markers|start-image|finish-image|wall-color", is_printed, "on a cut file"},
    {"style", shows_its_style, "on this cut file, whose walls are plain or rounded"},
    {"wall-width", walls_have_width, "on a cut file of bare lines"},
    {"operation|frame|backing|hanger", is_flat, "on a kit or a test piece"},
    {"ball", has_a_ball, "without laser: kit or test"},
    {"kerf", has_kerf, "where no outline is cut"},
    {"thickness", has_thickness, "here: it sets a kit's layers, and the usual width of walls that are cut"},
    {"cut-color", cuts, "where nothing is cut"},
    {"score-color", scores, "where nothing is scored"},
    {"engrave-color", engraves, "where nothing is engraved"},
    {"title-color", engraves_a_title, "without a title to engrave"},
    {"dxf-version", has_dxf, "without a DXF"},
    {"title", shows_a_title, "without a PDF or a cut file"},
    {"section|heading|subtitle|author|answers-per-page|dividers|text-as-outlines|front-matter|back-"
     "matter|isbn|year|printer|paper-stock|bleed|margin|gutter|duplex|single-sided|cover|blurb|cover-art|"
     "back-art|cover-text|spine-width",
     has_pages, "without a PDF"},
    {"page|orientation|per-page", fits_a_page, "without a PDF"},
    {"per-page", shares_a_page, "without a PDF"},
    {"language|labels", needs_a_language, "where no words are printed"},
    {"font|template", needs_a_font, "where no words are printed"},
    {"subtitle", shows_a_subtitle, "without a title page or a cover"},
    {"section", shows_sections, "in this design without dividers or a contents page"},
    {"bleed", is_trimmed, "with this printer, whose pages are not trimmed"},
    {"duplex", may_be_one_sided, "where the printer or the booklet decides it"},
    {"answers-per-page", has_answers, "with answers: none"},
    {"blurb|cover-art|back-art|cover-text|spine-width", has_cover, "without cover: true"},
    {"blurb", shows_a_blurb, "over back-art without cover-text: true"},
    {"answers", places_answers, "without a PDF"},
    {"cover-text", has_cover_art, "without cover-art or back-art"},
    {"isbn|year", has_copyright_page, "without copyright in front-matter"},
    {"dividers", has_sections, "without a section"},
    {"dpi", has_pixels, "without a PNG"},
};

enum { RECIPES_TRIED = 2 * LONGEST_CYCLE };

static bool holds_for_entry(Use use, const Settings *entry, size_t rule) {
    use.entry = entry;
    for (use.index = 0; use.index < MIN(entry->count, RECIPES_TRIED); use.index++) {
        use.recipe = settings_recipe(entry, use.index);
        if (RULES[rule].holds(&use))
            return true;
    }
    return false;
}

/* Adds the values of one key that the rule finds idle, in the order of the entries. */
static void find_idle(const Use *use, size_t rule, size_t key, GHashTable *told, GPtrArray *idle) {
    const Config *config = use->config;
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < config->entry_count; i++) {
        const Node *value = config->entries[i].given[key];
        if (value && !g_hash_table_contains(used, value) && holds_for_entry(*use, &config->entries[i], rule))
            g_hash_table_add(used, (void *)value);
    }
    for (guint i = 0; i < config->entry_count; i++) {
        const Node *value = config->entries[i].given[key];
        if (value && !g_hash_table_contains(used, value) && g_hash_table_add(told, (void *)value))
            g_ptr_array_add(idle, (void *)value);
    }
}

void warn_of_idle_keys(const Config *config, const Design *design, Report *report) {
    const Use use = {config, design, &config->top};
    g_autoptr(GHashTable) told = g_hash_table_new(NULL, NULL);
    for (size_t rule = 0; rule < G_N_ELEMENTS(RULES); rule++) {
        g_auto(GStrv) names = g_strsplit(RULES[rule].keys, "|", -1);
        g_autoptr(GPtrArray) idle = g_ptr_array_new();
        g_autoptr(GString) list = g_string_new(NULL);
        for (char **name = names; *name; name++) {
            guint before = idle->len;
            find_idle(&use, rule, (size_t)(field_find(KEYS, *name) - KEYS), told, idle);
            if (idle->len > before)
                g_string_append_printf(list, "%s%s", before ? ", " : "", *name);
        }
        if (idle->len)
            diagnostic_locate(report_warning(report, NULL, "%s %s no effect %s", list->str,
                                             strchr(list->str, ',') ? "have" : "has", RULES[rule].reason),
                              ((const Node *)idle->pdata[0])->place);
    }
}
