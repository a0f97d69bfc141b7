#include "lists/roster_columns.h"

#include "base/field.h"
#include "lists/names.h"
#include "lists/roster_rows.h"

#include <string.h>

enum { ROWS_TO_SAMPLE = 200 };

DEFINE_LOCAL_CHOICES(role_choices, "skip|ignore|none", "name", "first|first-name", "last|last-name|surname",
                     "level|difficulty", "large-print", "last-first")

static const char *const CONTENTS[COLUMN_ROLES] = {
    NULL, "names", "first names", "surnames", "levels", "large print", "names with the surname first"};

const Subject PUPILS = {"pupil",      "roster-columns", "roster-header",
                        role_choices, CONTENTS,         "[last, first, skip, level]"};

Level level_named(const Vocabulary *vocabulary, const char *text) {
    Level level = LEVEL_PRESCHOOL;
    while (level && !vocabulary_has(vocabulary, level_choices((int)level), text))
        level--;
    return level;
}

/* "Student's last name" is a heading because each of its words belongs in one. */
static int role_of_heading(const Reading *reading, const char *text) {
    for (int role = COLUMN_ROLES - 1; role > COLUMN_SKIP; role--)
        if (reading_knows(reading, choice_name(role_choices, role), text))
            return role;
    g_auto(GStrv) words = words_in(text);
    bool says_name = false;
    bool says_first = false;
    bool says_last = false;
    for (char **word = words; *word; word++) {
        bool name = reading_knows(reading, "name", *word) || reading_knows(reading, "doubtful", *word);
        bool first = reading_knows(reading, "first", *word);
        bool last = reading_knows(reading, "last", *word);
        if (!name && !first && !last && !reading_knows(reading, "filler", *word))
            return COLUMN_SKIP;
        says_name |= name;
        says_first |= first;
        says_last |= last;
    }
    if (says_first != says_last)
        return says_first ? COLUMN_FIRST : COLUMN_LAST;
    return says_name || says_first ? COLUMN_NAME : COLUMN_SKIP;
}

typedef enum { CELL_EMPTY, CELL_CODE, CELL_LEVEL, CELL_SWITCH, CELL_WORDS, CELL_KINDS } CellKind;

/* Two letters, or one that is a word by itself. */
static bool has_a_word(const char *text) {
    int letters = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (g_unichar_isalpha(character))
            letters += g_unichar_iswide(character) ? 2 : 1;
    }
    return letters >= 2;
}

static CellKind kind_of(const Reading *reading, const char *text) {
    if (!*text)
        return CELL_EMPTY;
    if (level_named(&reading->vocabulary, text))
        return CELL_LEVEL;
    if (strchr(text, '@') || !has_a_word(text))
        return strpbrk(text, "xXyYnN") && !text[1] ? CELL_SWITCH : CELL_CODE;
    return reading_knows(reading, "yes", text) || reading_knows(reading, "no", text) ? CELL_SWITCH
                                                                                     : CELL_WORDS;
}

/* What most of a column's cells are, from a row on. */
static CellKind kind_of_column(const Reading *reading, guint column, guint first_row) {
    guint counts[CELL_KINDS] = {0};
    FOR_EACH_ROW (row, reading->table, first_row) {
        if (row_index(reading->table, row) >= first_row + ROWS_TO_SAMPLE)
            break;
        counts[kind_of(reading, row_cell(row, column))]++;
    }
    CellKind most = CELL_CODE;
    for (CellKind kind = CELL_CODE; kind < CELL_KINDS; kind++)
        if (counts[kind] >= counts[most])
            most = kind;
    return counts[most] ? most : CELL_EMPTY;
}

static guint count_headings(const Reading *reading, const Row *row) {
    guint count = 0;
    for (guint column = 0; column < row->count; column++) {
        int role = role_of_heading(reading, row->cells[column]);
        bool is_a_value = role == COLUMN_LARGE_PRINT && kind_of(reading, row->cells[column]) == CELL_SWITCH;
        if (role != COLUMN_SKIP && !is_a_value)
            count++;
    }
    return count;
}

static bool has_heading(const Reading *reading, const Row *row) {
    return count_headings(reading, row) > 0;
}

