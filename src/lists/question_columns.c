#include "lists/question_columns.h"

#include "base/field.h"
#include "lists/answer_value.h"
#include "lists/question_options.h"

#include <string.h>

enum { UNKNOWN_HEADING = QUESTION_ROLES };

DEFINE_LOCAL_CHOICES(role_choices, "skip|ignore|none", "question", "answer|correct|right", "wrong",
                     "option|choice", "letter|number")

static const char *const CONTENTS[QUESTION_ROLES] = {
    NULL, "questions", "answers", "wrong answers", "options", "the right option's letter or number"};

const Subject QUESTIONS = {"question",   "question-columns", "question-header",
                           role_choices, CONTENTS,           "[skip, question, answer, wrong]"};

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

static int role_of_heading(const Reading *reading, const char *heading) {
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
        if (role_of_heading(reading, row->cells[column]) == role)
            return true;
    return false;
}

static bool is_plain_header(const Reading *reading, const Row *row) {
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

static bool is_asked(const char *text) {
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
           (!has_space(text) && differs_from_column(reading, index, column, is_asked));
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
    if (has_odd_answer && !is_asked(row->cells[0]) &&
        vocabulary_begins(&reading->vocabulary, "quiz-title", words))
        return HEADER_PERHAPS;
    bool is_short =
        g_utf8_strlen(row->cells[0], -1) < 25 && !has_digit(row->cells[0]) && !is_asked(row->cells[0]);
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
        if (!is_plain_header(reading, row))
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

/* How the cells of one column go with the options beside them. */
typedef struct {
    guint rows;
    guint pointing, spelling; /* rows where it points at an option, and where it has one's text */
    guint disagreeing;        /* where it does both, to different options */
    guint single;             /* where it is one character */
} Tally;

static Tally tally_column(const Reading *reading, guint column) {
    Tally tally = {0};
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        const char *text = row_cell(row, column);
        if (!*text)
            continue;
        const char *pointed = option_pointed_at(reading, row, text);
        const char *spelled = option_spelled(reading, row, text);
        tally.rows++;
        if (pointed)
            tally.pointing++;
        if (spelled)
            tally.spelling++;
        if (pointed && spelled && pointed != spelled)
            tally.disagreeing++;
        if (g_utf8_strlen(text, -1) == 1)
            tally.single++;
    }
    return tally;
}

/* Beside options, "Answer" may hold the right one's text or its letter; or the options are all wrong. */
static bool settle_answer_column(Reading *reading) {
    guint column = reading_find_role(reading, COLUMN_ANSWER);
    if (!reading_count_role(reading, COLUMN_OPTION))
        return true;
    Tally tally = tally_column(reading, column);
    bool all_spell = tally.spelling == tally.rows;
    if (all_spell && (tally.pointing < tally.rows || !tally.disagreeing || reading->layout.columns))
        return true;
    if (!all_spell && 2 * tally.pointing > tally.rows && tally.pointing > tally.spelling) {
        reading->roles[column] = COLUMN_LETTER;
        return true;
    }
    if (all_spell || tally.disagreeing || (!tally.spelling && tally.single == tally.rows))
        return reading_ask_about_columns(
            reading, "whether the answers are given as they are, or by their option's letter or number");
    if (!tally.spelling && !tally.pointing)
        reading_replace_role(reading, COLUMN_OPTION, COLUMN_WRONG);
    return true;
}

static bool counts_the_rows(const Reading *reading, guint column) {
    gint64 expected = 1;
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        char *rest;
        const char *text = row_cell(row, column);
        if (g_ascii_strtoll(text + strspn(text, "Qq#("), &rest, 10) != expected || rest[strspn(rest, ".)")])
            return false;
        expected++;
    }
    return true;
}

static bool is_a_phrase(const char *text) {
    return strpbrk(text, " ?+*=") || strstr(text, "×") || strstr(text, "÷");
}

static bool is_one_letter(const char *text) {
    return g_utf8_strlen(text, -1) == 1 && g_unichar_isalpha(g_utf8_get_char(text));
}

static void set_roles(Reading *reading, guint first, guint end, int role) {
    for (guint column = first; column < end; column++)
        reading->roles[column] = (uint8_t)role;
}

/* Without headings, a multiple choice shows by a column that always picks one of the others. */
static bool may_pick_an_option(Reading *reading, guint first, guint column) {
    guint width = reading_width(reading);
    set_roles(reading, first, width, COLUMN_OPTION);
    reading->roles[column] = COLUMN_ANSWER;
    Tally tally = tally_column(reading, column);
    guint neighbour = column == first ? first + 1 : first;
    guint from = reading->first_row;
    if (reading_share(reading, column, from, is_filled) < 100)
        return false;
    if (tally.spelling == tally.rows)
        return column != first;
    if (tally.pointing < tally.rows)
        return false;
    if (reading_share(reading, column, from, is_one_letter) == 100)
        return reading_share(reading, neighbour, from, is_one_letter) < 100;
    return column != first || !reading_share(reading, neighbour, from, has_digit);
}

