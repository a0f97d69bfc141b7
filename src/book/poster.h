/* One page of mazes side by side, each with a name and some lines about it. */
#pragma once

#include "book/book.h"

typedef struct {
    const Maze *maze;
    const char *name, *notes;
} Exhibit;

Page *poster_page(const Design *design, Size size, const char *title, const char *subtitle,
                  const Exhibit *exhibits, int count);
