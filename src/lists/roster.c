#include "lists/roster.h"

#include "base/scan.h"
#include "base/spelling.h"
#include "lists/names.h"
#include "lists/roster_rows.h"

#include <string.h>

enum {
    LONGEST_NAME = 120,
    LEAST_SCORE = 15,
    HIGHEST_READING_LEVEL = 50,
    ROUND_SCORE = 5,
};

static char *cells_in_role(const Reading *reading, const Row *row, int role) {
    GString *text = g_string_new(NULL);
    for (guint column = 0; column < row->count; column++) {
        if (reading->roles[column] != role || !*row->cells[column])
            continue;
        if (text->len)
            g_string_append_c(text, ' ');
        g_string_append(text, row->cells[column]);
    }
    return g_string_free(text, FALSE);
}

/* Without a number before it, or an address after it as in "Ada <ada@example.org>". */
static char *name_in_role(const Reading *reading, const Row *row, int role) {
    g_autofree char *text = cells_in_role(reading, row, role);
    char *address = strstr(text, " <");
    if (address && strchr(address, '@'))
        *address = '\0';
    return g_strdup(without_marker(text));
}

static bool surname_stays_first(const Reading *reading) {
    guint column = reading_find_role(reading, COLUMN_LAST);
    return reading->header && !reading->layout.columns &&
           reading_knows(reading, "surname-first", row_cell(reading->header, column));
}

/* False if it cannot be told where the surname ends; the name is then as it was written. */
static bool read_name(const Reading *reading, const Row *row, Name *name) {
    bool is_reversed = reading_count_role(reading, COLUMN_LAST_FIRST) > 0;
    g_autofree char *whole = name_in_role(reading, row, is_reversed ? COLUMN_LAST_FIRST : COLUMN_NAME);
    if (!*whole) {
        g_autofree char *first = name_in_role(reading, row, COLUMN_FIRST);
        g_autofree char *last = name_in_role(reading, row, COLUMN_LAST);
        *name = name_of_parts(first, last, surname_stays_first(reading));
        return true;
    }
    char *comma = strchr(whole, ',');
    if (comma && !strchr(comma + 1, ',') && !reading_knows(reading, "suffix", comma + 1)) {
        *comma = '\0';
        *name = name_of_parts(g_strstrip(comma + 1), g_strstrip(whole), false);
        return true;
    }
    if (is_reversed && name_of_surname_first(whole, name))
        return true;
    *name = name_as_written(whole);
    return !is_reversed;
}

static void refuse_cell(const Reading *reading, const Row *row, const char *text, const char *what,
                        const char *choices) {
    diagnostic_hint(
        report_error(reading->report, row_place(reading->table, row), "\"%.60s\" will not do for %s", text,
                     what),
        "write %s, or leave it empty; if the column is for something else, skip it with roster-columns",
        choices);
}

static void read_level(const Reading *reading, const Row *row, Pupil *pupil) {
    g_autofree char *text = cells_in_role(reading, row, COLUMN_LEVEL);
    if (!*text || strcmp(text, "-") == 0)
        return;
    pupil->level = level_named(&reading->vocabulary, text);
    if (pupil->level)
        return;
    const char *rest = text;
    double number = 0;
    bool is_number = scan_number(&rest, &number) && scan_end(&rest);
    if (is_number && number >= LEVEL_BEGINNER && number <= LEVEL_EXPERT && number == floor(number))
        pupil->level = (Level)number;
    else if (is_number && number >= LEAST_SCORE && number <= MOST_TARGET / 10.0)
        pupil->score = (int)lround(10 * number);
    else
        refuse_cell(reading, row, text, "a level",
                    "preschool, beginner, easy, medium, hard or expert, 1 to 5, or a score of 15 or more");
}

static void read_large_print(const Reading *reading, const Row *row, Pupil *pupil) {
    g_autofree char *text = cells_in_role(reading, row, COLUMN_LARGE_PRINT);
    if (!*text || strcmp(text, "-") == 0)
        return;
    pupil->large_print = reading_knows(reading, "yes", text);
    if (!pupil->large_print && !reading_knows(reading, "no", text))
        refuse_cell(reading, row, text, "large print", "yes or no");
}

