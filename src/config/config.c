#include "config/config.h"

#include "config/keys.h"

static void free_document(void *document) {
    document_free(document);
}

static void set_key(Settings *settings, const Field *key, const Node *value, Report *report) {
    if ((settings->is_set[key - KEYS] = field_read(key, value, settings, report)))
        settings->given[key - KEYS] = value;
    else
        settings->faulty = true;
}

static void read_keys(Settings *settings, const Node *map, bool is_entry, Report *report) {
    bool seen[MOST_KEYS] = {0};
    if (!expect_map(map, report)) {
        settings->faulty = true;
        return;
    }
    for (guint i = 0; i < node_count(map); i++) {
        const Field *key = keys_claim(node_key(map, i), seen, report);
        if (key && is_entry && key->tags >= TOPIC_BOOK)
            diagnostic_hint(report_error(report, node_key(map, i)->place,
                                         "%s is for the whole book, and cannot be set in an entry",
                                         key->name),
                            "move it to the top level, without indentation");
        else if (key)
            set_key(settings, key, node_value(map, i), report);
    }
}

/* Gives each flag's value as a Node, by row of KEYS. A key that takes a structure takes it as YAML. */
static void parse_flags(Config *config, const Flag *flags, guint count, const Node **values, Report *report) {
    for (guint i = 0; i < count; i++) {
        const Field *key = flags[i].key;
        g_autofree char *name = g_strconcat("--", key->name, NULL);
        Document *document =
            key->type == &FIELD_NODE && strpbrk(flags[i].value, "[{:") && strlen(flags[i].value) > 1
                ? document_parse(name, flags[i].value, strlen(flags[i].value), report)
                : document_of_flag(name, flags[i].value);
        if (document) {
            g_ptr_array_add(config->documents, document);
            values[key - KEYS] = document->root;
        }
    }
}

static void apply_flags(Settings *settings, const Node *const *values, Report *report) {
    for (const Field *key = KEYS; key->name; key++)
        if (values[key - KEYS])
            set_key(settings, key, values[key - KEYS], report);
}

static void apply_template(Config *config, const Node *name, Report *report) {
    g_auto(Report) told_later = {0};
    if (name && !expect_text(name, "template", &told_later))
        return;
    config->template_files = template_open(config->host, name, report);
    for (guint i = config->template_files ? config->template_files->len : 0; i-- > 0;) {
        const Node *defaults = template_defaults(config->template_files, i);
        if (node_get(defaults, "template") || node_get(defaults, "mazes"))
            report_error(report, defaults->place, "a template cannot set template or mazes");
        else if (defaults)
            read_keys(&config->top, defaults, false, report);
    }
    memset(config->top.given, 0, sizeof config->top.given);
}

static void read_entries(Config *config, const Node *const *flags, Report *report) {
    const Node *list = config->top.mazes;
    if (list && (list->kind != NODE_LIST || node_count(list) == 0)) {
        diagnostic_hint(
            report_error(report, list->place, "mazes takes a list of entries"),
            "begin each entry with a dash, as in \"- size: 30x40\"; the number of mazes is count");
        list = NULL;
    }
    if (node_count(list) > MOST_MAZES) {
        report_error(report, list->place, "this is over the limit of 100,000 mazes in a run");
        list = NULL;
    }
    config->entry_count = list ? node_count(list) : 1;
    config->entries = g_new(Settings, config->entry_count);
    for (guint i = 0; i < config->entry_count; i++) {
        Settings *entry = &config->entries[i];
        *entry = config->top;
        if (!list)
            continue;
        read_keys(entry, node_item(list, i), true, report);
        g_auto(Report) told_already = {0};
        apply_flags(entry, flags, &told_already);
        const Node *seed = settings_given(entry, "seed");
        if (entry->seed.source == SEED_NEW && seed != settings_given(&config->top, "seed"))
            diagnostic_hint(report_error(report, seed->place, "an entry's seed must be a number"),
                            "change the number to get other mazes");
    }
}