/* A line of words above a column of numbers or levels is a header, in whatever language. */
static bool heads_other_kinds(const Reading *reading, guint index) {
    const Row *row = table_row(reading->table, index);
    for (guint column = 0; column < row->count && row->count > 1; column++) {
        CellKind below = kind_of_column(reading, column, index + 1);
        if (kind_of(reading, row->cells[column]) == CELL_WORDS && below != CELL_WORDS && below != CELL_EMPTY)
            return true;
    }
    return false;
}

/* Unlike all the lines below it, though nothing says that it is a heading. */
static bool stands_out(const Reading *reading, guint index) {
    const Row *row = table_row(reading->table, index);
    const char *text = row->cells[0];
    if (reading->table->rows->len - index < 4)
        return false;
    if (!has_space(text) && reading_share(reading, 0, index + 1, has_space) == 100)
        return true;
    if (g_regex_match_simple("^\\p{Lu}{3,}$", text, 0, 0) &&
        reading_share(reading, 0, index + 1, has_small_letter) == 100)
        return true;
    return row->count == 1 && kind_of_column(reading, 1, index + 1) == CELL_WORDS &&
           reading_share(reading, 1, index + 1, is_filled) == 100;
}

/* As in "Ada,Child": its one heading is a surname too, and nothing else in it suits a header. */
static bool may_be_a_pupil(const Reading *reading, guint index) {
    const Row *row = table_row(reading->table, index);
    guint surnames = 0;
    for (guint column = 0; column < row->count; column++) {
        const char *text = row->cells[column];
        if (reading_knows(reading, "rare-surname", text))
            surnames++;
        else if (role_of_heading(reading, text) || reading_knows(reading, "title", text) ||
                 reading_knows(reading, "other-heading", text))
            return false;
    }
    return surnames == 1 && !heads_other_kinds(reading, index);
}

/* The index of the row of headings, or -1. */
static int find_header(const Reading *reading, guint titles) {
    const Table *table = reading->table;
    guint limit = MIN(table->rows->len, MOST_TITLE_ROWS);
    for (guint i = 0; i < limit; i++) {
        const Row *row = table_row(table, i);
        if (!has_heading(reading, row) || (i > titles + 1 && may_be_a_pupil(reading, i)))
            continue;
        /* A title such as "Students", or headings that span columns, may stand above the header proper. */
        guint below = i + 1 < limit ? count_headings(reading, table_row(table, i + 1)) : 0;
        if (below <= (row->count > 1 ? count_headings(reading, row) : 0))
            return (int)i;
    }
    return -1;
}

static bool header_is_doubtful(const Reading *reading, guint index, guint titles) {
    const Row *row = table_row(reading->table, index);
    if (index > titles + 1 && table_row(reading->table, index - 1)->count >= row->count)
        return true;
    if (row->count == 1 && reading_knows(reading, "doubtful", row->cells[0]))
        return true;
    return (row->count > 1 || index > titles) && may_be_a_pupil(reading, index);
}

static bool find_first_row(const Reading *reading, guint *first_row) {
    guint limit = MIN(reading->table->rows->len - 1, MOST_TITLE_ROWS);
    guint titles = 0;
    while (titles < limit && roster_judge_title(reading, titles) == TITLE_YES)
        titles++;
    int header = find_header(reading, titles);
    if (header >= 0) {
        *first_row = (guint)header + 1;
        return !header_is_doubtful(reading, (guint)header, titles) ||
               reading_ask_about_header(reading, (guint)header);
    }
    if (heads_other_kinds(reading, titles)) {
        *first_row = titles + 1;
        return true;
    }
    *first_row = titles;
    if (stands_out(reading, titles))
        return reading_ask_about_header(reading, titles);
    /* A sheet too many does less harm than a pupil without one. */
    if (roster_judge_title(reading, titles) == TITLE_PERHAPS)
        diagnostic_hint(reading_warn(reading, table_row(reading->table, titles),
                                     "this line is taken as a pupil, but could be a title"),
                        "set roster-header to %u if it is a title, and to %u if it is a pupil", titles + 1,
                        titles);
    return true;
}

static bool columns_are_equal(const Reading *reading, guint one, guint other) {
    FOR_EACH_ROW (row, reading->table, reading->first_row)
        if (g_ascii_strcasecmp(row_cell(row, one), row_cell(row, other)) != 0)
            return false;
    return true;
}

