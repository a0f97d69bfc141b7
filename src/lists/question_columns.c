#include "lists/question_columns.h"

#include "base/field.h"
#include "lists/answer_value.h"
#include "lists/question_header.h"
#include "lists/question_options.h"

#include <string.h>

DEFINE_LOCAL_CHOICES(role_choices, "skip|ignore|none", "question", "answer|correct|right", "wrong",
                     "option|choice", "letter|number")

static const char *const CONTENTS[QUESTION_ROLES] = {
    NULL, "questions", "answers", "wrong answers", "options", "the right option's letter or number"};

const Subject QUESTIONS = {"question",   "question-columns", "question-header",
                           role_choices, CONTENTS,           "[skip, question, answer, wrong]"};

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

static bool is_made_of(const char *text, const char *characters) {
    return strspn(text, characters) == strlen(text);
}

static bool counts_the_rows(const Reading *reading, guint column) {
    gint64 expected = 1;
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        char *rest;
        const char *text = row_cell(row, column);
        gint64 number = g_ascii_strtoll(text + strspn(text, "Qq#("), &rest, 10);
        if (number != expected || !is_made_of(rest, ".)"))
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
    return *text && is_made_of(text, "0123456789.,");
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
    return has_question_mark(text) || strstr(text, "__") || judge_sum(text, "0") != SUM_UNKNOWN;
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
        int role = question_heading_role(reading, heading);
        if (column == 0 && width > 2 && counts_the_rows(reading, 0) &&
            (role == UNKNOWN_HEADING || is_plain_question_header(reading, reading->header)) &&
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
    if (!questions_find_start(reading))
        return false;
    reading_skip_fillers(reading);
    if (reading->layout.columns)
        return roles_as_given(reading);
    bool has_roles = reading->header ? roles_from_header(reading) : roles_from_cells(reading);
    if (has_roles && answers_are_elsewhere(reading))
        return reading_ask_about_columns(reading, "which column has the right answers");
    return has_roles;
}
