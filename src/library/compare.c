/* The algorithms side by side. */
#include "base/cancel.h"
#include "export/comparison.h"
#include "library/call.h"
#include "library/format_names.h"

static bool measure(Project *project, Report *report) {
    if (project->measures)
        return true;
    if (project->purpose != MAZEPRESS_FOR_COMPARISON) {
        report_error(report, (Place){0}, "this project was not opened for a comparison");
        return false;
    }
    g_autofree MazepressMeasures *measures = g_new0(MazepressMeasures, ALGORITHM_COUNT + 1);
    if (!compare_algorithms(project->batch, project->seed, measures, report) || cancelled())
        return false;
    project->measures = g_steal_pointer(&measures);
    return true;
}

const MazepressMeasures *mazepress_compare(MazepressProject *project, MazepressReport *report) {
    Call call = call_begin(project);
    return call_end(&call, measure(project, &call.report), report) ? project->measures : NULL;
}

static GBytes *encode_poster(Project *project, const char *format, Report *report) {
    Output output = output_named(format, report);
    if (output == OUTPUT_COUNT || !measure(project, report))
        return NULL;
    if (output != OUTPUT_PDF && output != OUTPUT_SVG && output != OUTPUT_PNG) {
        report_error(report, (Place){0}, "the poster can be a PDF, an SVG or a PNG");
        return NULL;
    }
    if (!project->config->sets_text) {
        report_error(report, (Place){0}, "this comparison was opened with no format for its poster");
        return NULL;
    }
    return comparison_poster(project->batch, project->seed, project->measures, output, report);
}

bool mazepress_export_comparison(MazepressProject *project, const char *format, MazepressBytes *bytes,
                                 MazepressReport *report) {
    Call call = call_begin(project);
    return call_end_with_bytes(&call, encode_poster(project, format, &call.report), bytes, report);
}