static void pupil_clear(void *data) {
    Pupil *pupil = data;
    g_free(pupil->name);
    g_free(pupil->first_name);
    g_free(pupil->label);
}

static void refuse_row(const Reading *reading, const Row *row, const char *fault, const char *hint) {
    diagnostic_hint(report_error(reading->report, row_place(reading->table, row), "%s", fault), "%s", hint);
}

/* A gradebook has such rows under its headings. One with a level was meant for a pupil. */
static void skip_nameless(const Reading *reading, Row *row) {
    g_autofree char *level = cells_in_role(reading, row, COLUMN_LEVEL);
    g_autofree char *large_print = cells_in_role(reading, row, COLUMN_LARGE_PRINT);
    if (*level || *large_print)
        refuse_row(reading, row, "this line has no name", "add it, or remove the line");
    row_skip(row, "it has no name");
}

static void read_pupil(const Reading *reading, Row *row, GArray *pupils) {
    Name name;
    if (!read_name(reading, row, &name))
        refuse_row(reading, row, "cannot tell where the surname ends",
                   "put a comma after it, or keep the names as they are written with name in roster-columns");
    if (g_utf8_strlen(name.whole, -1) > LONGEST_NAME)
        report_error(reading->report, row_place(reading->table, row),
                     "this name is over the limit of %d characters", LONGEST_NAME);
    Pupil pupil = {name.whole, name.first};
    read_level(reading, row, &pupil);
    read_large_print(reading, row, &pupil);
    g_array_append_val(pupils, pupil);
    row->use = ROW_USED;
}

/* The first pupil of a name is labelled with it. Later ones get a number, as nobody's name has it. */
static void label_pupils(GArray *pupils) {
    g_autoptr(GHashTable) last_numbers = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < pupils->len; i++)
        g_hash_table_insert(last_numbers, g_array_index(pupils, Pupil, i).name, GUINT_TO_POINTER(0));
    for (guint i = 0; i < pupils->len; i++) {
        Pupil *pupil = &g_array_index(pupils, Pupil, i);
        guint number = GPOINTER_TO_UINT(g_hash_table_lookup(last_numbers, pupil->name));
        do {
            number++;
            g_free(pupil->label);
            pupil->label =
                number > 1 ? g_strdup_printf("%s (%u)", pupil->name, number) : g_strdup(pupil->name);
        } while (number > 1 && g_hash_table_contains(last_numbers, pupil->label));
        g_hash_table_insert(last_numbers, pupil->name, GUINT_TO_POINTER(number));
    }
}

/* Schools have levels of their own, for reading above all, which would pass for the scores of mazes. */
static void check_scores(const Reading *reading, const GArray *pupils, bool has_other_difficulty) {
    guint column = reading_find_role(reading, COLUMN_LEVEL);
    if (reading->layout.columns || !reading->header || column == MOST_COLUMNS ||
        reading_knows(reading, "maze-level", row_cell(reading->header, column)))
        return;
    FOR_EACH_ROW (row, reading->table, reading->first_row)
        if (level_named(&reading->vocabulary, row_cell(row, column)))
            return;
    int highest = 0;
    bool all_are_round = true; /* as scores that someone chose are, and measured levels are not */
    for (guint i = 0; i < pupils->len; i++) {
        int score = g_array_index(pupils, Pupil, i).score;
        highest = MAX(highest, score);
        all_are_round &= score % (10 * ROUND_SCORE) == 0;
    }
    if (!highest)
        return;
    if (!has_other_difficulty || all_are_round || highest > 10 * HIGHEST_READING_LEVEL)
        reading_warn(reading, NULL, "the numbers in the column of levels are taken as the scores of mazes");
    else
        reading_ask_about_columns(
            reading,
            "whether these levels are the scores of mazes or something else, such as reading levels");
}

static GPtrArray *notes_on(const Reading *reading, const GArray *pupils) {
    GPtrArray *notes = reading_notes(reading);
    for (guint i = 0; i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        if (strcmp(pupil->label, pupil->name) != 0)
            g_ptr_array_add(
                notes, g_strdup_printf("Pupil %u has the name of an earlier one, and is reprinted as \"%s\".",
                                       i + 1, pupil->label));
    }
    return notes;
}

