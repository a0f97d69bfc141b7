#include "export/format.h"
#include "maze/id.h"
#include "output/stl.h"

static GBytes *encode(const MazeView *view, Report *report) {
    g_autoptr(GArray) surface = surface_of(view_solid(view)->relief, report);
    return surface ? stl_encode(surface, id_of(&view_puzzle(view)->maze->recipe).text) : NULL;
}

/* The keys that it reads are those of solid/spec.c. */
const Format FORMAT_STL = {encode, .must_be_asked_ahead = true, .name = "an STL", .folder = "print"};
