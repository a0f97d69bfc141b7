#include "base/report.h"

#include <mazepress.h>

MazepressReport *mazepress_report_new(void) {
    return g_new0(Report, 1);
}

void mazepress_report_free(MazepressReport *report) {
    if (report)
        report_clear(report);
    g_free(report);
}

bool mazepress_diagnostic(const MazepressReport *report, size_t index, MazepressDiagnostic *diagnostic) {
    static const MazepressSeverity SEVERITIES[] = {[SEVERITY_WARNING] = MAZEPRESS_WARNING,
                                                   [SEVERITY_ERROR] = MAZEPRESS_ERROR,
                                                   [SEVERITY_FAILURE] = MAZEPRESS_FAILURE};
    if (index >= report_count(report))
        return false;
    const Diagnostic *item = report_item(report, (guint)index);
    *diagnostic = (MazepressDiagnostic){.severity = SEVERITIES[item->severity],
                                        .message = item->message,
                                        .hint = item->hint,
                                        .file = item->origin,
                                        .line = item->line,
                                        .column = item->column,
                                        .length = item->length,
                                        .excerpt = item->excerpt,
                                        .key = item->key,
                                        .entry = item->entry,
                                        .found_on = item->sheet,
                                        .page = item->page,
                                        .more_pages = item->more_pages};
    return true;
}

char *mazepress_report_text(const MazepressReport *report) {
    return report_format(report);
}
