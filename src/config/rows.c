#include "config/rows.h"

#include "config/keys.h"

_Static_assert(MOST_KEYS < UINT8_MAX, "a column's role is its row of KEYS, from 1");

static const Field *key_in_column(const Reading *reading, guint column) {
    return reading->roles[column] == COLUMN_SKIP ? NULL : &KEYS[reading->roles[column] - 1];
}

static bool names_an_entrys_key(const Row *row) {
    for (guint column = 0; column < row->count; column++) {
        const Field *key = field_find(KEYS, row->cells[column]);
        if (key && key_may_be_in_entry(key))
            return true;
    }
    return false;
}

/* The first row if none names a key, so that its faults are told. */
static guint find_header(const Table *table) {
    for (guint i = 0; i < MIN(table->rows->len, MOST_TITLE_ROWS); i++)
        if (names_an_entrys_key(table_row(table, i)))
            return i;
    return 0;
}

static bool is_a_remark(const char *heading) {
    return *heading == '#' || spelled_as(heading, "note|notes|comment|comments");
}

static void read_heading(Reading *reading, guint column) {
    const char *heading = row_cell(reading->header, column);
    Place place = row_place(reading->table, reading->header);
    const Field *key = field_find(KEYS, heading);
    if (!key) {
        Diagnostic *error =
            report_error(reading->report, place, "the heading \"%.60s\" is not a key", heading);
        const char *guess = keys_guess(heading);
        g_autofree char *question = guess ? g_strdup_printf("did you mean \"%s\"? ", guess) : g_strdup("");
        diagnostic_hint(error, "%sA column whose heading begins with # is passed over", question);
    } else if (!key_may_be_in_entry(key)) {
        diagnostic_hint(report_error(reading->report, place,
                                     "%s is for the whole book, and cannot be a column", key->name),
                        "%s",
                        strcmp(key->name, "title") == 0 ? "a maze's own title is its heading"
                                                        : "move it to the config");
    } else if (reading_count_role(reading, (int)(key - KEYS) + 1) > 0) {
        report_error(reading->report, place, "two columns are headed %s", key->name);
    } else {
        reading->roles[column] = (uint8_t)(key - KEYS + 1);
    }
}

static void skip_fillers(const Reading *reading) {
    reading_skip_fillers(reading);
    /* A number alone is a value here, such as a size, if the first column is a key. */
    for (guint i = reading->first_row; i < reading->table->rows->len && key_in_column(reading, 0); i++) {
        Row *row = table_row(reading->table, i);
        if (row->count == 1 && has_digit(row->cells[0])) {
            row->use = ROW_UNREAD;
            row->reason = NULL;
        }
    }
}

/* Uses the row, skips it, or reports it. */
static void judge_row(const Reading *reading, Row *row) {
    for (guint column = 0; column < row->count; column++) {
        const char *cell = row->cells[column];
        if (*cell && !*row_cell(reading->header, column)) {
            diagnostic_hint(report_error(reading->report, row_place(reading->table, row),
                                         "\"%.60s\" is in column %u, which has no heading", cell, column + 1),
                            "give the column a heading, or put quotes round a cell that has a comma");
            return;
        }
        if (*cell && key_in_column(reading, column) && !row->meaning)
            row->meaning = g_strdup(cell);
    }
    if (row->meaning)
        row->use = ROW_USED;
    else
        row_skip(row, "it sets no key");
}

static bool read_table(Reading *reading) {
    Table *table = reading->table;
    guint header = find_header(table);
    if (table_row(table, header)->count == 1) /* so a comma in a cell divides nothing */
        table_unsplit(table);
    if (!reading_start_at(reading, header + 1, true))
        return false;
    for (guint column = 0; column < reading->header->count; column++)
        if (*reading->header->cells[column] && !is_a_remark(reading->header->cells[column]))
            read_heading(reading, column);
    if (report_failed(reading->report))
        return false;
    skip_fillers(reading);
    FOR_EACH_ROW (row, table, reading->first_row)
        if (report_count(reading->report) < MOST_ROW_FAULTS)
            judge_row(reading, row);
    if (!table_next_row(table, reading->first_row))
        report_error(reading->report, (Place){.source = &table->source}, "no row sets any key");
    return !report_failed(reading->report);
}

/* A key that takes a structure takes it as YAML, which is moved down so that a fault has the row's line. */
static const Node *value_of(Config *config, Document *entries, const Field *key, const char *cell,
                            Place place, Report *report) {
    if (key->type != &FIELD_NODE || !strchr("[{", *cell))
        return document_add_text(entries, NULL, cell, place);
    g_autofree char *above = g_strnfill((gsize)place.line - 1, '\n');
    g_autofree char *text = g_strconcat(above, cell, NULL);
    Document *document = document_parse(entries->source.name, text, strlen(text), report);
    if (!document)
        return NULL;
    g_ptr_array_add(config->documents, document);
    return document->root;
}

/* An empty cell leaves its key as the config has it. */
static const Node *entries_of(Config *config, const Reading *reading) {
    Document *entries = document_for_source(&reading->table->source);
    g_ptr_array_add(config->documents, entries);
    Node *list = document_add_collection(entries, NULL, NODE_LIST, (Place){.source = &entries->source});
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        Place place = row_place(reading->table, row);
        place.source = &entries->source;
        Node *entry = document_add_collection(entries, list, NODE_MAP, place);
        for (guint column = 0; column < row->count; column++) {
            const Field *key = key_in_column(reading, column);
            const char *cell = row->cells[column];
            const Node *value =
                key && *cell ? value_of(config, entries, key, cell, place, reading->report) : NULL;
            if (!value)
                continue;
            document_add_text(entries, entry, key->name, place);
            g_ptr_array_add(entry->children, (void *)value);
        }
    }
    entries->root = list;
    return list;
}

static bool check_key(const Config *config, Report *report) {
    const Node *name = config->rows;
    if (name->text[strspn(name->text, G_CSET_DIGITS)] == '\0')
        diagnostic_hint(
            report_error(report, name->place, "rows takes a spreadsheet's file, and not a number"),
            "did you mean \"size\"? It takes columns x rows, as 30x40");
    else if (config->mazes)
        diagnostic_hint(report_error(report, name->place, "rows and mazes both list the entries"),
                        "remove one of them");
    else
        return true;
    return false;
}

void rows_read(const Host *host, Config *config, Report *report) {
    g_autoptr(Table) table =
        check_key(config, report) ? table_load(host, config->rows, config->roster.encoding, report) : NULL;
    if (!table)
        return;
    const char *names[MOST_KEYS + 1] = {0};
    for (const Field *key = KEYS; key->name; key++)
        names[key - KEYS + 1] = key->name;
    Subject subject = {.noun = "row", .contents = names};
    g_auto(Report) faults = {0};
    g_auto(Reading) reading = reading_begin(&subject, table, UNKNOWN_LAYOUT, &faults);
    if (read_table(&reading)) {
        config->mazes = entries_of(config, &reading);
        config->row_notes = reading_notes(&reading);
    }
    report_merge(report, &faults);
}
