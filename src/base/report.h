/* Diagnostics as data. Every layer adds to a Report; only the commands print one. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Text that a user wrote: a file, or the value of one flag. */
typedef struct {
    char *name;
    char *text;
    bool is_flag;
    GPtrArray *lines; /* where each begins in the text */
} Source;

/* Takes the text. */
Source source_new(const char *name, char *text);
void source_clear(Source *source);

/* Lines and columns count characters from 1. Without a line, the whole source is meant. */
typedef struct {
    const Source *source;
    int line, column, length;
} Place;

typedef enum {
    SEVERITY_WARNING,
    SEVERITY_ERROR,   /* in the command line, the config or a file that it names */
    SEVERITY_FAILURE, /* anything else, such as a full disk */
} Severity;

typedef struct {
    Severity severity;
    const char *key; /* the setting at fault, for layers that do not know where it was written */
    int entry;       /* which of the config's entries has that setting, from 1; 0 for the top level */
    char *message, *hint;
    char *origin, *excerpt; /* copied from the Source, which may be gone by the time of printing */
    int line, column, length;
    const char *sheet; /* what it was found on, such as "page"; or NULL */
    int page, more_pages;
} Diagnostic;

typedef struct MazepressReport {
    GPtrArray *diagnostics;
    guint left_out; /* by report_shorten */
} Report;

Diagnostic *report_error(Report *report, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);
Diagnostic *report_blame(Report *report, const char *key, const char *format, ...) G_GNUC_PRINTF(3, 4);
Diagnostic *report_warning(Report *report, const char *key, const char *format, ...) G_GNUC_PRINTF(3, 4);
Diagnostic *report_failure(Report *report, const char *format, ...) G_GNUC_PRINTF(2, 3);
void diagnostic_hint(Diagnostic *diagnostic, const char *format, ...) G_GNUC_PRINTF(2, 3);
void diagnostic_locate(Diagnostic *diagnostic, Place place);

/* Says whose settings the diagnostics so far are about. */
void report_set_entry(Report *report, int entry);
/* Says on which page they were found. The text must last; the number may be 0. */
void report_set_page(Report *report, const char *sheet, int page);
/* Empties `from` into `report`, dropping what has been said already. */
void report_merge(Report *report, Report *from);
/* The same, but `from` keeps its own. */
void report_merge_copy(Report *report, const Report *from);
/* Keeps the first 50 warnings and the first 50 faults, and counts the rest. */
void report_shorten(Report *report);
/* Whether a fault added now will be left out, so that a costly hint is not worth finding. */
bool report_is_full(const Report *report);
guint report_count(const Report *report);
Diagnostic *report_item(const Report *report, guint index);
/* Whether it has more than warnings. */
bool report_failed(const Report *report);
/* Whether it has a fault that is not the user's. */
bool report_has_failure(const Report *report);
int report_exit_status(const Report *report);
char *report_format(const Report *report);
void report_clear(Report *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Report, report_clear)

/* A copy that is safe to show on a terminal: valid UTF-8 without control characters. */
char *printable(const char *text);
