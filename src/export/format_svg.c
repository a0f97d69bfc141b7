#include "export/view_drawing.h"
#include "output/cut_svg.h"
#include "output/svg.h"

static GBytes *encode(const MazeView *view, Report *report) {
    g_autoptr(Drawing) drawing = view_drawing(view);
    return drawing ? svg_encode(drawing, report) : NULL;
}

const Format FORMAT_SVG = {encode,           .encode_cutting = cut_svg_encode,   .shows_solution = true,
                           .name = "an SVG", .keys = FIGURE_KEYS "|" SCALE_KEYS, .cut_keys = "laser"};
