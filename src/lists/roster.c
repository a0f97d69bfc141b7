#include "lists/roster.h"

#include "base/scan.h"
#include "base/spelling.h"
#include "lists/roster_columns.h"

#include <string.h>

enum { LONGEST_NAME = 120 };

typedef struct {
    const Table *table;
    const Vocabulary *vocabulary;
    Columns columns;
    Report *report;
} Reader;

static char *cells_in_role(const Reader *reader, const Row *row, ColumnRole role) {
    GString *text = g_string_new(NULL);
    for (guint column = 0; column < row->count; column++)
        if (reader->columns.roles[column] == role && *row->cells[column])
            g_string_append_printf(text, "%s%s", text->len ? " " : "", row->cells[column]);
    return g_string_free(text, FALSE);
}

static void set_name(Pupil *pupil, const char *first, const char *last, bool surname_first) {
    bool unspaced = *first && *last && g_unichar_iswide(g_utf8_get_char(first)) &&
                    g_unichar_iswide(g_utf8_get_char(last));
    pupil->name = g_strstrip(g_strjoin(unspaced ? "" : " ", surname_first || unspaced ? last : first,
                                       surname_first || unspaced ? first : last, NULL));
    pupil->first_name = g_strdup(*first ? first : last);
}

static void read_name(const Reader *reader, const Row *row, Pupil *pupil) {
    g_autofree char *whole = cells_in_role(reader, row, COLUMN_NAME),
                    *first = cells_in_role(reader, row, COLUMN_FIRST),
                    *last = cells_in_role(reader, row, COLUMN_LAST);
    char *comma = strchr(whole, ',');
    if (!*whole) {
        set_name(pupil, first, last, reader->columns.surname_first);
    } else if (comma && !strchr(comma + 1, ',') && !vocabulary_has(reader->vocabulary, "suffix", comma + 1)) {
        *comma = '\0';
        set_name(pupil, g_strstrip(comma + 1), g_strstrip(whole), false);
    } else {
        pupil->name = g_strdup(whole);
        pupil->first_name = g_strndup(whole, strcspn(whole, " ,"));
    }
}

static void refuse_cell(const Reader *reader, const Row *row, const char *text, const char *what,
                        const char *choices) {
    diagnostic_hint(
        report_error(reader->report, row_place(reader->table, row), "\"%.60s\" will not do for %s", text,
                     what),
        "write %s, or leave it empty; if the column is for something else, skip it with roster-columns",
        choices);
}

static void read_level(const Reader *reader, const Row *row, Pupil *pupil) {
    g_autofree char *text = cells_in_role(reader, row, COLUMN_LEVEL);
    const char *rest = text;
    double number = 0;
    if (!*text || strcmp(text, "-") == 0 || (pupil->level = level_named(reader->vocabulary, text)))
        return;
    bool is_number = scan_number(&rest, &number) && scan_end(&rest);
    if (is_number && number >= LEVEL_BEGINNER && number <= LEVEL_EXPERT && number == floor(number))
        pupil->level = (Level)number;
    else if (is_number && number >= 15 && number <= MOST_TARGET / 10.0)
        pupil->score = (int)lround(10 * number);
    else
        refuse_cell(reader, row, text, "a level",
                    "beginner, easy, medium, hard or expert, 1 to 5, or a score of 15 or more");
}

static void read_large_print(const Reader *reader, const Row *row, Pupil *pupil) {
    g_autofree char *text = cells_in_role(reader, row, COLUMN_LARGE_PRINT);
    pupil->large_print = vocabulary_has(reader->vocabulary, "yes", text);
    if (*text && strcmp(text, "-") != 0 && !pupil->large_print &&
        !vocabulary_has(reader->vocabulary, "no", text))
        refuse_cell(reader, row, text, "large print", "yes or no");
}

static void pupil_clear(void *data) {
    Pupil *pupil = data;
    g_free(pupil->name);
    g_free(pupil->first_name);
    g_free(pupil->label);
}

/* Sheets often number more lines than there are pupils. */
static bool is_only_a_number(const Row *row) {
    return row->count == 1 && strspn(row->cells[0], "0123456789.") == strlen(row->cells[0]);
}

