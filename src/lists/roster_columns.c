#include "lists/roster_columns.h"

#include "base/field.h"

#include <string.h>

enum { MOST_TITLE_ROWS = 6 };

DEFINE_LOCAL_CHOICES(role_choices, "skip|ignore|none", "name", "first|first-name", "last|last-name|surname",
                     "level|difficulty", "large-print")

typedef struct {
    Table *table;
    const Vocabulary *vocabulary;
    Columns *columns;
    Report *report;
} Survey;

Level level_named(const Vocabulary *vocabulary, const char *text) {
    Level level = LEVEL_EXPERT;
    while (level && !vocabulary_has(vocabulary, level_choices((int)level), text))
        level--;
    return level;
}

/* "Student's last name" is a heading because each of its words belongs in one. */
static ColumnRole role_of_heading(const Vocabulary *vocabulary, const char *text) {
    for (ColumnRole role = COLUMN_ROLES - 1; role > COLUMN_SKIP; role--)
        if (vocabulary_has(vocabulary, choice_name(role_choices, (int)role), text))
            return role;
    g_auto(GStrv) words = words_in(text);
    unsigned seen = 0;
    for (char **word = words; *word; word++) {
        unsigned roles = vocabulary_has(vocabulary, "doubtful", *word) << COLUMN_NAME;
        for (ColumnRole role = COLUMN_NAME; role <= COLUMN_LAST; role++)
            roles |= (unsigned)vocabulary_has(vocabulary, choice_name(role_choices, (int)role), *word)
                     << role;
        if (!roles && !vocabulary_has(vocabulary, "filler", *word))
            return COLUMN_SKIP;
        seen |= roles;
    }
    bool first = seen >> COLUMN_FIRST & 1, last = seen >> COLUMN_LAST & 1;
    return !seen ? COLUMN_SKIP : first == last ? COLUMN_NAME : first ? COLUMN_FIRST : COLUMN_LAST;
}

typedef enum { CELL_EMPTY, CELL_CODE, CELL_LEVEL, CELL_SWITCH, CELL_WORDS, CELL_KINDS } CellKind;

static CellKind kind_of(const Vocabulary *vocabulary, const char *text) {
    if (!*text)
        return CELL_EMPTY;
    if (level_named(vocabulary, text))
        return CELL_LEVEL;
    if (strchr(text, '@') || !g_regex_match_simple("\\pL.*\\pL|^[^\\x{0}-\\x{2e7f}]$", text, 0, 0))
        return strpbrk(text, "xXyYnN") && !text[1] ? CELL_SWITCH : CELL_CODE;
    return vocabulary_has(vocabulary, "yes", text) || vocabulary_has(vocabulary, "no", text) ? CELL_SWITCH
                                                                                             : CELL_WORDS;
}

/* What most of a column's cells are, from a row on. */
static CellKind kind_of_column(const Survey *survey, guint column, guint first_row) {
    guint counts[CELL_KINDS] = {0};
    for (guint i = first_row; i < MIN(survey->table->rows->len, first_row + 200); i++)
        counts[kind_of(survey->vocabulary, row_cell(table_row(survey->table, i), column))]++;
    CellKind most = CELL_EMPTY;
    counts[CELL_EMPTY] = 0;
    for (CellKind kind = CELL_CODE; kind < CELL_KINDS; kind++)
        most = counts[kind] && counts[kind] >= counts[most] ? kind : most;
    return most;
}

static guint widest_row(const Table *table, guint first_row) {
    guint most = 0;
    for (guint i = first_row; i < table->rows->len; i++)
        most = MAX(most, table_row(table, i)->count);
    return most;
}

/* The share of a column's cells, in percent, that match a pattern. */
static guint share_matching(const Table *table, guint column, guint first_row, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    guint count = 0;
    for (guint i = first_row; i < table->rows->len; i++)
        count += (guint)g_regex_match(regex, row_cell(table_row(table, i), column), 0, NULL);
    return first_row < table->rows->len ? 100 * count / (table->rows->len - first_row) : 0;
}

static bool has_heading(const Survey *survey, const Row *row) {
    bool found = false;
    for (guint column = 0; column < row->count; column++) {
        ColumnRole role = role_of_heading(survey->vocabulary, row->cells[column]);
        found |= role && !(role == COLUMN_LARGE_PRINT &&
                           kind_of(survey->vocabulary, row->cells[column]) == CELL_SWITCH);
    }
    return found;
}

/* A line of words above a column of numbers or levels is a header, in whatever language. */
static bool heads_other_kinds(const Survey *survey, guint index) {
    const Row *row = table_row(survey->table, index);
    for (guint column = 0; column < row->count && row->count > 1; column++) {
        CellKind below = kind_of_column(survey, column, index + 1);
        if (kind_of(survey->vocabulary, row->cells[column]) == CELL_WORDS && below != CELL_WORDS &&
            below != CELL_EMPTY)
            return true;
    }
    return false;
}

