/* One page of mazes side by side, each with a name and some lines about it. */
#pragma once

#include "book/book.h"

typedef struct {
    const Maze *maze;
    const char *name, *notes;
} CaptionedMaze;

Page *poster_page(const Design *design, Size size, const char *title, const char *subtitle,
                  const CaptionedMaze *captioned, int count);
