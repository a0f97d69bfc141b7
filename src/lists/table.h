/* A list or a spreadsheet's export, read through libcsv. */
#pragma once

#include "base/document.h"

enum { MOST_ROWS = 10000, MOST_COLUMNS = 200 };

typedef enum { ROW_UNREAD, ROW_USED, ROW_HEADING, ROW_SKIPPED } RowUse;

typedef struct {
    char **cells; /* tidied of stray spaces, without the empty ones at the end */
    guint count;
    int line;
    bool is_cut_short; /* it has text past MOST_COLUMNS */

    /* What a Reading made of it. */
    RowUse use;
    const char *reason; /* why it was skipped */
    char *meaning;      /* the name or the question in it, or NULL */
    char *answer;       /* to that question */
} Row;

typedef struct {
    Source source;
    char separator;
    GArray *rows; /* none of them empty */
} Table;

/* The file's text as UTF-8. `encoding` may be NULL. */
Table *table_load(const Host *host, const Node *name, const Node *encoding, Report *report);
/* The same from bytes, which `name` stands for in messages. */
Table *table_parse(const char *name, GBytes *bytes, const Node *encoding, Report *report);
/* Reads it again, with each line as one cell. False if that changes the number of rows. */
bool table_unsplit(Table *table);
/* The first row from `index` on that has not been skipped, or NULL. */
Row *table_next_row(const Table *table, guint index);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

static inline Row *table_row(const Table *table, guint index) {
    return &g_array_index(table->rows, Row, index);
}

static inline const char *row_cell(const Row *row, guint column) {
    return column < row->count ? row->cells[column] : "";
}

static inline const char *row_first_text(const Row *row) {
    guint column = 0;
    while (!*row->cells[column])
        column++;
    return row->cells[column];
}

static inline guint row_index(const Table *table, const Row *row) {
    return (guint)(row - table_row(table, 0));
}

static inline void row_skip(Row *row, const char *reason) {
    row->use = ROW_SKIPPED;
    row->reason = reason;
}

static inline Place row_place(const Table *table, const Row *row) {
    return (Place){&table->source, row->line, 1, 1000};
}
