/* What is to be cut, for a program to show before any file is made. */
#include "export/file_list.h"
#include "laser/preview.h"
#include "laser/relief_preview.h"
#include "library/call.h"
#include "library/mazes.h"
#include "output/svg.h"

static const Sheet *find_sheet(const Project *project, size_t index) {
    const GArray *sheets = project->publication ? project->publication->sheets : NULL;
    return sheets && index < sheets->len ? sheet_at(sheets, (guint)index) : NULL;
}

static const Job *find_job(const Project *project, size_t index) {
    return project->publication && index < project->batch->count ? project->publication->jobs[index] : NULL;
}

static const Solid *find_solid(const Project *project, size_t index) {
    return project->publication && index < project->batch->count ? project->publication->solids[index] : NULL;
}

bool mazepress_sheet(const MazepressProject *project, size_t index, MazepressSheet *described) {
    const Sheet *sheet = find_sheet(project, index);
    if (!sheet)
        return false;
    Size size = laser_sheet(sheet->spec);
    *described = (MazepressSheet){.width = size.width / MM,
                                  .height = size.height / MM,
                                  .used = sheet_share_used(sheet),
                                  .parts = (int)sheet->parts->len,
                                  .is_for_lids = sheet->kind == SHEET_OF_LIDS};
    g_autofree char *name = sheet_file_stem(sheet);
    g_strlcpy(described->name, name, sizeof described->name);
    return true;
}

static void measure_layer(const Cutting *part, int copies, MazepressLayer *layer) {
    layer->strokes += copies * (int)cutting_count(part, layer->bit);
    layer->length += copies * cutting_length(part, layer->bit) / MM;
    for (guint i = 0; i < part->traces->len; i++)
        layer->is_filled |= trace_is_in(cutting_trace(part, i), layer->bit) && cutting_trace(part, i)->filled;
}

bool mazepress_cut_layer(const MazepressProject *project, MazepressCutSubject subject, size_t which,
                         size_t index, MazepressLayer *described) {
    const Sheet *sheet = subject == MAZEPRESS_OF_SHEET ? find_sheet(project, which) : NULL;
    const Job *job = subject == MAZEPRESS_OF_MAZE ? find_job(project, which) : NULL;
    size_t found = 0;
    for (Layer layer = 0; layer < LAYER_COUNT && (sheet || job); layer++) {
        *described = (MazepressLayer){.name = layer_choices((int)layer),
                                      .bit = LAYER_BIT(layer),
                                      .color = color_hex(laser_color(job ? &job->spec : sheet->spec, layer))};
        for (KitPiece piece = 0; job && piece < PIECE_COUNT && job->parts[piece]; piece++)
            measure_layer(job->parts[piece], job_copies(job, piece), described);
        for (guint i = 0; sheet && layer != LAYER_SOLUTION && i < sheet->parts->len; i++) {
            const NestedPart *part = &g_array_index(sheet->parts, NestedPart, i);
            measure_layer(part->job->parts[part->piece], 1, described);
        }
        if (described->strokes > 0 && found++ == index)
            return true;
    }
    return false;
}

static Drawing *draw_layers(const Cutting *cutting, unsigned layers, const LaserSpec *spec) {
    double visible = fmax(box_width(cutting->page), box_height(cutting->page)) / 800;
    return preview_layers(cutting, layers, spec, fmax(visible, laser_stroke_width(spec)));
}

static Drawing *draw_sheet(const Sheet *sheet, unsigned layers) {
    if (layers == MAZEPRESS_AS_FINISHED)
        return preview_sheet(sheet);
    g_autoptr(Cutting) cutting = sheet_cutting(sheet);
    return draw_layers(cutting, layers & UNSOLVED_LAYERS, sheet->spec);
}

static Drawing *draw_job(const Job *job, unsigned layers) {
    if (layers == MAZEPRESS_AS_FINISHED)
        return preview_job(job, false);
    g_autoptr(Cutting) cutting = job_in_one_cutting(job);
    return draw_layers(cutting, layers, &job->spec);
}

static Drawing *draw_subject(const Project *project, MazepressCutSubject subject, size_t which,
                             unsigned layers, Report *report) {
    if (subject == MAZEPRESS_OF_SHEET && find_sheet(project, which))
        return draw_sheet(find_sheet(project, which), layers);
    if (subject == MAZEPRESS_OF_MAZE && find_job(project, which))
        return draw_job(find_job(project, which), layers);
    if (subject == MAZEPRESS_OF_SOLID && find_solid(project, which))
        return relief_preview(find_solid(project, which)->relief, false);
    const char *kind_of_maze = subject == MAZEPRESS_OF_SOLID ? "maze with an STL" : "maze with a cut file";
    report_error(report, (Place){0}, "there is no %s at index %zu",
                 subject == MAZEPRESS_OF_SHEET ? "sheet" : kind_of_maze, which);
    return NULL;
}

bool mazepress_cut_preview(MazepressProject *project, MazepressCutSubject subject, size_t which,
                           unsigned layers, MazepressBytes *svg, MazepressReport *report) {
    Call call = call_begin(project);
    g_autoptr(Drawing) drawing = NULL;
    if (project_make(project, &call.report))
        drawing = draw_subject(project, subject, which, layers, &call.report);
    return call_end_with_bytes(&call, drawing ? svg_encode(drawing, &call.report) : NULL, svg, report);
}
