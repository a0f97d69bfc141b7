#include "export/format.h"
#include "output/text.h"

static GBytes *encode(const MazeView *view, Report *report G_GNUC_UNUSED) {
    return bits_encode(view_puzzle(view)->maze);
}

static const char *objection(const Recipe *recipe) {
    if (recipe->grid == GRID_BLOCK)
        return NULL;
    return "bits are the blocks of a block maze, so they need grid: block";
}

const Format FORMAT_BITS = {encode, objection};
