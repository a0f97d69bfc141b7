/* A maze as text, a row at a time. */
#include "library/stream.h"

#include "base/cancel.h"
#include "library/call.h"
#include "maze/stream.h"
#include "output/text.h"
#include "plan/making.h"

static Recipe first_recipe(const Plan *plan, uint64_t seed) {
    g_autoptr(Making) making = making_new(plan, seed);
    return making_recipe(making, 0, 0);
}

bool can_stream(const Plan *plan) {
    if (plan->config->top.puzzle.id || plan_replaces_mazes(plan))
        return false;
    Recipe recipe = first_recipe(plan, 0);
    return stream_suits(&recipe);
}

typedef struct {
    MazepressTextSink sink;
    void *context;
    GString *row;
} RowWriter;

static bool send_row(void *context, const uint8_t *exits, uint32_t columns, bool is_last) {
    const RowWriter *writer = context;
    g_string_truncate(writer->row, 0);
    text_append_row(writer->row, exits, columns, is_last);
    return !cancelled() && writer->sink(writer->context, writer->row->str, writer->row->len);
}

static void stream_rows(const Project *project, MazepressTextSink sink, void *context, Report *report) {
    if (project->batch) {
        report_error(report, (Place){0}, "this maze is not one that is streamed");
        return;
    }
    Recipe recipe = first_recipe(project->plan, project->seed);
    if (recipe.columns > MOST_STREAMED_COLUMNS) {
        report_blame(report, "size", "%d columns is over the limit of 1 million for a streamed maze",
                     recipe.columns);
        return;
    }
    g_autoptr(GString) row = g_string_new(NULL);
    int64_t rows = MAX(recipe.rows, project->config->top.puzzle.size.rows);
    stream_maze(&recipe, rows, send_row, &(RowWriter){sink, context, row}, report);
}

bool mazepress_stream(MazepressProject *project, MazepressTextSink sink, void *context,
                      MazepressReport *report) {
    Call call = call_begin(project);
    stream_rows(project, sink, context, &call.report);
    return call_end(&call, true, report);
}
