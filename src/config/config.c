#include "config/config.h"

#include "config/implied.h"
#include "config/keys.h"
#include "config/rows.h"
#include "config/themes.h"
#include "image/folders.h"

/* A source of keys, and what it is read into. */
typedef struct {
    Config *config;
    EntrySpec *entry;
    Origin origin;
    Report *report;
} Reader;

static void *target_of(Config *config, EntrySpec *entry, const Field *key) {
    return key_may_be_in_entry(key) ? (void *)entry : config;
}

static void set_key(const Reader *reader, const Field *key, const Node *value) {
    EntrySpec *entry = reader->entry;
    if (!field_read(key, value, target_of(reader->config, entry, key), reader->report)) {
        entry->faulty = true;
        return;
    }
    entry->origins[key - KEYS] = reader->origin;
    entry->values[key - KEYS] = reader->origin == FROM_TEMPLATE ? NULL : value;
}

static void read_keys(const Reader *reader, const Node *map) {
    if (!expect_map(map, reader->report)) {
        reader->entry->faulty = true;
        return;
    }
    bool seen[MOST_KEYS] = {0};
    for (guint i = 0; i < node_count(map); i++) {
        const Field *key = keys_claim(node_key(map, i), seen, reader->report);
        if (!key)
            continue;
        if (reader->origin == FROM_ENTRY && !key_may_be_in_entry(key))
            diagnostic_hint(report_error(reader->report, node_key(map, i)->place,
                                         "%s is for the whole book, and cannot be set in an entry",
                                         key->name),
                            "move it to the top level, without indentation");
        else
            set_key(reader, key, node_value(map, i));
    }
}

/* Takes the document, and gives its root. */
static const Node *keep_document(Config *config, Document *document) {
    if (!document)
        return NULL;
    g_ptr_array_add(config->documents, document);
    return document->root;
}

static void set_defaults(Config *config) {
    config->top.puzzle.recipe = DEFAULT_RECIPE;
    config->roster.layout = UNKNOWN_LAYOUT;
    config->top.puzzle.question_layout = UNKNOWN_LAYOUT;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    config->book.year = g_date_time_get_year(now);
    config->content.front_matter = keep_document(config, document_of_flag("front-matter", "title"));
    for (const Field *key = KEYS; key->name; key++)
        fields_set_defaults((const Field[]){*key, {0}}, target_of(config, &config->top, key));
}

/* A key that takes a structure takes it as YAML. */
static const Node *parse_flag(Config *config, const Flag *flag, Report *report) {
    g_autofree char *name = g_strconcat("--", flag->key->name, NULL);
    size_t length = strlen(flag->value);
    bool is_yaml = flag->key->type == &FIELD_NODE && strpbrk(flag->value, "[{:") && length > 1;
    return keep_document(config, is_yaml ? document_parse(name, flag->value, length, report)
                                         : document_of_flag(name, flag->value));
}

/* `flags` has each flag's value, by row of KEYS. */
static void apply_flags(Config *config, EntrySpec *entry, const Node *const *flags, Report *report) {
    Reader reader = {config, entry, FROM_TOP_LEVEL, report};
    for (const Field *key = KEYS; key->name; key++)
        if (flags[key - KEYS])
            set_key(&reader, key, flags[key - KEYS]);
}

/* For a key that has to be known before the others are read. */
static const Node *early_value(const Node *root, const Node *const *flags, const char *key) {
    const Node *flag = flags[key_row(key)];
    return flag ? flag : node_get(root, key);
}

static void read_edition_early(Config *config, const Node *value) {
    g_auto(Report) told_with_the_other_keys = {0};
    if (value)
        field_read(field_find(KEYS, "edition"), value, config, &told_with_the_other_keys);
}

static void read_template_defaults(const Reader *reader, const Node *defaults) {
    if (node_get(defaults, "template") || node_get(defaults, "mazes") || node_get(defaults, "edition"))
        report_error(reader->report, defaults->place, "a template cannot set template, mazes or edition");
    else if (defaults)
        read_keys(reader, defaults);
}

static void apply_template(Config *config, const Host *host, const Node *name, Report *report) {
    g_auto(Report) told_with_the_other_keys = {0};
    if (name && !expect_text(name, "template", &told_with_the_other_keys))
        return;
    config->template_files = template_open(host, name, report);
    if (!config->template_files)
        return;
    Reader reader = {config, &config->top, FROM_TEMPLATE, report};
    for (guint i = config->template_files->len; i > 0; i--) {
        read_template_defaults(&reader, template_defaults(config->template_files, i - 1));
        const char *later = config->edition->later_defaults;
        if (later)
            read_template_defaults(&reader, template_section(config->template_files, i - 1, later));
    }
}

