#include "library/call.h"

#include "base/cancel.h"
#include "library/blame.h"

Call call_begin(Project *project) {
    return (Call){project, cancel_watch(&project->host)};
}

bool call_end(Call *call, bool done, Report *report) {
    Project *project = call->project;
    if (project->batch)
        typesetter_report(project->batch->typesetter, &project->missing_letters);
    report_merge_copy(&call->report, &project->missing_letters);

    call->was_cancelled = cancelled();
    cancel_watch(call->watched_before);
    if (call->was_cancelled) {
        report_clear(&call->report);
        report_failure(&call->report, "interrupted");
    } else if (!done && !report_failed(&call->report)) {
        report_failure(&call->report, "this could not be made, through a fault in Mazepress");
    }

    bool succeeded = !report_failed(&call->report);
    report_shorten(&call->report);
    if (project->config)
        blame_keys(project->config, project->document, &call->report);
    if (report)
        report_merge(report, &call->report);
    else
        report_clear(&call->report);
    return succeeded;
}

void hand_over_bytes(GBytes *made, bool succeeded, MazepressBytes *bytes) {
    *bytes = (MazepressBytes){0};
    if (succeeded)
        bytes->data = g_bytes_unref_to_data(made, &bytes->size);
    else
        g_bytes_unref(made);
}

bool call_end_with_bytes(Call *call, GBytes *made, MazepressBytes *bytes, Report *report) {
    bool succeeded = call_end(call, made != NULL, report);
    hand_over_bytes(made, succeeded, bytes);
    return succeeded;
}
