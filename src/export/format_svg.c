#include "export/view_drawing.h"
#include "output/cut_svg.h"
#include "output/svg.h"

static GBytes *encode(const MazeView *view, Report *report) {
    g_autoptr(Drawing) drawing = view_drawing(view);
    if (!drawing)
        return NULL;
    bool is_clear = view->publication->batch->files->background == BACKGROUND_NONE;
    return is_clear ? svg_encode_clear(drawing, report) : svg_encode(drawing, report);
}

const Format FORMAT_SVG = {encode,
                           .encode_cutting = cut_svg_encode,
                           .shows_solution = true,
                           .name = "an SVG",
                           .keys = FIGURE_KEYS "|" SCALE_KEYS "|background",
                           .cut_keys = "laser"};