static void read_roster(Config *config, Report *report) {
    Settings *top = &config->top;
    g_autoptr(Table) table =
        top->roster ? table_load(config->host, top->roster, top->roster_encoding, report) : NULL;
    config->roster = table ? roster_read(table, top->roster_layout, report) : NULL;
    if (!config->roster)
        return;
    const GArray *pupils = config->roster->pupils;
    int64_t each = 0;
    for (guint i = 0; i < config->entry_count; i++)
        each += config->entries[i].count;
    if (each * pupils->len > MOST_MAZES) {
        report_error(report, top->roster->place, "%u pupils take the run over the limit of 100,000 mazes",
                     pupils->len);
        return;
    }
    g_autofree Settings *shared = config->entries;
    guint count = config->entry_count;
    config->entries = g_new(Settings, config->entry_count *= pupils->len);
    for (guint i = 0; i < config->entry_count; i++) {
        config->entries[i] = shared[i % count];
        config->entries[i].pupil = &g_array_index(pupils, Pupil, i / count);
    }
    if (!settings_is_set(top, "answers"))
        top->book.answers = ANSWERS_SEPARATE;
}

/* The template has to be known before any other key is read, since it sets their defaults. */
static const Node *early_value(const Document *document, const Node *const *flags, const char *key) {
    const Node *flag = flags[field_find(KEYS, key) - KEYS];
    return flag || !document ? flag : node_get(document->root, key);
}

Config *config_new(const Host *host, Document *document, const Flag *flags, guint flag_count,
                   Report *report) {
    Config *config = g_new0(Config, 1);
    config->host = host;
    config->fonts = fonts_new(host);
    config->documents = g_ptr_array_new_with_free_func(free_document);
    config->top.recipe = DEFAULT_RECIPE;
    config->top.roster_layout.header = -1;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    config->top.book.year = g_date_time_get_year(now);
    g_ptr_array_add(config->documents, document_of_flag("front-matter", "title"));
    config->top.front_matter = ((Document *)config->documents->pdata[0])->root;
    fields_set_defaults(KEYS, &config->top);
    const Node *flag_values[MOST_KEYS] = {0};
    parse_flags(config, flags, flag_count, flag_values, report);

    const Node *template = early_value(document, flag_values, "template");
    bool is_for_a_class = !template && early_value(document, flag_values, "roster");
    apply_template(config, is_for_a_class ? &(Node){.text = "worksheet"} : template, report);
    if (document) {
        g_ptr_array_add(config->documents, document);
        if (document->root->kind == NODE_MAP && node_count(document->root) == 0)
            diagnostic_hint(report_error(report, document->root->place, "the config is empty"),
                            "`mazepress init` writes one to start from");
        read_keys(&config->top, document->root, false, report);
    }
    apply_flags(&config->top, flag_values, report);
    read_entries(config, flag_values, report);
    read_roster(config, report);
    config->inputs = inputs_new(host, config->fonts);
    inputs_load_book(config->inputs, &config->top, report);
    for (guint i = 0; i < config->entry_count; i++)
        inputs_load(config->inputs, &config->entries[i], report);
    return config;
}

void config_free(Config *config) {
    if (!config)
        return;
    g_free(config->entries);
    inputs_free(config->inputs);
    fonts_free(config->fonts);
    roster_free(config->roster);
    g_clear_pointer(&config->template_files, g_ptr_array_unref);
    g_ptr_array_unref(config->documents);
    g_free(config);
}

void config_locate(const Config *config, Report *from, Report *report) {
    for (guint i = 0; i < report_count(from); i++) {
        Diagnostic *diagnostic = from->diagnostics->pdata[i];
        const Settings *settings = diagnostic->entry ? &config->entries[diagnostic->entry - 1] : &config->top;
        const Node *value = diagnostic->key ? settings_given(settings, diagnostic->key) : NULL;
        const Node *list = config->top.mazes;
        if (!value && diagnostic->entry && list && list->kind == NODE_LIST && node_count(list))
            value = node_item(list, ((guint)diagnostic->entry - 1) % node_count(list));
        if (value)
            diagnostic_locate(diagnostic, value->place);
        if (settings->pupil && !diagnostic->sheet &&
            (settings->shape_text || settings->pupil->level || settings->pupil->score))
            diagnostic->sheet = g_intern_string(settings->pupil->label);
    }
    report_merge(report, from);
}
