/* What pagination needs to know of how a page will be drawn. */
#pragma once

#include "book/book.h"

Page *compose_page(const Book *book, const Leaf *leaf, int number, Size *room, Report *report);
/* The room that the leaf's first maze would have. */
Size compose_room(const Book *book, const Leaf *leaf);
char *compose_heading(const Book *book, const Puzzle *puzzle);
/* The puzzle's look, completed from the template. */
Look compose_look(const Book *book, const Puzzle *puzzle, bool as_answer);

static inline bool leaf_shows(const Leaf *leaf, const Puzzle *puzzle) {
    return leaf->kind != LEAF_ANSWERS || maze_has_ends(puzzle->maze);
}