/* Whether each answer is shown to be right: by working out its sum, or by the last column, which repeats it.
 */
static bool answers_follow_questions(const Reading *reading, guint question) {
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        const char *answer = row_cell(row, question + 1);
        bool is_repeated = row->count > question + 2 && strcmp(answer, row->cells[row->count - 1]) == 0;
        if (!is_repeated && judge_sum(row_cell(row, question), answer) != SUM_RIGHT)
            return false;
    }
    return true;
}

static bool is_a_number(const char *text) {
    return *text && !text[strspn(text, "0123456789.,")];
}

/* As right and wrong answers are, and questions and their answers are not: both are numbers, or they share
 * their values. */
static bool are_of_one_kind(const Reading *reading, guint one, guint other) {
    if (reading_share(reading, one, reading->first_row, is_a_number) == 100)
        return reading_share(reading, other, reading->first_row, is_a_number) == 100;
    g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_ROW (row, reading->table, reading->first_row)
        g_hash_table_add(values, (void *)row_cell(row, one));
    guint shared = 0;
    FOR_EACH_ROW (row, reading->table, reading->first_row)
        if (g_hash_table_contains(values, row_cell(row, other)))
            shared++;
    return 2 * shared >= g_hash_table_size(values);
}

static bool is_a_numbering(const char *text) {
    return g_regex_match_simple("^([Qq#(]?\\d{1,3}[a-z]?[.)]?|\\(?[A-Za-z][.)])$", text, 0, 0);
}

static bool is_a_task(const char *text) {
    return is_asked(text) || strstr(text, "__") || judge_sum(text, "0") != SUM_UNKNOWN;
}

/* Questions picked from a longer list keep their numbers, which may begin anywhere and have gaps. */
static bool has_numbered_tasks(const Reading *reading) {
    guint from = reading->first_row;
    return reading_share(reading, 1, from, is_a_task) >= 50 && !reading_share(reading, 2, from, is_a_task) &&
           reading_share(reading, 2, from, is_filled) == 100 &&
           reading_share(reading, 0, from, is_a_numbering) == 100;
}

static bool roles_from_cells(Reading *reading) {
    guint width = reading_width(reading);
    guint question = 0;
    if (has_numbered_tasks(reading)) {
        question = 1;
    } else if (width > 2 && counts_the_rows(reading, 0)) {
        const Row *first = table_next_row(reading->table, reading->first_row);
        if (are_of_one_kind(reading, 1, 2) || reading_knows(reading, "one", row_cell(first, 1)))
            reading_warn(reading, NULL, "the numbers in the first column are taken as the questions");
        else if (reading_share(reading, 1, reading->first_row, is_a_phrase) >= 50)
            question = 1;
        else
            return reading_ask_about_columns(reading, "whether the first column numbers the questions");
    }
    guint answer = question + 1;
    reading->roles[question] = COLUMN_QUESTION;
    if (width >= answer + 3 && !answers_follow_questions(reading, question) &&
        (may_pick_an_option(reading, answer, width - 1) || may_pick_an_option(reading, answer, answer)))
        return reading_ask_about_columns(reading, "whether this is a multiple choice");
    set_roles(reading, answer, width, COLUMN_WRONG);
    reading->roles[answer] = COLUMN_ANSWER;
    return true;
}

static void give_to_unknown_column(Reading *reading, int role) {
    guint column = reading_find_role(reading, UNKNOWN_HEADING);
    if (!reading_count_role(reading, role) && column < MOST_COLUMNS)
        reading->roles[column] = (uint8_t)role;
}

/* After the question and its answer come wrong answers, unless other columns are headed as those. */
static void settle_unknown_columns(Reading *reading) {
    bool names_the_others =
        reading_count_role(reading, COLUMN_WRONG) || reading_count_role(reading, COLUMN_OPTION);
    bool is_in_usual_order = reading->roles[0] == COLUMN_QUESTION && reading->roles[1] == COLUMN_ANSWER;
    for (guint column = 0; column < MOST_COLUMNS; column++) {
        if (reading->roles[column] != UNKNOWN_HEADING)
            continue;
        bool has_heading = is_filled(row_cell(reading->header, column));
        bool follows_wrong = column > 0 && reading->roles[column - 1] == COLUMN_WRONG;
        bool is_wrong = (is_in_usual_order && !names_the_others) || (follows_wrong && !has_heading);
        reading->roles[column] = is_wrong ? COLUMN_WRONG : COLUMN_SKIP;
        if (is_wrong && has_heading) {
            g_autofree char *doubt = g_strdup_printf("column %u is taken to hold wrong answers", column + 1);
            reading_warn(reading, NULL, doubt);
        }
    }
}

