/* A piece is a puzzle or an answer with its heading and captions. A page has one, or a grid of them. */
#pragma once

#include "book/composer.h"

/* The puzzle must be one of the book's. The caller frees the heading. */
char *puzzle_heading(const Book *book, const Puzzle *puzzle);
/* The instruction to print once for all of the page's puzzles, which the caller frees; or NULL. */
char *common_instruction(const Composer *page);
void draw_piece(const Composer *page, const Puzzle *puzzle, Part part, Box box, double zoom);
void show_pieces(const Composer *composer, const Element *element, Box box);
