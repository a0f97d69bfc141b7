#include "base/report.h"

#include <string.h>

enum { EXCERPT_CHARACTERS = 100, MOST_SHOWN = 50 };

static void diagnostic_free(void *data) {
    Diagnostic *diagnostic = data;
    g_free(diagnostic->message);
    g_free(diagnostic->hint);
    g_free(diagnostic->origin);
    g_free(diagnostic->excerpt);
    g_free(diagnostic);
}

static Diagnostic *keep(Report *report, Diagnostic *diagnostic) {
    if (!report->diagnostics)
        report->diagnostics = g_ptr_array_new_with_free_func(diagnostic_free);
    g_ptr_array_add(report->diagnostics, diagnostic);
    return diagnostic;
}

static Diagnostic *add(Report *report, Severity severity, const char *key, const char *format, va_list values)
    G_GNUC_PRINTF(4, 0);
static Diagnostic *add(Report *report, Severity severity, const char *key, const char *format,
                       va_list values) {
    Diagnostic *diagnostic = g_new(Diagnostic, 1);
    *diagnostic = (Diagnostic){.severity = severity, .key = key, .message = g_strdup_vprintf(format, values)};
    return keep(report, diagnostic);
}

#define ADD_FORMATTED(severity, key)                                                                         \
    va_list values;                                                                                          \
    va_start(values, format);                                                                                \
    Diagnostic *diagnostic = add(report, severity, key, format, values);                                     \
    va_end(values)

Diagnostic *report_error(Report *report, Place place, const char *format, ...) {
    ADD_FORMATTED(SEVERITY_ERROR, NULL);
    diagnostic_locate(diagnostic, place);
    return diagnostic;
}

Diagnostic *report_blame(Report *report, const char *key, const char *format, ...) {
    ADD_FORMATTED(SEVERITY_ERROR, key);
    return diagnostic;
}

Diagnostic *report_warning(Report *report, const char *key, const char *format, ...) {
    ADD_FORMATTED(SEVERITY_WARNING, key);
    return diagnostic;
}

Diagnostic *report_failure(Report *report, const char *format, ...) {
    ADD_FORMATTED(SEVERITY_FAILURE, NULL);
    return diagnostic;
}

void diagnostic_hint(Diagnostic *diagnostic, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *hint = g_strdup_vprintf(format, values);
    va_end(values);
    g_free(diagnostic->hint);
    diagnostic->hint = hint;
}

Source source_new(const char *name, char *text) {
    GPtrArray *lines = g_ptr_array_new();
    for (char *at = text; *at;) {
        g_ptr_array_add(lines, at);
        at += strcspn(at, "\r\n");
        if (*at == '\r')
            at++;
        if (*at == '\n')
            at++;
    }
    return (Source){.name = g_strdup(name), .text = text, .lines = lines};
}

void source_clear(Source *source) {
    g_ptr_array_unref(source->lines);
    g_free(source->name);
    g_free(source->text);
}

/* Its beginning, as far as an excerpt could show. */
static char *line_of(const Source *source, int number) {
    enum { MOST_BYTES_A_CHARACTER = 4 };
    const char *line = (guint)number <= source->lines->len ? source->lines->pdata[number - 1] : "";
    g_autofree char *start = g_strndup(line, EXCERPT_CHARACTERS * MOST_BYTES_A_CHARACTER);
    return g_utf8_make_valid(start, (gssize)strcspn(start, "\r\n"));
}

void diagnostic_locate(Diagnostic *diagnostic, Place place) {
    if (!place.source || diagnostic->origin)
        return;
    diagnostic->origin = g_strdup(place.source->name);
    if (place.source->is_flag || place.line < 1)
        return;
    diagnostic->line = place.line;
    diagnostic->column = MAX(place.column, 1);
    diagnostic->length = place.length;
    g_autofree char *line = line_of(place.source, place.line);
    diagnostic->excerpt = g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), EXCERPT_CHARACTERS));
}

guint report_count(const Report *report) {
    return report->diagnostics ? report->diagnostics->len : 0;
}

Diagnostic *report_item(const Report *report, guint index) {
    return report->diagnostics->pdata[index];
}

void report_set_entry(Report *report, int entry) {
    for (guint i = 0; i < report_count(report); i++) {
        Diagnostic *diagnostic = report_item(report, i);
        if (diagnostic->severity != SEVERITY_FAILURE)
            diagnostic->entry = entry;
    }
}

void report_set_page(Report *report, const char *sheet, int page) {
    for (guint i = 0; i < report_count(report); i++) {
        Diagnostic *diagnostic = report_item(report, i);
        diagnostic->sheet = sheet;
        diagnostic->page = page;
    }
}

static gboolean says_the_same(const void *one, const void *other) {
    const Diagnostic *a = one;
    const Diagnostic *b = other;
    return a->line == b->line && (a->origin || a->entry == b->entry) &&
           g_strcmp0(a->origin, b->origin) == 0 && strcmp(a->message, b->message) == 0;
}

/* Once they are in other hands. */
static void forget_diagnostics(Report *report) {
    if (report->diagnostics)
        g_free(g_ptr_array_free(report->diagnostics, FALSE));
    *report = (Report){0};
}

