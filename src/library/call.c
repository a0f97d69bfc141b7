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
    if (project->config)
        blame_keys(project->config, project->document, &call->report);
    report_merge(report, &call->report);
    return succeeded;
}

bool call_end_with_bytes(Call *call, GBytes *made, MazepressBytes *bytes, Report *report) {
    g_autoptr(GBytes) taken = made;
    *bytes = (MazepressBytes){0};
    if (!call_end(call, made != NULL, report))
        return false;
    bytes->data = g_bytes_unref_to_data(g_steal_pointer(&taken), &bytes->size);
    return true;
}
