#include "lists/roster_rows.h"

#include "lists/names.h"

#include <string.h>

enum { LONGEST_SIGNATURE = 6 }; /* lines */
enum { FEWEST_TO_COMPARE = 3 }; /* pupils, with a row that may be none */

static bool has_marker(const char *text) {
    return without_marker(text) != text;
}

static bool has_digit_in_name(const char *text) {
    return has_digit(without_marker(text));
}

static bool follows_a_gap(const Table *table, guint index) {
    return index > 0 && table_row(table, index)->line > table_row(table, index - 1)->line + 1;
}

static bool ends_with_any(const char *text, const char *marks) {
    return *text && g_utf8_strchr(marks, -1, g_utf8_get_char(g_utf8_prev_char(text + strlen(text))));
}

static bool is_sentence(const Reading *reading, const char *text) {
    g_auto(GStrv) words = words_in(text);
    guint count = g_strv_length(words);
    if (ends_with_any(text, ":!?：！？。"))
        return true;
    if (count < 3)
        return false;
    const char *last_word = strrchr(text, ' ');
    bool ends_as_one =
        last_word && g_unichar_islower(g_utf8_get_char(last_word + 1)) && ends_with_any(text, ".");
    return ends_as_one || vocabulary_count(&reading->vocabulary, "prose", words) >= 2;
}

static bool is_greeting(const Reading *reading, const char *text) {
    g_auto(GStrv) words = words_in(text);
    return vocabulary_begins(&reading->vocabulary, "greeting", words);
}

static bool is_message(const Reading *reading, const char *text) {
    return is_greeting(reading, text) || is_sentence(reading, text);
}

/* "Class 4B" is a title, Ada Klass is a pupil, and "Ada List" could be either. */
static TitleVerdict judge_title_words(const Reading *reading, guint index) {
    const Vocabulary *vocabulary = &reading->vocabulary;
    const char *text = table_row(reading->table, index)->cells[0];
    g_auto(GStrv) words = words_in(text);
    guint known = vocabulary_count(vocabulary, "title", words);
    if (!known)
        return TITLE_NO;
    guint count = g_strv_length(words);
    bool has_more_signs = known > 1 || has_digit(text) || follows_a_gap(reading->table, index + 1) ||
                          vocabulary_count(vocabulary, "title-companion", words) ||
                          vocabulary_count(vocabulary, "name", words);
    if (count == 1 || has_more_signs)
        return TITLE_YES;
    if (vocabulary_has(vocabulary, "usual-surname", words[count - 1]))
        return TITLE_NO;
    if (!reading_share(reading, 0, index + 1, has_space)) /* the pupils are not written as it is */
        return TITLE_YES;
    bool may_be_a_name = vocabulary_count(vocabulary, "usual-surname", words) ||
                         vocabulary_has(vocabulary, "rare-surname", words[count - 1]);
    return may_be_a_name ? TITLE_PERHAPS : TITLE_YES;
}

TitleVerdict roster_judge_title(const Reading *reading, guint index) {
    const Row *row = table_row(reading->table, index);
    const char *text = row->cells[0];
    if (index + 1 == reading->table->rows->len)
        return TITLE_NO;
    if (row->count > 1)
        return row->count == 2 && is_message(reading, text) ? TITLE_YES : TITLE_NO;
    if (reading_share(reading, 0, index + 1, has_marker) > 60)
        return has_marker(text) ? TITLE_NO : TITLE_YES;
    if (*text == '#' || is_message(reading, text))
        return TITLE_YES;
    if (has_digit(text) && !has_marker(text) && !reading_share(reading, 0, index + 1, has_digit_in_name))
        return TITLE_YES;
    return judge_title_words(reading, index);
}

static bool ask_about_footer(const Reading *reading, const Row *row) {
    Diagnostic *error = report_error(reading->report, row_place(reading->table, row),
                                     "cannot tell whether the list ends above this line");
    error->key = "roster-footer";
    diagnostic_hint(error,
                    "set roster-footer to the number of lines below the last pupil, not counting empty ones: "
                    "%u if it does, and 0 if all are pupils",
                    reading->table->rows->len - row_index(reading->table, row));
    return false;
}

