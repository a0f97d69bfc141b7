/* A table as it is understood: what each column holds, and what became of each row. Class lists and lists of
 * questions are both read through this, by one rule: a row is used, or skipped with its reason, and what
 * could be read in two ways is asked. */
#pragma once

#include "lists/table.h"
#include "lists/vocabulary.h"

enum { COLUMN_SKIP, MOST_TITLE_ROWS = 12, MOST_ROW_FAULTS = 20 };

/* The keys that settle what the file leaves open. */
typedef struct {
    const Node *columns; /* or NULL */
    int header, footer;  /* how many rows stand above and below the list; -1 if it was not said */
} TableLayout;

#define UNKNOWN_LAYOUT ((TableLayout){.header = -1, .footer = -1})

/* What a table is a list of. */
typedef struct {
    const char *noun;
    const char *columns_key, *header_key; /* NULL where the headings must say it all */
    const char *(*roles)(int index);      /* choices, of which the first is COLUMN_SKIP */
    const char *const *contents;          /* by role, as the summary calls them */
    const char *example;                  /* of the columns key */
} Subject;

typedef struct {
    const Subject *subject;
    Table *table;
    TableLayout layout;
    Report *report; /* empty at first */
    Vocabulary vocabulary;
    guint first_row;   /* below the titles and the header */
    const Row *header; /* or NULL */
    uint8_t roles[MOST_COLUMNS];
} Reading;

Reading reading_begin(const Subject *subject, Table *table, TableLayout layout, Report *report);
void reading_clear(Reading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

/* Each row from `first` on that has not been skipped. */
#define FOR_EACH_ROW(row, table, first)                                                                      \
    for (Row *row = table_next_row(table, first); row; row = table_next_row(table, row_index(table, row) + 1))

static inline bool reading_knows(const Reading *reading, const char *kind, const char *text) {
    return vocabulary_has(&reading->vocabulary, kind, text);
}

/* Skips the rows above `first_row`, but for the last of them if it is the header. False, with a report, if
 * that leaves none. */
bool reading_start_at(Reading *reading, guint first_row, bool has_header);
/* Skips ruled lines, lines with nothing but their number, and the header where it comes again. */
void reading_skip_fillers(const Reading *reading);
bool reading_take_given_roles(Reading *reading);
guint reading_count_role(const Reading *reading, int role);
/* The first column that has it, or MOST_COLUMNS. */
guint reading_find_role(const Reading *reading, int role);
void reading_replace_role(Reading *reading, int old, int replacement);
/* Of the widest row in the list. */
guint reading_width(const Reading *reading);

typedef bool (*CellTest)(const char *text);
/* The share of a column's cells, in percent, that pass; from a row on. */
guint reading_share(const Reading *reading, guint column, guint first_row, CellTest test);
bool has_digit(const char *text);
bool has_space(const char *text);
bool has_small_letter(const char *text);
bool is_filled(const char *text);

/* These report a doubt with the key that settles it, and give false. */
bool reading_ask_about_header(const Reading *reading, guint index);
bool reading_ask_about_columns(const Reading *reading, const char *doubt);
/* Without a row, it is about the columns. */
Diagnostic *reading_warn(const Reading *reading, const Row *row, const char *message);

/* Sentences for the summary: what was read from which columns, and then each row that was skipped. */
GPtrArray *reading_notes(const Reading *reading);
