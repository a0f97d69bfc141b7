#include "base/cancel.h"
#include "export/view_drawing.h"
#include "laser/preview.h"
#include "output/png.h"

static GBytes *encode(const MazeView *view, Report *report) {
    bool is_cut = is_for_laser(view->publication, view->index);
    g_autoptr(Drawing) drawing = is_cut ? preview_job(view_job(view), view->solved) : view_drawing(view);
    const FilesSpec *files = view->publication->batch->files;
    if (cancelled())
        return NULL;
    return files->background == BACKGROUND_NONE && !is_cut ? png_encode_clear(drawing, files->dpi, report)
                                                           : png_encode(drawing, files->dpi, report);
}

const Format FORMAT_PNG = {encode, .shows_solution = true, .name = "a PNG",
                           .keys = FIGURE_KEYS "|" SCALE_KEYS "|dpi|background", .cut_keys = "laser|dpi"};
