#include "export/format.h"
#include "output/text.h"

static GBytes *encode(const MazeView *view, Report *report G_GNUC_UNUSED) {
    return g_string_free_to_bytes(text_draw(view_puzzle(view)->maze, view->solved));
}

static const char *objection(const Recipe *recipe) {
    if (recipe_is_plain(recipe) && recipe->kind->text)
        return NULL;
    return "text can show only a rectangle of squares or blocks, with no shape, weave, lesson or marks; "
           "write a "
           "picture, as with -o maze.svg";
}

const Format FORMAT_TXT = {encode, objection, .shows_solution = true, .name = "text"};