void report_shorten(Report *report) {
    guint warnings = 0;
    guint faults = 0; /* counted apart, so that warnings cannot crowd one out */
    Report shorter = {.left_out = report->left_out};
    for (guint i = 0; i < report_count(report); i++) {
        Diagnostic *diagnostic = report_item(report, i);
        guint *count = diagnostic->severity == SEVERITY_WARNING ? &warnings : &faults;
        *count += 1;
        if (*count <= MOST_SHOWN) {
            keep(&shorter, diagnostic);
        } else {
            diagnostic_free(diagnostic);
            shorter.left_out++;
        }
    }
    forget_diagnostics(report);
    *report = shorter;
}

bool report_is_full(const Report *report) {
    guint faults = 0;
    for (guint i = 0; i < report_count(report) && faults <= MOST_SHOWN; i++)
        faults += report_item(report, i)->severity != SEVERITY_WARNING;
    return faults > MOST_SHOWN;
}

void report_merge(Report *report, Report *from) {
    for (guint i = 0; i < report_count(from); i++) {
        Diagnostic *diagnostic = from->diagnostics->pdata[i];
        /* Past what is shown, a repeat does no harm and the search would be quadratic. */
        bool worth_searching = report->diagnostics && report->diagnostics->len <= MOST_SHOWN;
        guint found;
        if (!worth_searching ||
            !g_ptr_array_find_with_equal_func(report->diagnostics, diagnostic, says_the_same, &found)) {
            keep(report, diagnostic);
            continue;
        }
        Diagnostic *first = report->diagnostics->pdata[found];
        if (diagnostic->page != first->page)
            first->more_pages += 1 + diagnostic->more_pages;
        diagnostic_free(diagnostic);
    }
    report->left_out += from->left_out;
    forget_diagnostics(from);
}

void report_merge_copy(Report *report, const Report *from) {
    Report copies = {0};
    for (guint i = 0; i < report_count(from); i++) {
        Diagnostic *copy = keep(&copies, g_memdup2(report_item(from, i), sizeof(Diagnostic)));
        copy->message = g_strdup(copy->message);
        copy->hint = g_strdup(copy->hint);
        copy->origin = g_strdup(copy->origin);
        copy->excerpt = g_strdup(copy->excerpt);
    }
    report_merge(report, &copies);
}

static bool has_severity(const Report *report, Severity severity) {
    for (guint i = 0; i < report_count(report); i++)
        if (report_item(report, i)->severity == severity)
            return true;
    return false;
}

bool report_has_failure(const Report *report) {
    return has_severity(report, SEVERITY_FAILURE);
}

bool report_failed(const Report *report) {
    return has_severity(report, SEVERITY_ERROR) || report_has_failure(report);
}

int report_exit_status(const Report *report) {
    if (has_severity(report, SEVERITY_ERROR))
        return 2;
    return report_has_failure(report) ? 1 : 0;
}

char *printable(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(out, g_unichar_iscntrl(character) ? ' ' : character);
    }
    return g_string_free(out, FALSE);
}

static void append_line(GString *out, const char *prefix, const char *text) {
    g_autofree char *safe = printable(text);
    g_string_append_printf(out, "%s%s\n", prefix, safe);
}

static int columns_taken_by(gunichar character) {
    if (g_unichar_iszerowidth(character))
        return 0;
    return g_unichar_iswide(character) ? 2 : 1;
}

static void append_excerpt(GString *out, const Diagnostic *diagnostic) {
    g_string_append_printf(out, "%5d", diagnostic->line);
    append_line(out, " | ", diagnostic->excerpt);
    g_string_append(out, "      | ");
    int column = 1;
    for (const char *at = diagnostic->excerpt; *at; at = g_utf8_next_char(at), column++) {
        if (column >= diagnostic->column + MAX(diagnostic->length, 1))
            break;
        int width = columns_taken_by(g_utf8_get_char(at));
        g_string_append_len(out, column < diagnostic->column ? "  " : "^^", width);
    }
    g_string_append(out, column == diagnostic->column ? "^\n" : "\n");
}

static void append_diagnostic(GString *out, const Diagnostic *diagnostic) {
    g_autofree char *origin = printable(diagnostic->origin ? diagnostic->origin : "mazepress");
    g_string_append(out, origin);
    if (diagnostic->line)
        g_string_append_printf(out, ":%d:%d", diagnostic->line, diagnostic->column);
    g_string_append(out, diagnostic->severity == SEVERITY_WARNING ? ": warning: " : ": error: ");
    if (diagnostic->sheet)
        g_string_append_printf(out, diagnostic->page ? "%s %d" : "%s", diagnostic->sheet, diagnostic->page);
    if (diagnostic->more_pages)
        g_string_append_printf(out, " and %d more", diagnostic->more_pages);
    append_line(out, diagnostic->sheet ? ": " : "", diagnostic->message);
    if (diagnostic->excerpt)
        append_excerpt(out, diagnostic);
    if (diagnostic->hint)
        append_line(out, "hint: ", diagnostic->hint);
}

char *report_format(const Report *report) {
    GString *out = g_string_new(NULL);
    g_auto(Report) shown = {.left_out = report->left_out};
    report_merge_copy(&shown, report);
    report_shorten(&shown);
    for (guint i = 0; i < report_count(&shown); i++)
        append_diagnostic(out, report_item(&shown, i));
    if (shown.left_out)
        g_string_append_printf(out, "and %u more\n", shown.left_out);
    return g_string_free(out, FALSE);
}

void report_clear(Report *report) {
    g_clear_pointer(&report->diagnostics, g_ptr_array_unref);
    report->left_out = 0;
}