static void skip_from(const Reading *reading, guint index) {
    FOR_EACH_ROW (row, reading->table, index)
        row_skip(row, "it stands below the list");
}

static bool is_closing(const Reading *reading, const Row *row) {
    g_auto(GStrv) words = words_in(row->cells[0]);
    return vocabulary_begins(&reading->vocabulary, "closing", words) ||
           (row->count == 1 && reading_knows(reading, "closing-alone", row->cells[0]));
}

/* What follows "Thanks" is the sender's name, which no word tells from a pupil's. */
static bool skip_signature(const Reading *reading) {
    const Table *table = reading->table;
    guint count = table->rows->len;
    guint first = MAX(reading->first_row + 1, count - MIN(count, LONGEST_SIGNATURE));
    FOR_EACH_ROW (row, table, first) {
        guint index = row_index(table, row);
        if (row->count > 2 || !is_closing(reading, row))
            continue;
        if (index + 1 < count && !follows_a_gap(table, index))
            return ask_about_footer(reading, row);
        skip_from(reading, index);
        break;
    }
    return true;
}

/* "Group B" anywhere, and "Blue group" after an empty line. */
static bool is_subtitle(const Reading *reading, const char *text, bool is_set_apart) {
    const Vocabulary *vocabulary = &reading->vocabulary;
    g_auto(GStrv) words = words_in(text);
    if (g_strv_length(words) != 2)
        return false;
    if (reading_knows(reading, "title", words[0]) && (has_digit(words[1]) || strlen(words[1]) == 1))
        return true;
    return is_set_apart && vocabulary_count(vocabulary, "title", words) &&
           vocabulary_count(vocabulary, "title-companion", words) &&
           !vocabulary_count(vocabulary, "adult", words);
}

/* A line without a number after a numbered list, or one that begins with "Mrs". */
static bool last_row_stands_out(const Reading *reading, const Row *row) {
    g_auto(GStrv) words = words_in(row->cells[0]);
    if (row->count > 1 || row->use == ROW_SKIPPED || has_marker(row->cells[0]) ||
        vocabulary_count(&reading->vocabulary, "total", words))
        return false;
    const char *first = table_row(reading->table, reading->first_row)->cells[0];
    g_auto(GStrv) first_words = words_in(first);
    return has_marker(first) || (vocabulary_begins(&reading->vocabulary, "adult", words) &&
                                 !vocabulary_begins(&reading->vocabulary, "adult", first_words));
}

bool roster_skip_remarks(const Reading *reading) {
    const Table *table = reading->table;
    guint count = table->rows->len;
    int footer = reading->layout.footer;
    if (footer >= 0)
        skip_from(reading, MAX(reading->first_row, count - MIN(count, (guint)footer)));
    else if (!skip_signature(reading))
        return false;
    reading_skip_fillers(reading);
    FOR_EACH_ROW (row, table, reading->first_row) {
        bool is_in_columns = row->count > 2 || (row->count == 2 && reading->header);
        if (is_in_columns)
            continue;
        const char *text = without_marker(row->cells[0]);
        bool is_set_apart = follows_a_gap(table, row_index(table, row)); /* or "Hi Nguyen" is a pupil */
        if (is_sentence(reading, text) || (is_set_apart && is_greeting(reading, text)))
            row_skip(row, "it is a remark, and not a name");
        else if (row->count == 1 && is_subtitle(reading, row->cells[0], is_set_apart))
            row_skip(row, "it is the title of a group");
    }
    const Row *last = table_row(table, count - 1);
    return footer >= 0 || !last_row_stands_out(reading, last) || ask_about_footer(reading, last);
}

/* As "Lowest mark" is, and a name is not. */
static bool is_in_sentence_case(const char *text) {
    const char *last_word = strrchr(text, ' ');
    return last_word && g_unichar_isupper(g_utf8_get_char(text)) &&
           g_unichar_islower(g_utf8_get_char(last_word + 1));
}