static void find_names(const Reading *reading) {
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        Name name;
        read_name(reading, row, &name);
        row->meaning = name.whole;
        g_free(name.first);
    }
}

Roster *roster_read(Reading *reading, bool has_other_difficulty) {
    Report *report = reading->report;
    if (!roster_find_columns(reading))
        return NULL;
    find_names(reading);
    roster_skip_totals(reading);

    g_autoptr(GArray) pupils = g_array_new(FALSE, FALSE, sizeof(Pupil));
    g_array_set_clear_func(pupils, pupil_clear);
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        if (report_count(report) >= MOST_ROW_FAULTS)
            break;
        if (*row->meaning)
            read_pupil(reading, row, pupils);
        else
            skip_nameless(reading, row);
    }
    if (report_failed(report))
        return NULL;
    Place file = {.source = &reading->table->source};
    if (pupils->len == 0)
        report_error(report, file, "there are no pupils in the list");
    else if (pupils->len > MOST_ROWS)
        report_error(report, file, "this is over the limit of 10,000 rows");
    else
        check_scores(reading, pupils, has_other_difficulty);
    if (report_failed(report))
        return NULL;
    roster_warn_of_odd_ends(reading);
    label_pupils(pupils);
    Roster *roster = g_new(Roster, 1);
    *roster = (Roster){g_array_ref(pupils), notes_on(reading, pupils)};
    return roster;
}

void roster_free(Roster *roster) {
    if (!roster)
        return;
    g_array_unref(roster->pupils);
    g_ptr_array_unref(roster->notes);
    g_free(roster);
}

/* One who is spelled just so comes before one who differs in letter case. */
static const Pupil *pupil_labelled(const Roster *roster, const char *label) {
    g_autofree char *wanted = g_utf8_casefold(label, -1);
    const Pupil *found = NULL;
    for (guint i = 0; i < roster->pupils->len; i++) {
        const Pupil *pupil = &g_array_index(roster->pupils, Pupil, i);
        if (strcmp(pupil->label, label) == 0)
            return pupil;
        g_autofree char *folded = g_utf8_casefold(pupil->label, -1);
        if (!found && strcmp(folded, wanted) == 0)
            found = pupil;
    }
    return found;
}

/* So "Al" finds Al, although the class has an Alexandra too. NULL if several have the name. */
static const Pupil *only_pupil_called(const Roster *roster, const char *first_name) {
    const Pupil *found = NULL;
    for (guint i = 0; i < roster->pupils->len; i++) {
        const Pupil *pupil = &g_array_index(roster->pupils, Pupil, i);
        if (strcmp(pupil->first_name, first_name) != 0)
            continue;
        if (found)
            return NULL;
        found = pupil;
    }
    return found;
}

const Pupil *roster_find(const Roster *roster, const Node *wanted, Report *report) {
    enum { MOST_OFFERED = 5 };
    g_autofree char *composed = g_utf8_normalize(wanted->text, -1, G_NORMALIZE_NFC);
    const Pupil *found = pupil_labelled(roster, composed);
    if (!found)
        found = only_pupil_called(roster, composed);
    if (found)
        return found;
    g_autoptr(GString) matches = g_string_new(NULL);
    Guess guess = {.typed = wanted->text};
    int count = 0;
    for (guint i = 0; i < roster->pupils->len; i++) {
        const Pupil *pupil = &g_array_index(roster->pupils, Pupil, i);
        guess_offer(&guess, pupil->label);
        guess_offer(&guess, pupil->first_name);
        if (!g_str_match_string(composed, pupil->label, TRUE))
            continue;
        found = pupil;
        count++;
        if (count <= MOST_OFFERED)
            g_string_append_printf(matches, "%s\"%s\"", count > 1 ? " or " : "", pupil->label);
    }
    if (count == 1)
        return found;
    Diagnostic *error =
        report_error(report, wanted->place,
                     count ? "\"%.60s\" could be more than one pupil" : "there is no \"%.60s\" in the roster",
                     wanted->text);
    if (count || guess.best)
        diagnostic_hint(error, count ? "write %s" : "did you mean \"%s\"?",
                        count ? matches->str : guess.best);
    return NULL;
}
