#include "export/format.h"
#include "output/animation.h"

static GBytes *encode(const MazeView *view, Report *report) {
    const Puzzle *puzzle = view_puzzle(view);
    return animation_encode(puzzle->maze, &puzzle->look, report);
}

static const char *objection(const Recipe *recipe) {
    if (!recipe->kind->is_only_walls)
        return "such a puzzle is not carved step by step, so it has no animation";
    if (MAX(recipe->columns, recipe->rows) > MOST_ANIMATED_SIDE)
        return "this is over the limit of 500 cells a side for an animation";
    return NULL;
}

const Format FORMAT_GIF = {encode, objection, .name = "a GIF", .keys = FIGURE_KEYS};
