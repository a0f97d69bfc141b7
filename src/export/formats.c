#include "export/formats.h"

#include "plan/recipes.h"

const Format *const FORMATS[OUTPUT_COUNT] = {
    [OUTPUT_PDF] = &FORMAT_PDF,   [OUTPUT_SVG] = &FORMAT_SVG, [OUTPUT_PNG] = &FORMAT_PNG,
    [OUTPUT_JSON] = &FORMAT_JSON, [OUTPUT_TXT] = &FORMAT_TXT, [OUTPUT_BITS] = &FORMAT_BITS,
    [OUTPUT_GIF] = &FORMAT_GIF,   [OUTPUT_DXF] = &FORMAT_DXF, [OUTPUT_CUT_PDF] = &FORMAT_CUT_PDF,
    [OUTPUT_STL] = &FORMAT_STL,
};

bool format_is_cut_file(const Format *format, const MazeView *view) {
    return format->encode_cutting && (!format->encode || is_for_laser(view->publication, view->index));
}

/* A kit has all of its parts in the one file. */
static GBytes *encode_cut_file(const Format *format, const MazeView *view, Report *report) {
    const Job *job = view_job(view);
    unsigned layers = view->solved ? ALL_LAYERS : UNSOLVED_LAYERS;
    if (!job_is_kit(job))
        return format->encode_cutting(job->parts[PIECE_BASE], layers, &job->spec, report);
    g_autoptr(Cutting) all = job_in_one_cutting(job);
    return format->encode_cutting(all, layers, &job->spec, report);
}

GBytes *format_encode(const Format *format, const MazeView *view, Report *report) {
    return format_is_cut_file(format, view) ? encode_cut_file(format, view, report)
                                            : format->encode(view, report);
}

bool format_suits(const Format *format, const Recipe *recipe, Report *report) {
    const char *objection = format->objection ? format->objection(recipe) : NULL;
    if (objection)
        report_blame(report, "outputs", "%s", objection);
    return !objection;
}

void format_check_entries(const Format *format, const Plan *plan, Report *report) {
    for (const Entry *entry = plan->entries; format->objection && entry < plan->entries + plan->entry_count;
         entry++) {
        g_auto(Report) faults = {0};
        int count = entry->faulty ? 0 : entry_different_mazes(entry);
        for (int index = 0; index < count; index++) {
            Recipe recipe = entry_recipe(entry, index);
            if (!format_suits(format, &recipe, &faults))
                break;
        }
        for (guint i = 0; i < plan->kept->len && !report_failed(&faults); i++)
            if (pick_at(plan->kept, i)->entry == entry)
                format_suits(format, &pick_at(plan->kept, i)->recipe, &faults);
        report_set_entry(&faults, plan_entry_number(plan, entry));
        plan_locate(plan, &faults, report);
    }
}
