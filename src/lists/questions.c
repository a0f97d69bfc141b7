#include "lists/questions.h"

#include "lists/answer_value.h"
#include "lists/question_options.h"

enum { LONGEST_LABEL = 200 };

/* NULL if the row's options have none that is the right one. */
static const char *right_answer(const Reading *reading, const Row *row) {
    guint letter = reading_find_role(reading, COLUMN_LETTER);
    if (letter < MOST_COLUMNS)
        return option_pointed_at(reading, row, row_cell(row, letter));
    const char *text = row_cell(row, reading_find_role(reading, COLUMN_ANSWER));
    if (!reading_count_role(reading, COLUMN_OPTION))
        return text;
    const char *spelled = option_spelled(reading, row, text);
    return spelled || has_digit(text) ? spelled : option_pointed_at(reading, row, text);
}

static void refuse_row(const Reading *reading, const Row *row, const char *fault) {
    diagnostic_hint(report_error(reading->report, row_place(reading->table, row), "%s", fault),
                    "mend or remove it; or say what each column holds with question-columns, as in %s",
                    reading->subject->example);
}

static char **labels_of(const Reading *reading, const Row *row, const char *question, const char *answer) {
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
    g_strv_builder_add(labels, question);
    g_strv_builder_add(labels, answer);
    for (guint column = 0; column < row->count; column++) {
        int role = reading->roles[column];
        const char *text = role == COLUMN_OPTION ? option_in(reading, row, column) : row->cells[column];
        if ((role != COLUMN_WRONG && role != COLUMN_OPTION) || !*text)
            continue;
        /* The right option is among them too, as stored IDs have it. It is never drawn as a wrong one. */
        g_strv_builder_add(labels, text);
        if (text != answer && report_count(reading->report) < MOST_ROW_FAULTS &&
            answers_are_alike(text, answer)) {
            g_autofree char *message = g_strdup_printf(
                "\"%s\" is not used as a wrong answer, since it could pass for \"%s\"", text, answer);
            reading_warn(reading, row, message);
        }
    }
    return g_strv_builder_end(labels);
}

static bool has_long_label(char **labels) {
    for (; *labels; labels++)
        if (g_utf8_strlen(*labels, -1) > LONGEST_LABEL)
            return true;
    return false;
}

static void warn_of_wrong_sum(const Reading *reading, const Row *row, const char *question,
                              const char *answer) {
    if (judge_sum(question, answer) != SUM_WRONG || report_count(reading->report) >= MOST_ROW_FAULTS)
        return;
    g_autofree char *message = g_strdup_printf("the answer to \"%s\" is given as %s", question, answer);
    diagnostic_hint(reading_warn(reading, row, message),
                    "check it; an answer with a comma in it needs quotation marks");
}

/* A quiz site's template has spare rows, with their numbers and times filled in. */
static bool is_unfilled(const Reading *reading, const Row *row) {
    for (guint column = 0; column < row->count; column++)
        if (reading->roles[column] != COLUMN_SKIP && *row->cells[column])
            return false;
    return true;
}

static void read_question(const Reading *reading, Row *row, GPtrArray *questions) {
    if (is_unfilled(reading, row)) {
        row_skip(row, "it has no question and no answer");
        return;
    }
    const char *question = row_cell(row, reading_find_role(reading, COLUMN_QUESTION));
    const char *answer = right_answer(reading, row);
    if (!answer) {
        refuse_row(reading, row, "this line's answer is not one of its options");
        return;
    }
    if (!*question || !*answer) {
        refuse_row(reading, row, "this line needs a question and its answer");
        return;
    }
    if (*answer == '#' && reading_knows(reading, "spreadsheet-error", answer)) {
        refuse_row(reading, row, "this line's answer is a spreadsheet's error");
        return;
    }
    warn_of_wrong_sum(reading, row, question, answer);
    char **labels = labels_of(reading, row, question, answer);
    g_ptr_array_add(questions, labels);
    if (has_long_label(labels))
        report_error(reading->report, row_place(reading->table, row),
                     "a question or an answer here is over the limit of %d characters", LONGEST_LABEL);
    row->use = ROW_USED;
    row->meaning = g_strdup(question);
    row->answer = g_strdup(answer);
}

/* In a list of words to translate, "total" is one more, and its answer is no number. */
static void skip_total(const Reading *reading) {
    Row *last = table_row(reading->table, reading->table->rows->len - 1);
    if (reading_knows(reading, "total", row_first_text(last)) && has_digit(last->cells[last->count - 1]))
        row_skip(last, "it is a total, and not a question");
}

GPtrArray *questions_read(Reading *reading) {
    if (!questions_find_columns(reading))
        return NULL;
    skip_total(reading);
    g_autoptr(GPtrArray) questions = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        if (report_count(reading->report) > MOST_ROW_FAULTS && report_failed(reading->report))
            break;
        read_question(reading, row, questions);
    }
    if (!questions->len && !report_failed(reading->report))
        report_error(reading->report, (Place){.source = &reading->table->source},
                     "there are no questions in the list");
    return report_failed(reading->report) ? NULL : g_steal_pointer(&questions);
}