/* As "B" or "2" does, beside options whose headings are not known. */
static bool answers_pick_unknown_columns(const Reading *reading) {
    guint answer = reading_find_role(reading, COLUMN_ANSWER);
    guint unknown = reading_find_role(reading, UNKNOWN_HEADING);
    if (answer == MOST_COLUMNS || reading_count_role(reading, UNKNOWN_HEADING) < 2 ||
        reading_count_role(reading, COLUMN_OPTION) || reading_count_role(reading, COLUMN_WRONG) ||
        reading_share(reading, unknown, reading->first_row, is_one_letter) == 100)
        return false;
    Reading trial = *reading;
    reading_replace_role(&trial, UNKNOWN_HEADING, COLUMN_OPTION);
    Tally tally = tally_column(&trial, answer);
    return tally.pointing == tally.rows && tally.spelling < tally.rows;
}

static bool roles_from_header(Reading *reading) {
    guint width = reading_width(reading);
    for (guint column = 0; column < width; column++) {
        const char *heading = row_cell(reading->header, column);
        int role = role_of_heading(reading, heading);
        if (column == 0 && width > 2 && counts_the_rows(reading, 0) &&
            (role == UNKNOWN_HEADING || is_plain_header(reading, reading->header)) &&
            reading_share(reading, 1, reading->first_row, is_a_phrase) >= 50)
            role = COLUMN_SKIP;
        else if (width == 2 && role != COLUMN_QUESTION && role != COLUMN_ANSWER)
            role = UNKNOWN_HEADING;
        reading->roles[column] = (uint8_t)role;
    }
    give_to_unknown_column(reading, COLUMN_QUESTION);
    if (!reading_count_role(reading, COLUMN_OPTION))
        give_to_unknown_column(reading, COLUMN_ANSWER);
    if (answers_pick_unknown_columns(reading))
        return reading_ask_about_columns(reading, "whether this is a multiple choice");
    settle_unknown_columns(reading);
    if (reading_count_role(reading, COLUMN_QUESTION) != 1)
        return reading_ask_about_columns(reading, "which column has the questions");
    if (reading_count_role(reading, COLUMN_ANSWER) != 1)
        return reading_ask_about_columns(reading, "which column has the right answers");
    return settle_answer_column(reading);
}

static bool roles_as_given(Reading *reading) {
    if (!reading_take_given_roles(reading))
        return false;
    guint letters = reading_count_role(reading, COLUMN_LETTER);
    if (reading_count_role(reading, COLUMN_QUESTION) == 1 &&
        reading_count_role(reading, COLUMN_ANSWER) + letters == 1 &&
        (!letters || reading_count_role(reading, COLUMN_OPTION)))
        return letters || settle_answer_column(reading);
    report_error(reading->report, reading->layout.columns->place,
                 "question-columns needs one question, and either one answer or options and their letter");
    return false;
}

static bool start_as_given(Reading *reading) {
    guint first_row = (guint)reading->layout.header;
    bool has_header = first_row > 0 && first_row < reading->table->rows->len &&
                      table_row(reading->table, first_row - 1)->count > 1;
    return reading_start_at(reading, first_row, has_header);
}

/* Whether most rows are sums whose answer is wrong, while another of their cells is right. */
static bool answers_are_elsewhere(const Reading *reading) {
    guint question = reading_find_role(reading, COLUMN_QUESTION);
    guint answer = reading_find_role(reading, COLUMN_ANSWER);
    int balance = 0;
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        const char *sum = row_cell(row, question);
        bool is_solved = false;
        for (guint column = 0; column < row->count; column++)
            is_solved |= judge_sum(sum, row->cells[column]) == SUM_RIGHT;
        balance += is_solved && judge_sum(sum, row_cell(row, answer)) == SUM_WRONG ? 1 : -1;
    }
    return balance > 0;
}

bool questions_find_columns(Reading *reading) {
    bool has_start = reading->layout.header < 0 ? find_first_row(reading) : start_as_given(reading);
    if (!has_start)
        return false;
    reading_skip_fillers(reading);
    if (reading->layout.columns)
        return roles_as_given(reading);
    bool has_roles = reading->header ? roles_from_header(reading) : roles_from_cells(reading);
    if (has_roles && answers_are_elsewhere(reading))
        return reading_ask_about_columns(reading, "which column has the right answers");
    return has_roles;
}
