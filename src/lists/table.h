/* A list or a spreadsheet's export, read through libcsv. */
#pragma once

#include "base/document.h"

enum { MOST_ROWS = 10000, MOST_COLUMNS = 200 };

typedef struct {
    char **cells; /* tidied of stray spaces, without the empty ones at the end */
    guint count;
    int line;
} Row;

typedef struct {
    Source source;
    char separator;
    GArray *rows; /* none of them empty */
} Table;

/* The file's text as UTF-8. `encoding` may be NULL. */
Table *table_load(const Host *host, const Node *name, const Node *encoding, Report *report);
/* Reads it again, with each line as one cell. */
void table_unsplit(Table *table);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

static inline const Row *table_row(const Table *table, guint index) {
    return &g_array_index(table->rows, Row, index);
}

static inline const char *row_cell(const Row *row, guint column) {
    return column < row->count ? row->cells[column] : "";
}

static inline Place row_place(const Table *table, const Row *row) {
    return (Place){&table->source, row->line, 1, 1000};
}