/* `opened` has each theme's Document by its name's Node, so that it is read once for all its entries. */
static const Document *open_theme(Config *config, const Host *host, const Node *name, GHashTable *opened,
                                  Report *report) {
    if (!g_hash_table_contains(opened, name)) {
        Document *document = theme_open(host, name, report);
        keep_document(config, document);
        g_hash_table_insert(opened, (void *)name, document);
    }
    return g_hash_table_lookup(opened, name);
}

/* They come last, since which of them apply depends on all that the user has set. */
static void read_theme_defaults(Config *config, EntrySpec *entry, Report *report) {
    const Node *defaults = node_get(entry->look.theme->root, "defaults");
    g_auto(Report) faults = {0}; /* merging tells each once */
    Reader reader = {config, entry, FROM_TEMPLATE, &faults};
    bool seen[MOST_KEYS] = {0};
    guint count = defaults && expect_map(defaults, &faults) ? node_count(defaults) : 0;
    for (guint i = 0; i < count; i++) {
        const Field *key = keys_claim(node_key(defaults, i), seen, &faults);
        if (key && (!key_may_be_in_entry(key) || spelled_as(key->name, "theme|count|id|seed|keep|reroll")))
            report_error(&faults, node_key(defaults, i)->place, "a theme cannot set %s", key->name);
        else if (key && theme_may_set(entry, key))
            set_key(&reader, key, node_value(defaults, i));
    }
    report_merge(report, &faults);
}

/* `opened` has what each list became, so that a folder is listed once for all the entries that share it. */
static void open_folders(const Host *host, EntrySpec *entry, GHashTable *opened, Report *report) {
    const Node **lists[] = {&entry->puzzle.shapes, &entry->look.photos, &entry->look.start_images,
                            &entry->look.finish_images};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        const Node *list = *lists[i];
        if (!list)
            continue;
        if (!g_hash_table_contains(opened, list))
            g_hash_table_insert(opened, (void *)list,
                                (void *)folders_opened(host, list, LONGEST_CYCLE, report));
        *lists[i] = g_hash_table_lookup(opened, list);
        entry->faulty |= !*lists[i];
    }
}

static void read_entry(Config *config, EntrySpec *entry, const Node *map, const Node *const *flags,
                       Report *report) {
    read_keys(&(Reader){config, entry, FROM_ENTRY, report}, map);
    g_auto(Report) told_at_the_top_level = {0};
    apply_flags(config, entry, flags, &told_at_the_top_level);
    if (entry->puzzle.seed.source == SEED_NEW && entry_origin(entry, "seed") == FROM_ENTRY)
        diagnostic_hint(
            report_error(report, entry_value(entry, "seed")->place, "an entry's seed must be a number"),
            "change the number to get other mazes");
}

static bool check_list_of_entries(const Node *list, Report *report) {
    if (list->kind != NODE_LIST || node_count(list) == 0) {
        diagnostic_hint(
            report_error(report, list->place, "mazes takes a list of entries"),
            "begin each entry with a dash, as in \"- size: 30x40\"; the number of mazes is count");
        return false;
    }
    if (node_count(list) > MOST_MAZES) {
        report_error(report, list->place, "this is over the limit of 100,000 mazes in a run");
        return false;
    }
    return true;
}

static void read_entries(Config *config, const Host *host, const Node *const *flags, Report *report) {
    if (config->mazes && !check_list_of_entries(config->mazes, report))
        config->mazes = NULL;
    const Node *list = config->mazes;
    config->entry_count = list ? node_count(list) : 1;
    config->entries = g_new(EntrySpec, config->entry_count);
    g_autoptr(GHashTable) themes = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) lists = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < config->entry_count; i++) {
        EntrySpec *entry = &config->entries[i];
        *entry = config->top;
        if (list)
            read_entry(config, entry, node_item(list, i), flags, report);
        if (entry->look.theme_name)
            entry->look.theme = open_theme(config, host, entry->look.theme_name, themes, report);
        if (entry->look.theme)
            read_theme_defaults(config, entry, report);
        open_folders(host, entry, lists, report);
        entry_settle(config, entry);
    }
}

static void free_document(void *document) {
    document_free(document);
}

