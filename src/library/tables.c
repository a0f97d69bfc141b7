/* A class list or a list of questions as it was understood, for a user to check and correct. */
#include "config/config.h"
#include "config/keys.h"
#include "lists/questions.h"
#include "lists/roster.h"

#include <mazepress.h>

G_STATIC_ASSERT((int)MAZEPRESS_ROW_SKIPPED == (int)ROW_SKIPPED);

struct MazepressTable {
    Table *table;
    Reading reading;
    guint width;
};

/* The options are read as the keys that they stand for, so that they mean just what they do in a config. */
static Config *config_of(const Host *host, const MazepressTableOptions *options, Report *report) {
    const Subject *subject = options->is_questions ? &QUESTIONS : &PUPILS;
    const MazepressOverride values[] = {
        {options->is_questions ? "questions" : "roster", options->text ? NULL : options->name},
        {subject->columns_key, options->columns},
        {subject->header_key, options->header},
        {"roster-footer", options->footer},
        {"roster-encoding", options->encoding},
    };
    Flag flags[G_N_ELEMENTS(values)];
    guint count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        if (values[i].value)
            flags[count++] = (Flag){field_find(KEYS, values[i].key), values[i].value};
    return config_new(host, NULL, flags, count, report);
}

static Table *load(const Host *host, const MazepressTableOptions *options, const Config *config,
                   Report *report) {
    if (options->text) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(options->text, strlen(options->text));
        return table_parse(options->name ? options->name : "list", bytes, NULL, report);
    }
    const Node *name = options->is_questions ? config->top.puzzle.questions : config->roster.file;
    if (name && name->text)
        return table_load(host, name, config->roster.encoding, report);
    report_error(report, (Place){0}, "a table needs a text, or the name of a file");
    return NULL;
}

static void understand(MazepressTable *table, bool is_questions, const Config *config, Report *report) {
    if (is_questions) {
        table->reading = reading_begin(&QUESTIONS, table->table, config->top.puzzle.question_layout, report);
        GPtrArray *questions = questions_read(&table->reading);
        if (questions)
            g_ptr_array_unref(questions);
    } else {
        table->reading = reading_begin(&PUPILS, table->table, config->roster.layout, report);
        roster_free(roster_read(&table->reading, true));
    }
    reading_clear(&table->reading);
    for (guint i = 0; i < table->table->rows->len; i++)
        table->width = MAX(table->width, table_row(table->table, i)->count);
}

MazepressTable *mazepress_table_read(const MazepressTableOptions *options, MazepressReport *report) {
    Host host = options->host ? *options->host : (Host){0};
    g_auto(Report) faults = {0};
    g_autoptr(Config) config = config_of(&host, options, &faults);
    Table *rows = report_failed(&faults) ? NULL : load(&host, options, config, &faults);
    MazepressTable *table = NULL;
    if (rows) {
        table = g_new0(MazepressTable, 1);
        table->table = rows;
        understand(table, options->is_questions, config, &faults);
    }
    report_merge(report, &faults);
    return table;
}

void mazepress_table_free(MazepressTable *table) {
    if (!table)
        return;
    table_free(table->table);
    g_free(table);
}

bool mazepress_table_row(const MazepressTable *table, size_t index, MazepressRow *row) {
    if (index >= table->table->rows->len)
        return false;
    const Row *read = table_row(table->table, (guint)index);
    *row = (MazepressRow){
        .line = read->line,
        .cells = (const char *const *)read->cells,
        .use = (MazepressRowUse)read->use,
        .reason = read->reason,
        .text = read->use == ROW_USED ? read->meaning : NULL,
        .answer = read->answer,
    };
    return true;
}

const char *mazepress_table_column(const MazepressTable *table, size_t index) {
    return index < table->width ? choice_name(table->reading.subject->roles, table->reading.roles[index])
                                : NULL;
}
