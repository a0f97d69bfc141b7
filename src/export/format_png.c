#include "base/cancel.h"
#include "export/view_drawing.h"
#include "laser/preview.h"
#include "laser/relief_preview.h"
#include "output/png.h"

/* NULL for a maze that is only for paper. */
static Drawing *finished_piece(const MazeView *view) {
    if (is_for_laser(view->publication, view->index))
        return preview_job(view_job(view), view->solved);
    return view_solid(view) ? relief_preview(view_solid(view)->relief, view->solved) : NULL;
}

static GBytes *encode(const MazeView *view, Report *report) {
    Drawing *piece = finished_piece(view);
    g_autoptr(Drawing) drawing = piece ? piece : view_drawing(view);
    const FilesSpec *files = view->publication->batch->files;
    if (cancelled())
        return NULL;
    return files->background == BACKGROUND_NONE && !piece ? png_encode_clear(drawing, files->dpi, report)
                                                          : png_encode(drawing, files->dpi, report);
}

const Format FORMAT_PNG = {encode, .shows_solution = true, .name = "a PNG",
                           .keys = FIGURE_KEYS "|" SCALE_KEYS "|dpi|background", .cut_keys = "laser|dpi"};