static void read_pupil(const Reader *reader, const Row *row, GHashTable *namesakes, GArray *pupils) {
    const Row *header = reader->columns.header;
    if (row->count == 1 && strspn(row->cells[0], "-=_*`~. ") == strlen(row->cells[0])) /* a ruled line */
        return;
    if (header && g_strv_equal((const char *const *)header->cells,
                               (const char *const *)row->cells)) /* two lists pasted together */
        return;
    Pupil pupil = {0};
    read_name(reader, row, &pupil);
    read_level(reader, row, &pupil);
    read_large_print(reader, row, &pupil);
    if (!*pupil.name || g_utf8_strlen(pupil.name, -1) > LONGEST_NAME) {
        if (*pupil.name)
            report_error(reader->report, row_place(reader->table, row),
                         "this name is over the limit of %d characters", LONGEST_NAME);
        else if (!is_only_a_number(row))
            diagnostic_hint(
                report_error(reader->report, row_place(reader->table, row), "this line has no name"),
                "add it, or remove the line");
        pupil_clear(&pupil);
        return;
    }
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(namesakes, pupil.name)) + 1;
    g_hash_table_insert(namesakes, pupil.name, GUINT_TO_POINTER(count));
    pupil.label = count > 1 ? g_strdup_printf("%s (%u)", pupil.name, count) : g_strdup(pupil.name);
    g_array_append_val(pupils, pupil);
}

static char *account_of(const Reader *reader, const GArray *pupils) {
    static const char *const ROLES[COLUMN_ROLES] = {NULL,       "names",  "first names",
                                                    "surnames", "levels", "large print"};
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "Read %u pupil%s from %s, beginning with %s:", pupils->len,
                           pupils->len == 1 ? "" : "s", reader->table->source.name,
                           g_array_index(pupils, Pupil, 0).name);
    for (guint column = 0; column < MOST_COLUMNS; column++) {
        if (!reader->columns.roles[column])
            continue;
        g_string_append_printf(out, " %s from column %u", ROLES[reader->columns.roles[column]], column + 1);
        if (reader->columns.header && *row_cell(reader->columns.header, column))
            g_string_append_printf(out, " (%s)", row_cell(reader->columns.header, column));
        g_string_append_c(out, ',');
    }
    out->str[out->len - 1] = '.';
    for (guint i = 0; i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        if (strcmp(pupil->label, pupil->name) != 0)
            g_string_append_printf(out,
                                   " Pupil %u has the name of an earlier one, and is reprinted as \"%s\".",
                                   i + 1, pupil->label);
    }
    return g_string_free(out, FALSE);
}

Roster *roster_read(Table *table, RosterLayout layout, Report *report) {
    g_auto(Vocabulary) vocabulary = vocabulary_load();
    Reader reader = {table, &vocabulary, .report = report};
    guint before = report_count(report);
    if (!columns_find(table, layout, &vocabulary, &reader.columns, report))
        return NULL;
    g_autoptr(GArray) pupils = g_array_new(FALSE, FALSE, sizeof(Pupil));
    g_autoptr(GHashTable) namesakes = g_hash_table_new(g_str_hash, g_str_equal);
    g_array_set_clear_func(pupils, pupil_clear);
    for (guint i = reader.columns.first_row; i < table->rows->len && report_count(report) < before + 20; i++)
        read_pupil(&reader, table_row(table, i), namesakes, pupils);
    if (report_count(report) == before && (pupils->len == 0 || pupils->len > MOST_ROWS))
        report_error(report, (Place){.source = &table->source},
                     pupils->len ? "this is over the limit of 10,000 rows"
                                 : "there are no pupils in the list");
    if (report_count(report) > before)
        return NULL;
    Roster *roster = g_new(Roster, 1);
    *roster = (Roster){g_array_ref(pupils), account_of(&reader, pupils)};
    return roster;
}

void roster_free(Roster *roster) {
    if (!roster)
        return;
    g_array_unref(roster->pupils);
    g_free(roster->account);
    g_free(roster);
}

const Pupil *roster_find(const Roster *roster, const Node *wanted, Report *report) {
    g_autofree char *composed = g_utf8_normalize(wanted->text, -1, G_NORMALIZE_NFC),
                    *folded = g_utf8_casefold(composed, -1);
    const Pupil *found = NULL;
    g_autoptr(GString) matches = g_string_new(NULL);
    Guess guess = {.typed = wanted->text};
    int count = 0;
    for (guint i = 0; i < roster->pupils->len; i++) {
        const Pupil *pupil = &g_array_index(roster->pupils, Pupil, i);
        g_autofree char *label = g_utf8_casefold(pupil->label, -1);
        if (strcmp(label, folded) == 0)
            return pupil;
        guess_offer(&guess, pupil->label);
        guess_offer(&guess, pupil->first_name);
        if (g_str_match_string(composed, pupil->label, TRUE) && count++ < 5)
            g_string_append_printf(matches, "%s\"%s\"", count > 1 ? " or " : "", (found = pupil)->label);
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
