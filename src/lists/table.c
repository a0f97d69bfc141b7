#include "lists/table.h"

#include "base/files.h"

#include <csv.h>
#include <string.h>

#define MOST_BYTES (8 * MEBIBYTE)
#define NO_SEPARATOR '\x1f'
enum { MOST_HEADING_ROWS = 10 };

typedef struct {
    GArray *rows;
    GPtrArray *cells;
    int line, first_line;
    bool is_cut_short;
} Splitter;

/* One space between words, however they were typed. */
static char *tidied(const char *text, size_t length) {
    g_autofree char *composed = g_utf8_normalize(length ? text : "", (gssize)length, G_NORMALIZE_NFC);
    GString *out = g_string_new(NULL);
    for (const char *at = composed; at && *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_isspace(character) && !g_unichar_iscntrl(character) && character != 0xfeff &&
            character != 0x200b)
            g_string_append_unichar(out, character);
        else if (out->len && out->str[out->len - 1] != ' ')
            g_string_append_c(out, ' ');
    }
    if (strspn(out->str, ",; ") == out->len) /* an empty row, seen with another separator */
        g_string_truncate(out, 0);
    return g_strchomp(g_string_free(out, FALSE));
}

static void end_cell(void *text, size_t length, void *data) {
    Splitter *splitter = data;
    if (splitter->cells->len < MOST_COLUMNS)
        g_ptr_array_add(splitter->cells, tidied(text, length));
    else if (length)
        splitter->is_cut_short = true;
}

static void end_row(int terminator G_GNUC_UNUSED, void *data) {
    Splitter *splitter = data;
    GPtrArray *cells = splitter->cells;
    while (cells->len && !*(char *)cells->pdata[cells->len - 1])
        g_ptr_array_remove_index(cells, cells->len - 1);
    Row row = {.count = cells->len, .line = splitter->first_line, .is_cut_short = splitter->is_cut_short};
    splitter->is_cut_short = false;
    splitter->first_line = splitter->line + 1;
    if (row.count == 0)
        return;
    g_ptr_array_add(cells, NULL);
    row.cells = (char **)g_ptr_array_steal(cells, NULL);
    g_array_append_val(splitter->rows, row);
}

static void row_clear(void *data) {
    Row *row = data;
    g_strfreev(row->cells);
    g_free(row->meaning);
    g_free(row->answer);
}

/* A line at a time, so that each row knows its line. `unclosed` is the line of a quote left open, or 0. */
static GArray *split(const char *text, char separator, int *unclosed) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    Splitter splitter = {g_array_new(FALSE, FALSE, sizeof(Row)), cells, 1, 1};
    g_array_set_clear_func(splitter.rows, row_clear);
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    for (; *text && splitter.rows->len <= MOST_ROWS + MOST_HEADING_ROWS; splitter.line++) {
        size_t length = strcspn(text, "\r\n");
        csv_parse(&parser, text, length, end_cell, end_row, &splitter);
        csv_parse(&parser, "\n", 1, end_cell, end_row, &splitter);
        text += length + (text[length] != '\0') + g_str_has_prefix(text + length, "\r\n");
    }
    *unclosed = splitter.first_line < splitter.line ? splitter.first_line : 0;
    csv_free(&parser);
    return splitter.rows;
}

/* Decimal commas divide every row too, and a title's comma must not then tip the balance. */
static bool begins_with_a_phrase(const char *text) {
    return g_strstr_len(text, (gssize)strcspn(text, "\r\n"), ", ") != NULL;
}

static int merit_of(const char *text, char separator, const GArray *rows, bool has_open_quote) {
    int merit = has_open_quote ? 0 : 2;
    for (guint i = 0; i < rows->len; i++)
        if (g_array_index(rows, Row, i).count > 1)
            merit += 4;
    if (separator == ',' && rows->len > 3 && strpbrk(text, ";\t") && begins_with_a_phrase(text))
        merit -= 5;
    /* Where nothing divides, the separator is the one that only ends the lines, as in "Ada;;". */
    if (rows->len && !strchr(g_array_index(rows, Row, rows->len - 1).cells[0], separator) &&
        strchr(text, separator))
        merit++;
    return merit;
}

static bool is_markdown(const char *text) {
    return g_regex_match_simple("^\\|(?: *:?-{2,}:? *\\|)+\\s*$", text, G_REGEX_MULTILINE, 0);
}

/* A row's first bar opens it, and divides nothing. */
static GArray *split_markdown(const char *text, int *unclosed) {
    g_autoptr(GString) opened = g_string_new(text + strspn(text, "|"));
    g_string_replace(opened, "\n|", "\n", 0);
    return split(opened->str, '|', unclosed);
}

/* Whichever divides the most rows. Gives the line of a quote left open, or 0. */
static int choose_separator(Table *table) {
    int most = -1;
    int unclosed = 0;
    if (is_markdown(table->source.text)) {
        table->separator = '|';
        table->rows = split_markdown(table->source.text, &unclosed);
        return unclosed;
    }
    for (const char *separator = "\t;,"; *separator; separator++) {
        int open_quote;
        g_autoptr(GArray) rows = split(table->source.text, *separator, &open_quote);
        int merit = merit_of(table->source.text, *separator, rows, open_quote != 0);
        if (merit <= most)
            continue;
        most = merit;
        unclosed = open_quote;
        table->separator = *separator;
        g_clear_pointer(&table->rows, g_array_unref);
        table->rows = g_steal_pointer(&rows);
    }
    return unclosed;
}