static bool is_title(const Survey *survey, guint index) {
    const Row *row = table_row(survey->table, index);
    if (row->count > 1 || index + 1 == survey->table->rows->len)
        return false;
    g_auto(GStrv) words = words_in(row->cells[0]);
    bool says_so = row->cells[0][0] == '#' || g_str_has_suffix(row->cells[0], ":");
    for (char **word = words; *word; word++)
        says_so |= vocabulary_has(survey->vocabulary, "title", *word);
    return says_so || (strpbrk(row->cells[0], "0123456789") &&
                       share_matching(survey->table, 0, index + 1, "[0-9]") == 0);
}

/* Unlike all the lines below it, though nothing says that it is a heading. */
static bool stands_out(const Survey *survey, guint index) {
    const Table *table = survey->table;
    const Row *row = table_row(table, index);
    if (table->rows->len - index < 4)
        return false;
    bool only_one_word = !strchr(row->cells[0], ' ') && share_matching(table, 0, index + 1, " ") == 100;
    bool only_capitals = g_regex_match_simple("^\\p{Lu}{3,}$", row->cells[0], 0, 0) &&
                         share_matching(table, 0, index + 1, "\\p{Ll}") == 100;
    bool only_one_cell = row->count == 1 && kind_of_column(survey, 1, index + 1) == CELL_WORDS &&
                         share_matching(table, 1, index + 1, ".") == 100;
    return only_one_word || only_capitals || only_one_cell;
}

static bool ask_about_header(const Survey *survey, guint index) {
    const Row *row = table_row(survey->table, index);
    diagnostic_hint(report_error(survey->report, row_place(survey->table, row),
                                 "cannot tell whether this line is a heading or a pupil"),
                    "set roster-header to the number of lines above the first pupil, not counting empty "
                    "ones: %u if it is a heading, and 0 if all are pupils",
                    index + 1);
    return false;
}

static bool find_first_row(const Survey *survey) {
    const Table *table = survey->table;
    Columns *columns = survey->columns;
    guint titles = 0, limit = MIN(table->rows->len, MOST_TITLE_ROWS), header = 0;
    while (titles < limit && is_title(survey, titles))
        titles++;
    while (header < limit && !has_heading(survey, table_row(table, header)))
        header++;
    /* A title such as "Students" may stand above the header proper. */
    while (header + 1 < limit && table_row(table, header)->count == 1 &&
           has_heading(survey, table_row(table, header + 1)))
        header++;
    if (header < limit) {
        const Row *row = table_row(table, header);
        bool below_pupils = header > titles + 1 && table_row(table, header - 1)->count >= row->count;
        if (below_pupils ||
            (row->count == 1 && vocabulary_has(survey->vocabulary, "doubtful", row->cells[0])))
            return ask_about_header(survey, header);
        columns->first_row = header + 1;
        return true;
    }
    columns->first_row = titles + (titles < table->rows->len && heads_other_kinds(survey, titles));
    return columns->first_row > titles || titles == table->rows->len || !stands_out(survey, titles) ||
           ask_about_header(survey, titles);
}

static guint count_role(const Columns *columns, ColumnRole role) {
    guint count = 0;
    for (guint column = 0; column < MOST_COLUMNS; column++)
        count += columns->roles[column] == role;
    return count;
}

static bool ask_about_columns(const Survey *survey, const char *doubt) {
    const Row *row = table_row(survey->table, survey->columns->header ? survey->columns->first_row - 1
                                                                      : survey->columns->first_row);
    diagnostic_hint(report_error(survey->report, row_place(survey->table, row), "cannot tell %s", doubt),
                    "say what each column holds with roster-columns, as in [last, first, skip, level]; the "
                    "choices are name, first, last, level, large-print and skip");
    return false;
}

static void replace_role(Columns *columns, ColumnRole old, ColumnRole replacement) {
    for (guint column = 0; column < MOST_COLUMNS; column++)
        columns->roles[column] = columns->roles[column] == old ? replacement : columns->roles[column];
}

static bool roles_from_header(const Survey *survey) {
    Columns *columns = survey->columns;
    for (guint column = 0; column < columns->header->count; column++) {
        ColumnRole role = role_of_heading(survey->vocabulary, columns->header->cells[column]);
        CellKind kind = kind_of_column(survey, column, columns->first_row);
        columns->roles[column] =
            role == COLUMN_NAME && (kind == CELL_CODE || kind == CELL_EMPTY) && columns->header->count > 1
                ? COLUMN_SKIP
                : role;
        columns->surname_first |=
            vocabulary_has(survey->vocabulary, "surname-first", columns->header->cells[column]);
    }
    /* Beside a column of first names, "Name" means the surname; beside one of surnames, the first name. */
    bool first = count_role(columns, COLUMN_FIRST), last = count_role(columns, COLUMN_LAST);
    if (count_role(columns, COLUMN_NAME) > 1 && !(first && last))
        return ask_about_columns(survey, "which column has the pupils' names");
    if (first || last)
        replace_role(columns, COLUMN_NAME, first && last ? COLUMN_SKIP : first ? COLUMN_LAST : COLUMN_FIRST);
    return true;
}

