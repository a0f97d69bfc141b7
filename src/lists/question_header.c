#include "lists/question_header.h"

#include "lists/question_options.h"

#include <string.h>

/* Quiz sites add advice to their headings, as in "Answer 1 - max 75 characters". */
static char *without_advice(const char *heading) {
    char *text = g_strdup(heading);
    static const char *const OPENINGS[] = {" (", "(s)", " - "};
    for (size_t i = 0; i < G_N_ELEMENTS(OPENINGS); i++) {
        char *advice = strstr(text, OPENINGS[i]);
        if (advice)
            *advice = '\0';
    }
    return text;
}

int question_heading_role(const Reading *reading, const char *heading) {
    g_autofree char *text = without_advice(heading);
    if (strchr(text, '#') || strstr(text, "№") || strstr(text, "°"))
        return COLUMN_SKIP;
    guint place;
    g_autofree char *stem = stem_of(text, &place);
    if (place && !*stem)
        return COLUMN_OPTION;
    if (!place && reading_knows(reading, "question", stem))
        return COLUMN_QUESTION;
    if (reading_knows(reading, "answer", stem))
        return place ? COLUMN_OPTION : COLUMN_ANSWER;
    if (reading_knows(reading, "correct", stem))
        return COLUMN_ANSWER;
    if (reading_knows(reading, "wrong", stem))
        return COLUMN_WRONG;
    if (reading_knows(reading, "option", stem))
        return COLUMN_OPTION;
    return reading_knows(reading, "aside", stem) ? COLUMN_SKIP : UNKNOWN_HEADING;
}

static bool has_role(const Reading *reading, const Row *row, int role) {
    for (guint column = 0; column < row->count; column++)
        if (question_heading_role(reading, row->cells[column]) == role)
            return true;
    return false;
}

bool is_plain_question_header(const Reading *reading, const Row *row) {
    return row->count > 1 && has_role(reading, row, COLUMN_QUESTION) &&
           (has_role(reading, row, COLUMN_ANSWER) || has_role(reading, row, COLUMN_OPTION));
}

static guint times_in_column(const Reading *reading, guint column, guint first_row, const char *text) {
    guint count = 0;
    FOR_EACH_ROW (row, reading->table, first_row)
        if (strcmp(row_cell(row, column), text) == 0)
            count++;
    return count;
}

static bool begins_with_capital(const char *text) {
    return g_unichar_isupper(g_utf8_get_char(text));
}

bool has_question_mark(const char *text) {
    return strchr(text, '?') != NULL;
}

/* Whether all the cells below have something that this one lacks, or the other way round. */
static bool differs_from_column(const Reading *reading, guint index, guint column, CellTest test) {
    guint share = reading_share(reading, column, index + 1, test);
    return test(table_row(reading->table, index)->cells[column]) ? share == 0 : share == 100;
}

/* Headings are written alike, so "USA,Washington" and "Monday,lundi" are none. */
static bool is_unlike_its_column(const Reading *reading, guint index, guint column) {
    char **cells = table_row(reading->table, index)->cells;
    const char *text = cells[column];
    bool is_in_capitals = !has_small_letter(cells[0]) && !has_small_letter(cells[1]);
    bool has_capitals = begins_with_capital(cells[0]) && begins_with_capital(cells[1]);
    return differs_from_column(reading, index, column, has_digit) ||
           (is_in_capitals && differs_from_column(reading, index, column, has_small_letter)) ||
           (has_capitals && begins_with_capital(text) &&
            differs_from_column(reading, index, column, begins_with_capital)) ||
           (!has_space(text) && differs_from_column(reading, index, column, has_question_mark));
}

/* As "Kind" above a column that has only "noun" and "verb". */
static bool heads_few_answers(const Reading *reading, guint index) {
    const Table *table = reading->table;
    if (table->rows->len < index + 7)
        return false;
    g_autoptr(GHashTable) answers = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_ROW (row, table, index + 1)
        g_hash_table_add(answers, (void *)row_cell(row, 1));
    return g_hash_table_size(answers) == 2 &&
           !g_hash_table_contains(answers, table_row(table, index)->cells[1]);
}

typedef enum { HEADER_NO, HEADER_PERHAPS, HEADER_YES } HeaderVerdict;

/* Of the first line that has two cells or more, where it does not plainly say "Question" and "Answer". */
static HeaderVerdict judge_header(const Reading *reading, guint index) {
    const Row *row = table_row(reading->table, index);
    if (reading_knows(reading, "question", row->cells[0]))
        return HEADER_YES;
    if (g_ascii_isdigit(*row->cells[1]))
        return HEADER_NO;
    guint known = 0;
    bool is_odd = false;
    bool has_odd_answer = false;
    for (guint column = 0; column < row->count; column++) {
        const char *text = row->cells[column];
        if (!*text || has_digit(text) || times_in_column(reading, column, index + 1, text))
            continue;
        if (reading_knows(reading, "answer", text) && begins_with_capital(text))
            return HEADER_YES;
        if (reading_knows(reading, "topic", text) || reading_knows(reading, "question", text) ||
            reading_knows(reading, "answer", text))
            known++;
        if (is_unlike_its_column(reading, index, column)) {
            is_odd = true;
            has_odd_answer |= column == 1;
        }
    }
    if (known >= 2 || (known && has_odd_answer))
        return HEADER_YES;
    g_auto(GStrv) words = words_in(row->cells[0]);
    if (has_odd_answer && !has_question_mark(row->cells[0]) &&
        vocabulary_begins(&reading->vocabulary, "quiz-title", words))
        return HEADER_PERHAPS;
    bool is_short = g_utf8_strlen(row->cells[0], -1) < 25 && !has_digit(row->cells[0]) &&
                    !has_question_mark(row->cells[0]);
    bool stands_out = reading->table->rows->len > index + 3 && (is_odd || heads_few_answers(reading, index));
    return is_short && (known || stands_out) ? HEADER_PERHAPS : HEADER_NO;
}

static bool find_first_row(Reading *reading) {
    const Table *table = reading->table;
    guint limit = MIN(table->rows->len, MOST_TITLE_ROWS);
    guint titles = 0;
    while (titles < limit && table_row(table, titles)->count < 2)
        titles++;
    if (titles == limit)
        return reading_start_at(reading, 0, false);
    for (guint i = titles; i < limit; i++) {
        const Row *row = table_row(table, i);
        if (!is_plain_question_header(reading, row))
            continue;
        /* In a list of opposites, "question,answer" is one more pair. */
        if (i > titles + 1 && table_row(table, i - 1)->count >= row->count &&
            table_row(table, i - 1)->line + 1 == row->line)
            return reading_ask_about_header(reading, i);
        return reading_start_at(reading, i + 1, true);
    }
    HeaderVerdict verdict = judge_header(reading, titles);
    if (verdict == HEADER_PERHAPS)
        return reading_ask_about_header(reading, titles);
    return verdict == HEADER_YES ? reading_start_at(reading, titles + 1, true)
                                 : reading_start_at(reading, titles, false);
}

static bool start_as_given(Reading *reading) {
    guint first_row = (guint)reading->layout.header;
    bool has_header = first_row > 0 && first_row < reading->table->rows->len &&
                      table_row(reading->table, first_row - 1)->count > 1;
    return reading_start_at(reading, first_row, has_header);
}

bool questions_find_start(Reading *reading) {
    return reading->layout.header < 0 ? find_first_row(reading) : start_as_given(reading);
}
