#include "lists/reading.h"

#include "base/field.h"

#include <string.h>

enum { LONGEST_EXCERPT = 40 };

Reading reading_begin(const Subject *subject, Table *table, TableLayout layout, Report *report) {
    return (Reading){subject, table, layout, report, vocabulary_load()};
}

void reading_clear(Reading *reading) {
    vocabulary_clear(&reading->vocabulary);
}

bool reading_start_at(Reading *reading, guint first_row, bool has_header) {
    const Table *table = reading->table;
    if (first_row >= table->rows->len) {
        report_error(reading->report, (Place){.source = &table->source}, "there are no %ss below the heading",
                     reading->subject->noun);
        return false;
    }
    reading->first_row = first_row;
    for (guint i = 0; i < first_row; i++)
        row_skip(table_row(table, i), "it stands above the list");
    if (has_header) {
        Row *header = table_row(table, first_row - 1);
        header->use = ROW_HEADING;
        header->reason = NULL;
        reading->header = header;
    }
    return true;
}

static bool has_only(const Row *row, const char *characters) {
    for (guint column = 0; column < row->count; column++)
        if (strspn(row->cells[column], characters) < strlen(row->cells[column]))
            return false;
    return true;
}

void reading_skip_fillers(const Reading *reading) {
    const Row *header = reading->header;
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        bool is_markdown_rule = reading->table->separator == '|' && has_only(row, "-:");
        if (is_markdown_rule || (row->count == 1 && has_only(row, "-=_*`~. ")))
            row_skip(row, "it is a ruled line");
        else if (row->count == 1 && has_only(row, "0123456789.)"))
            row_skip(row, "it has only a number");
        else if (header && g_strv_equal((const char *const *)header->cells, (const char *const *)row->cells))
            row_skip(row, "it repeats the headings");
    }
}

bool reading_take_given_roles(Reading *reading) {
    const Node *list = reading->layout.columns;
    for (guint column = 0; column < node_count(list); column++) {
        int role = choice_read(reading->subject->roles, "column", node_item(list, column), reading->report);
        if (role < 0)
            return false;
        reading->roles[column] = (uint8_t)role;
    }
    return true;
}

guint reading_count_role(const Reading *reading, int role) {
    guint count = 0;
    for (guint column = 0; column < MOST_COLUMNS; column++)
        if (reading->roles[column] == role)
            count++;
    return count;
}

guint reading_find_role(const Reading *reading, int role) {
    guint column = 0;
    while (column < MOST_COLUMNS && reading->roles[column] != role)
        column++;
    return column;
}

void reading_replace_role(Reading *reading, int old, int replacement) {
    for (guint column = 0; column < MOST_COLUMNS; column++)
        if (reading->roles[column] == old)
            reading->roles[column] = (uint8_t)replacement;
}

guint reading_width(const Reading *reading) {
    guint most = 0;
    FOR_EACH_ROW (row, reading->table, reading->first_row)
        most = MAX(most, row->count);
    return most;
}

guint reading_share(const Reading *reading, guint column, guint first_row, CellTest test) {
    guint passed = 0;
    guint count = 0;
    FOR_EACH_ROW (row, reading->table, first_row) {
        count++;
        if (test(row_cell(row, column)))
            passed++;
    }
    return passed ? MAX(1, 100 * passed / count) : 0;
}

bool has_digit(const char *text) {
    return strpbrk(text, "0123456789") != NULL;
}

bool has_space(const char *text) {
    return strchr(text, ' ') != NULL;
}

bool has_small_letter(const char *text) {
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_islower(g_utf8_get_char(text)))
            return true;
    return false;
}

bool is_filled(const char *text) {
    return *text != '\0';
}

bool reading_ask_about_header(const Reading *reading, guint index) {
    const Subject *subject = reading->subject;
    Diagnostic *error =
        report_error(reading->report, row_place(reading->table, table_row(reading->table, index)),
                     "cannot tell whether this line is a heading or a %s", subject->noun);
    error->key = subject->header_key;
    diagnostic_hint(error,
                    "set %s to the number of lines above the first %s, not counting empty ones: %u if it is "
                    "a heading, and 0 if all are %ss",
                    subject->header_key, subject->noun, index + 1, subject->noun);
    return false;
}

static void hint_at_columns(const Subject *subject, Diagnostic *diagnostic) {
    g_autofree char *choices = choices_join(subject->roles);
    diagnostic->key = subject->columns_key;
    diagnostic_hint(diagnostic, "say what each column holds with %s, as in %s; each is %s",
                    subject->columns_key, subject->example, choices);
}

static const Row *top_row(const Reading *reading) {
    return reading->header ? reading->header : table_row(reading->table, reading->first_row);
}

bool reading_ask_about_columns(const Reading *reading, const char *doubt) {
    Place place = row_place(reading->table, top_row(reading));
    hint_at_columns(reading->subject, report_error(reading->report, place, "cannot tell %s", doubt));
    return false;
}

Diagnostic *reading_warn(const Reading *reading, const Row *row, const char *message) {
    Diagnostic *warning = report_warning(reading->report, NULL, "%s", message);
    diagnostic_locate(warning, row_place(reading->table, row ? row : top_row(reading)));
    if (!row)
        hint_at_columns(reading->subject, warning);
    return warning;
}

static char *excerpt_of(const char *text) {
    if (g_utf8_strlen(text, -1) <= LONGEST_EXCERPT)
        return g_strdup(text);
    g_autofree char *beginning = g_utf8_substring(text, 0, LONGEST_EXCERPT);
    return g_strconcat(beginning, "…", NULL);
}

static char *describe_columns(const Reading *reading) {
    const Row *first = NULL;
    guint count = 0;
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        first = first ? first : row;
        count++;
    }
    g_autofree char *beginning = excerpt_of(first->meaning);
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "Read %u %s%s from %s, beginning with %s:", count, reading->subject->noun,
                           count == 1 ? "" : "s", reading->table->source.name, beginning);
    for (guint column = 0; column < MOST_COLUMNS; column++) {
        int role = reading->roles[column];
        if (role == COLUMN_SKIP)
            continue;
        g_string_append_printf(out, " %s from column %u", reading->subject->contents[role], column + 1);
        const char *heading = reading->header ? row_cell(reading->header, column) : "";
        if (*heading &&
            (reading->subject->columns_key || !spelled_as(heading, reading->subject->contents[role])))
            g_string_append_printf(out, " (%s)", heading);
        g_string_append_c(out, ',');
    }
    out->str[out->len - 1] = '.';
    return g_string_free(out, FALSE);
}

GPtrArray *reading_notes(const Reading *reading) {
    GPtrArray *notes = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(notes, describe_columns(reading));
    for (guint i = 0; i < reading->table->rows->len; i++) {
        const Row *row = table_row(reading->table, i);
        if (row->use != ROW_SKIPPED)
            continue;
        g_autofree char *excerpt = excerpt_of(row_first_text(row));
        g_ptr_array_add(notes, g_strdup_printf("Skipped line %d (%s): %s.", row->line, excerpt, row->reason));
    }
    return notes;
}
