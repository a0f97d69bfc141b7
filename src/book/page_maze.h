/* A puzzle's maze on a page: its look, its size, and whether that size is fit to print. */
#pragma once

#include "book/composer.h"

/* The puzzle's look, completed from the template and the printer. */
Look look_in_book(const Book *book, const Puzzle *puzzle, bool as_answer);

/* How much of the room the composer's maze would fill. */
Size fit_maze(const Composer *composer, Size room);
void show_maze(const Composer *composer, const Element *element, Box box);