static bool has_few_values(const Table *table, guint column, guint first_row) {
    g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = first_row; i < table->rows->len; i++)
        g_hash_table_add(values, (void *)row_cell(table_row(table, i), column));
    return table->rows->len - first_row >= 4 && 2 * g_hash_table_size(values) <= table->rows->len - first_row;
}

static bool roles_from_cells(const Survey *survey) {
    const Table *table = survey->table;
    Columns *columns = survey->columns;
    guint first_row = columns->first_row, worded[2], count = 0, width = widest_row(table, first_row);
    for (guint column = 0; column < width; column++) {
        CellKind kind = width == 1 ? CELL_WORDS : kind_of_column(survey, column, first_row);
        if (columns->roles[column])
            continue;
        if (kind == CELL_SWITCH && share_matching(table, column, first_row, "(?i)^large") == 0)
            return ask_about_columns(survey, "what the column of yes and no is for");
        if (kind == CELL_WORDS && count == 2)
            return ask_about_columns(survey, "which columns have the pupils' names");
        if (kind == CELL_WORDS)
            worded[count++] = column;
        columns->roles[column] = kind == CELL_LEVEL    ? COLUMN_LEVEL
                                 : kind == CELL_SWITCH ? COLUMN_LARGE_PRINT
                                 : kind == CELL_WORDS  ? COLUMN_NAME
                                                       : COLUMN_SKIP;
    }
    if (count < 2)
        return count || ask_about_columns(survey, "which column has the pupils' names");
    if (table->separator == ',' &&
        g_regex_match_simple("^[^\",\\d]+, ", table->source.text, G_REGEX_MULTILINE, 0) && !columns->header)
        return ask_about_columns(survey, "whether the first name or the surname comes first");
    if (share_matching(table, worded[0], first_row, " ") > 60 || has_few_values(table, worded[1], first_row))
        return ask_about_columns(survey, "whether the second column of words is part of the name");
    columns->roles[worded[0]] = COLUMN_FIRST;
    columns->roles[worded[1]] = COLUMN_LAST;
    return true;
}

static bool has_names(const Columns *columns) {
    return count_role(columns, COLUMN_NAME) || count_role(columns, COLUMN_FIRST) ||
           count_role(columns, COLUMN_LAST);
}

static bool roles_as_given(const Survey *survey, const Node *list) {
    for (guint column = 0; column < node_count(list); column++) {
        int role = choice_read(role_choices, "column", node_item(list, column), survey->report);
        if (role < 0)
            return false;
        survey->columns->roles[column] = (uint8_t)role;
    }
    if (!has_names(survey->columns))
        report_error(survey->report, list->place, "roster-columns needs a name, a first or a last");
    return has_names(survey->columns);
}

bool columns_find(Table *table, RosterLayout layout, const Vocabulary *vocabulary, Columns *columns,
                  Report *report) {
    Survey survey = {table, vocabulary, columns, report};
    *columns = (Columns){.first_row = (guint)MAX(0, layout.header)};
    if (layout.header < 0 && !find_first_row(&survey))
        return false;
    if (columns->first_row >= table->rows->len) {
        report_error(report, (Place){.source = &table->source}, "there are no pupils below the heading");
        return false;
    }
    const Row *above = columns->first_row ? table_row(table, columns->first_row - 1) : NULL;
    /* Under a lone heading, a comma is part of the name, as in Lovelace, Ada. */
    bool one_column = layout.columns ? node_count(layout.columns) == 1
                                     : above && above->count == 1 &&
                                           role_of_heading(vocabulary, above->cells[0]) == COLUMN_NAME;
    if (one_column && table->separator == ',' &&
        kind_of_column(&survey, 1, columns->first_row) == CELL_WORDS &&
        g_regex_match_simple("^[^\",]+, ", table->source.text, G_REGEX_MULTILINE, 0)) {
        guint rows = table->rows->len;
        table_unsplit(table);
        if (table->rows->len != rows) {
            columns->first_row = 0;
            return ask_about_columns(&survey, "where the columns divide");
        }
        above = columns->first_row ? table_row(table, columns->first_row - 1) : NULL;
    }
    columns->header = above && (has_heading(&survey, above) || above->count > 1) ? above : NULL;
    if (layout.columns)
        return roles_as_given(&survey, layout.columns);
    bool heading_is_short =
        columns->header && columns->header->count == 1 && widest_row(table, columns->first_row) > 1;
    if (columns->header && !heading_is_short && !roles_from_header(&survey))
        return false;
    return has_names(columns) || roles_from_cells(&survey);
}