/* School offices list the legal name beside the usual one, and mostly they are the same. */
static void skip_repeated_columns(Reading *reading) {
    for (guint column = 0; column < reading->header->count; column++) {
        int role = reading->roles[column];
        guint first = reading_find_role(reading, role);
        if (role != COLUMN_SKIP && first < column && columns_are_equal(reading, first, column))
            reading->roles[column] = COLUMN_SKIP;
    }
}

/* Where no heading is plainly that of first names, "Preferred Forename" will do. */
static void find_qualified_heading(Reading *reading, int role) {
    for (guint column = 0; column < reading->header->count && !reading_count_role(reading, role); column++) {
        const char *text = reading->header->cells[column];
        g_auto(GStrv) words = words_in(text);
        if (vocabulary_begins(&reading->vocabulary, "preferred", words) && has_space(text) &&
            role_of_heading(reading, strchr(text, ' ')) == role)
            reading->roles[column] = (uint8_t)role;
    }
}

static bool roles_from_header(Reading *reading) {
    const Row *header = reading->header;
    for (guint column = 0; column < header->count; column++) {
        int role = role_of_heading(reading, header->cells[column]);
        if (role == COLUMN_NAME && header->count > 1) {
            CellKind kind = kind_of_column(reading, column, reading->first_row);
            if (kind == CELL_CODE || kind == CELL_EMPTY)
                continue;
        }
        reading->roles[column] = (uint8_t)role;
    }
    skip_repeated_columns(reading);
    if (!reading_count_role(reading, COLUMN_NAME)) {
        find_qualified_heading(reading, COLUMN_FIRST);
        find_qualified_heading(reading, COLUMN_LAST);
    }
    bool has_first = reading_count_role(reading, COLUMN_FIRST) > 0;
    bool has_last = reading_count_role(reading, COLUMN_LAST) > 0;
    guint whole = reading_count_role(reading, COLUMN_NAME) + reading_count_role(reading, COLUMN_LAST_FIRST);
    if (has_first && has_last) {
        reading_replace_role(reading, COLUMN_NAME, COLUMN_SKIP);
        reading_replace_role(reading, COLUMN_LAST_FIRST, COLUMN_SKIP);
    } else if (whole > 1) {
        return reading_ask_about_columns(reading, "which column has the pupils' names");
    } else if (has_first || has_last) {
        /* Beside a column of first names, "Name" means the surname; beside one of surnames, the first name.
         */
        reading_replace_role(reading, COLUMN_NAME, has_first ? COLUMN_LAST : COLUMN_FIRST);
    }
    return reading_count_role(reading, COLUMN_FIRST) < 2 ||
           reading_ask_about_columns(reading, "which column has the first names to use");
}

static bool has_few_values(const Reading *reading, guint column) {
    g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
    guint count = 0;
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        g_hash_table_add(values, (void *)row_cell(row, column));
        count++;
    }
    return count >= 4 && 2 * g_hash_table_size(values) <= count;
}

static bool says_large(const char *text) {
    return g_ascii_strncasecmp(text, "large", strlen("large")) == 0;
}

static bool is_several_words(const char *text) {
    return has_space(without_marker(text));
}

/* As in Lovelace, Ada: a spreadsheet puts no space after its commas. */
static bool has_typed_commas(const Table *table) {
    return table->separator == ',' &&
           g_regex_match_simple("^[^\",]*[^\",\\d], ", table->source.text, G_REGEX_MULTILINE, 0);
}

static bool pair_name_columns(Reading *reading) {
    guint first = reading_find_role(reading, COLUMN_NAME);
    reading->roles[first] = COLUMN_FIRST;
    guint second = reading_find_role(reading, COLUMN_NAME);
    reading->roles[second] = COLUMN_LAST;
    if (!reading->header && has_typed_commas(reading->table))
        return reading_ask_about_columns(reading, "whether the first name or the surname comes first");
    if (reading_share(reading, first, reading->first_row, is_several_words) > 60 ||
        has_few_values(reading, second))
        return reading_ask_about_columns(reading, "whether the second column of words is part of the name");
    if (!reading_share(reading, first, reading->first_row, has_small_letter) &&
        reading_share(reading, second, reading->first_row, has_small_letter) == 100)
        return reading_ask_about_columns(reading, "whether the first name or the surname comes first");
    return true;
}

