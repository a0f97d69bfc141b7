#include "base/cancel.h"
#include "export/view_drawing.h"
#include "laser/preview.h"
#include "output/png.h"

static GBytes *encode(const MazeView *view, Report *report) {
    bool is_cut = is_for_laser(view->publication, view->index);
    g_autoptr(Drawing) drawing = is_cut ? preview_job(view_job(view), view->solved) : view_drawing(view);
    return cancelled() ? NULL : png_encode(drawing, view->publication->batch->files->dpi, report);
}

const Format FORMAT_PNG = {encode, .shows_solution = true, .name = "a PNG",
                           .keys = FIGURE_KEYS "|" SCALE_KEYS "|dpi", .cut_keys = "laser|dpi"};
