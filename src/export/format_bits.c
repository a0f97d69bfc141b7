#include "export/format.h"

static GBytes *encode(const MazeView *view, Report *report G_GNUC_UNUSED) {
    const Maze *maze = view_puzzle(view)->maze;
    GString *out = g_string_new(NULL);
    maze->recipe.kind->append_bits(maze, out);
    return g_string_free_to_bytes(out);
}

static const char *objection(const Recipe *recipe) {
    if (recipe->kind->append_bits)
        return NULL;
    return "bits are the blocks of a block maze, so they need grid: block";
}

const Format FORMAT_BITS = {encode, objection, .name = "bits"};