/* "Max Points" is a total because each of its words belongs in one, and Max Sample is not. */
static bool names_a_total(const Reading *reading, const char *text) {
    const Vocabulary *vocabulary = &reading->vocabulary;
    g_auto(GStrv) words = words_in(text);
    if (vocabulary_begins(vocabulary, "report", words) || (strchr(text, ':') && has_digit(text)))
        return true;
    guint total_words = vocabulary_count(vocabulary, "total", words);
    if (is_in_sentence_case(text) && *words)
        return total_words || vocabulary_count(vocabulary, "statistic", words + 1);
    if (!total_words)
        return false;
    static const char *const LISTS[] = {"total", "total-companion", "statistic", "name", "title", "filler"};
    for (char **word = words; *word; word++) {
        bool belongs = has_digit(*word);
        for (size_t i = 0; i < G_N_ELEMENTS(LISTS) && !belongs; i++)
            belongs = vocabulary_has(vocabulary, LISTS[i], *word);
        if (!belongs)
            return false;
    }
    return true;
}

static bool is_total(const Reading *reading, const Row *row) {
    bool counts_pupils =
        row->count == 1 && g_ascii_isdigit(*row->cells[0]) && reading_knows(reading, "name", row->meaning);
    if (counts_pupils || *row->meaning == '#' || names_a_total(reading, row->meaning))
        return true;
    bool has_name = *row->meaning && !has_digit(row->meaning);
    return !has_name && names_a_total(reading, row_first_text(row));
}

static bool is_beside_a_total(const Reading *reading, guint index) {
    for (guint i = MAX(index, 1) - 1; i <= index + 1 && i < reading->table->rows->len; i++) {
        const Row *row = table_row(reading->table, i);
        if (i != index && row->meaning &&
            (is_total(reading, row) || reading_knows(reading, "statistic", row->meaning)))
            return true;
    }
    return false;
}

/* Max and Min are names too, but not among totals in a list where the pupils have surnames. */
static bool is_statistic(const Reading *reading, const Row *row, bool pupils_have_surnames) {
    return pupils_have_surnames && row->count > 1 && reading_knows(reading, "statistic", row->meaning) &&
           is_beside_a_total(reading, row_index(reading->table, row));
}

static bool all_have_surnames(const Reading *reading) {
    guint count = 0;
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        if (!*row->meaning || is_total(reading, row) || reading_knows(reading, "statistic", row->meaning))
            continue;
        if (!has_space(row->meaning))
            return false;
        count++;
    }
    return count >= FEWEST_TO_COMPARE;
}

void roster_skip_totals(const Reading *reading) {
    bool follows_a_surname = false;
    bool all_are_whole_names = all_have_surnames(reading);
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        if (is_total(reading, row) || is_statistic(reading, row, follows_a_surname || all_are_whole_names))
            row_skip(row, "it holds points, dates or totals, and not a pupil");
        else if (reading_knows(reading, "test-account", row->meaning))
            row_skip(row, "it is a gradebook's test account");
        else
            follows_a_surname |= has_space(row->meaning);
    }
}

/* What sets a row of a gradebook apart from a pupil's, whatever its words. */
static bool is_odd(const Row *row) {
    bool lacks_its_number = !*row->cells[0];
    return lacks_its_number || *row->meaning == '%' || is_in_sentence_case(row->meaning) ||
           !has_space(row->meaning);
}

void roster_warn_of_odd_ends(const Reading *reading) {
    if (!reading->header || reading->header->count < 2 || reading->layout.footer >= 0)
        return;
    g_autoptr(GPtrArray) odd_rows = g_ptr_array_new();
    guint usual = 0;
    bool is_at_the_foot = false;
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        if (is_odd(row)) {
            g_ptr_array_add(odd_rows, row);
            is_at_the_foot = usual > 0;
        } else if (is_at_the_foot) {
            return; /* there are such names among the pupils */
        } else {
            usual++;
        }
    }
    if (usual < MAX(FEWEST_TO_COMPARE, odd_rows->len))
        return;
    for (guint i = 0; i < MIN(odd_rows->len, MOST_ROW_FAULTS); i++) {
        Diagnostic *warning = reading_warn(reading, odd_rows->pdata[i],
                                           "this line is taken as a pupil, but is unlike the others");
        diagnostic_hint(warning, "if it is not one, remove it; if all are pupils, set roster-footer to 0");
    }
}