bool table_unsplit(Table *table) {
    int unclosed;
    g_autoptr(GArray) lines = split(table->source.text, NO_SEPARATOR, &unclosed);
    if (lines->len != table->rows->len)
        return false;
    g_array_unref(table->rows);
    table->rows = g_steal_pointer(&lines);
    table->separator = NO_SEPARATOR;
    return true;
}

Row *table_next_row(const Table *table, guint index) {
    for (; index < table->rows->len; index++)
        if (table_row(table, index)->use != ROW_SKIPPED)
            return table_row(table, index);
    return NULL;
}

static char *decode(const char *name, const char *bytes, size_t size, const Node *encoding, Report *report) {
    const char *from = encoding ? encoding->text : "utf-8";
    g_autoptr(GError) error = NULL;
    gsize read = 0, written = 0;
    g_autofree char *text = g_convert(bytes, (gssize)size, "UTF-8", from, &read, &written, &error);
    if (encoding && error && error->code != G_CONVERT_ERROR_ILLEGAL_SEQUENCE) {
        diagnostic_hint(report_error(report, encoding->place, "unknown encoding \"%.60s\"", from),
                        "the usual ones are utf-8, windows-1252 and utf-16");
        return NULL;
    }
    /* Almost any bytes pass for windows-1252, and UTF-8 read that way would garble every accent. */
    bool is_misread_utf8 = text && written != size && g_utf8_validate_len(bytes, size, NULL);
    if (text && read == size && g_utf8_validate_len(text, written, NULL) && !is_misread_utf8)
        return g_steal_pointer(&text);
    int line = 1;
    for (size_t i = 0; i < read && (!text || read < size || (bytes[i] & 0x80) == 0) && (!text || bytes[i]);
         i++)
        line += bytes[i] == '\n';
    Diagnostic *fault = report_error(report, (Place){0}, "line %d is not %s text", line, from);
    fault->origin = g_strdup(name);
    diagnostic_hint(
        fault,
        "save it as \"CSV UTF-8\"%s; or set roster-encoding to what it is in, such as windows-1252 or utf-16",
        encoding ? " and remove roster-encoding" : "");
    return NULL;
}

/* A gradebook can be that wide, and its names come first, so it is not refused. */
static void warn_of_unread_columns(const Table *table, Report *report) {
    for (guint i = 0; i < table->rows->len; i++) {
        const Row *row = table_row(table, i);
        if (!row->is_cut_short)
            continue;
        Diagnostic *warning =
            report_warning(report, NULL, "only the first %d columns are read", MOST_COLUMNS);
        diagnostic_locate(warning, row_place(table, row));
        diagnostic_hint(warning, "if a later one matters, such as a column of levels, move it to the left");
        return;
    }
}

Table *table_parse(const char *name, GBytes *bytes, const Node *encoding, Report *report) {
    size_t size;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size >= 4 && (memcmp(data, "PK\3\4", 4) == 0 || memcmp(data, "\xd0\xcf\x11\xe0", 4) == 0)) {
        diagnostic_hint(
            report_error(report, (Place){0}, "\"%s\" is a workbook, and not a list in plain text", name),
            "open it in your spreadsheet program, choose Save As, Export or Download, and pick \"CSV "
            "UTF-8\"");
        return NULL;
    }
    g_autofree char *text = decode(name, size ? data : "", size, encoding, report);
    if (!text)
        return NULL;
    g_autoptr(Table) table = g_new(Table, 1);
    *table = (Table){source_new(name, g_strdup(text + (g_str_has_prefix(text, "\xef\xbb\xbf") ? 3 : 0)))};
    int unclosed = choose_separator(table);
    if (table->rows->len &&
        g_regex_match_simple("^sep=.?$", table_row(table, 0)->cells[0], 0, 0)) /* a note for Excel */
        g_array_remove_index(table->rows, 0);
    warn_of_unread_columns(table, report);
    if (table->rows->len > MOST_ROWS + 1)
        report_error(report, (Place){.source = &table->source}, "this is over the limit of 10,000 rows");
    else if (unclosed)
        diagnostic_hint(report_error(report, (Place){&table->source, unclosed, 1, 1000},
                                     "a quotation mark here is never closed"),
                        "close it, or remove it");
    else if (table->rows->len == 0)
        report_error(report, (Place){.source = &table->source}, "the list is empty");
    else
        return g_steal_pointer(&table);
    return NULL;
}

Table *table_load(const Host *host, const Node *name, const Node *encoding, Report *report) {
    g_autofree char *path = file_resolve(name->text, name->place);
    g_autoptr(GBytes) bytes = file_read(host, path, MOST_BYTES, name->place, report);
    return bytes ? table_parse(path, bytes, encoding, report) : NULL;
}

void table_free(Table *table) {
    if (!table)
        return;
    source_clear(&table->source);
    g_array_unref(table->rows);
    g_free(table);
}