Config *config_new(const Host *host, Document *document, const Flag *flags, guint flag_count,
                   Report *report) {
    Config *config = g_new0(Config, 1);
    config->documents = g_ptr_array_new_with_free_func(free_document);
    set_defaults(config);
    const Node *root = keep_document(config, document);
    const Node *flag_values[MOST_KEYS] = {0};
    for (guint i = 0; i < flag_count; i++)
        flag_values[flags[i].key - KEYS] = parse_flag(config, &flags[i], report);

    static const Node WORKSHEET = {.text = "worksheet"};
    const Node *template = early_value(root, flag_values, "template");
    if (!template && early_value(root, flag_values, "roster"))
        template = &WORKSHEET;
    read_edition_early(config, early_value(root, flag_values, "edition"));
    apply_template(config, host, template, report);

    if (root && root->kind == NODE_MAP && node_count(root) == 0)
        diagnostic_hint(report_error(report, root->place, "the config is empty"),
                        "`mazepress init` writes one to start from");
    if (root)
        read_keys(&(Reader){config, &config->top, FROM_TOP_LEVEL, report}, root);
    apply_flags(config, &config->top, flag_values, report);
    if (config->roster.file && entry_origin(&config->top, "answers") == FROM_DEFAULT)
        config->book.answers = ANSWERS_SEPARATE;
    config->book.page = config->pages.sizes[0];
    config->book.has_answers_per_page = entry_value(&config->top, "answers-per-page") != NULL;
    if (config->rows)
        rows_read(host, config, report);
    read_entries(config, host, flag_values, report);
    /* The copyright page is where a theme's pictures are credited. */
    if (config->entries[0].look.theme && entry_origin(&config->top, "front-matter") == FROM_DEFAULT)
        config->content.front_matter =
            keep_document(config, document_of_flag("front-matter", "title, copyright"));
    return config;
}

void config_free(Config *config) {
    if (!config)
        return;
    g_free(config->entries);
    g_clear_pointer(&config->row_notes, g_ptr_array_unref);
    g_clear_pointer(&config->template_files, g_ptr_array_unref);
    g_ptr_array_unref(config->documents);
    g_free(config);
}

Place config_place(const Config *config, const EntrySpec *entry, const char *key) {
    const Node *value = key ? entry_value(entry, key) : NULL;
    if (!value && entry != &config->top && config->mazes)
        value = node_item(config->mazes, (guint)(entry - config->entries));
    return value ? value->place : (Place){0};
}

LaserSpec config_cut(const Config *config, const EntrySpec *entry) {
    LaserSpec cut = entry->cut;
    if (cut.mode == LASER_NONE || laser_cutter(&cut)->extrudes)
        cut.marks_ends = false;
    if (cut.mode == LASER_NONE && files_need_cuts(&config->files))
        cut.mode = LASER_LINES;
    return cut;
}

bool entry_has_ball(const EntrySpec *entry) {
    return entry->cut.mode == LASER_KIT || entry_origin(entry, "ball") != FROM_DEFAULT;
}

SolidSpec config_solid(const Config *config, const EntrySpec *entry) {
    SolidSpec solid = entry->solid;
    bool shows_pieces = config->files.outputs == 0 || files_include(&config->files, OUTPUT_PNG);
    bool is_only_shown = solid.relief != RELIEF_AUTO && entry->cut.mode == LASER_NONE && shows_pieces;
    solid.is_wanted = is_only_shown || files_include(&config->files, OUTPUT_STL);
    solid.has_ball = entry_has_ball(entry);
    solid.marks_cells = entry_origin(entry, "mark-ends") == FROM_DEFAULT;
    return solid;
}

/* An STL alone does not make it so, since that is to be the same maze as in any other format. */
bool config_makes_a_board(const Config *config, const EntrySpec *entry) {
    const LaserSpec *cut = &entry->cut;
    if (cut->mode != LASER_NONE)
        return cut->mode == LASER_KIT || laser_is_routed(cut);
    SolidSpec solid = config_solid(config, entry);
    bool asks_for_grooves =
        solid.relief == RELIEF_GROOVES || (solid.relief == RELIEF_AUTO && cut->groove_width > 0);
    return solid.is_wanted && (solid.has_ball || asks_for_grooves);
}

bool config_titles_pieces(const Config *config, const EntrySpec *entry) {
    return config->book.title && (laser_shows_title(&entry->cut) || config_solid(config, entry).is_wanted);
}