static bool roles_from_cells(Reading *reading) {
    static const uint8_t ROLES[CELL_KINDS] = {
        [CELL_LEVEL] = COLUMN_LEVEL, [CELL_SWITCH] = COLUMN_LARGE_PRINT, [CELL_WORDS] = COLUMN_NAME};
    guint width = reading_width(reading);
    for (guint column = 0; column < width; column++) {
        if (reading->roles[column])
            continue;
        CellKind kind = width == 1 ? CELL_WORDS : kind_of_column(reading, column, reading->first_row);
        if (kind == CELL_SWITCH && !reading_share(reading, column, reading->first_row, says_large))
            return reading_ask_about_columns(reading, "what the column of yes and no is for");
        reading->roles[column] = ROLES[kind];
    }
    guint count = reading_count_role(reading, COLUMN_NAME);
    if (count == 2)
        return pair_name_columns(reading);
    return count == 1 || reading_ask_about_columns(reading, "which columns have the pupils' names");
}

static bool has_names(const Reading *reading) {
    return reading_count_role(reading, COLUMN_NAME) || reading_count_role(reading, COLUMN_FIRST) ||
           reading_count_role(reading, COLUMN_LAST) || reading_count_role(reading, COLUMN_LAST_FIRST);
}

static bool roles_as_given(Reading *reading) {
    if (!reading_take_given_roles(reading))
        return false;
    if (!has_names(reading))
        report_error(reading->report, reading->layout.columns->place,
                     "roster-columns needs a name, a first or a last");
    return has_names(reading);
}

/* Under a lone heading, a comma is part of the name. */
static bool commas_are_in_names(const Reading *reading, guint first_row) {
    if (first_row >= reading->table->rows->len || reading->table->separator != ',')
        return false;
    bool is_one_column = node_count(reading->layout.columns) == 1;
    if (!reading->layout.columns && first_row) {
        const Row *above = table_row(reading->table, first_row - 1);
        int role = above->count == 1 ? role_of_heading(reading, above->cells[0]) : COLUMN_SKIP;
        is_one_column = role == COLUMN_NAME || role == COLUMN_LAST_FIRST;
    }
    return is_one_column && kind_of_column(reading, 1, first_row) == CELL_WORDS &&
           has_typed_commas(reading->table);
}

/* One "AJ Sample" is a pupil's initials, but most of a class are not. */
static void find_surnames_in_capitals(Reading *reading) {
    guint column = reading_find_role(reading, COLUMN_NAME);
    guint in_capitals = 0;
    guint others = 0;
    bool is_more_than_initials = false;
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        const char *text = without_marker(row_cell(row, column));
        if (has_capitals_first(text)) {
            in_capitals++;
            is_more_than_initials |= strcspn(text, " ") > 2;
        } else if (has_space(text)) {
            others++;
        }
    }
    if (is_more_than_initials && in_capitals > others)
        reading->roles[column] = COLUMN_LAST_FIRST;
}

bool roster_find_columns(Reading *reading) {
    Table *table = reading->table;
    guint first_row = (guint)MAX(0, reading->layout.header);
    if (reading->layout.header < 0 && !find_first_row(reading, &first_row))
        return false;
    if (commas_are_in_names(reading, first_row) && !table_unsplit(table))
        return reading_ask_about_columns(reading, "where the columns divide");
    const Row *above = first_row && first_row <= table->rows->len ? table_row(table, first_row - 1) : NULL;
    bool has_header =
        above && (has_heading(reading, above) ||
                  (above->count > 1 && roster_judge_title(reading, first_row - 1) != TITLE_YES));
    if (!reading_start_at(reading, first_row, has_header) || !roster_skip_remarks(reading))
        return false;
    if (reading->layout.columns)
        return roles_as_given(reading);
    if (!reading_width(reading))
        return true;
    bool heads_the_columns = has_header && (above->count > 1 || reading_width(reading) == 1);
    if (heads_the_columns && !roles_from_header(reading))
        return false;
    if (!has_names(reading) && !roles_from_cells(reading))
        return false;
    find_surnames_in_capitals(reading);
    return true;
}
