/* What the files that draw a book's pages share. */
#pragma once

#include "book/book.h"
#include "book/layout.h"

typedef struct {
    Scene scene; /* first, so that the layout's callbacks can find the rest */
    const Book *book;
    const Leaf *leaf;
    const Puzzle *puzzle;
    Size *room; /* if not NULL, the page is only being measured */
    Report *report;
} Composer;

/* With the book's own values. The page is NULL, or has its size and trim. */
void composer_begin(Composer *composer, const Book *book, const Leaf *leaf, Page *page, Report *report);
void composer_set_part(Composer *composer, Part part, Box box);

/* pieces.c */
void set_puzzle(const Composer *page, const Puzzle *puzzle, Part part, Box box, double zoom);
void show_pieces(const Composer *composer, Box box);
void show_maze(const Composer *composer, Box box);
Size fit_maze(const Composer *composer, Size room);

/* exhibits.c */
void show_contents(const Composer *composer, Box box);
void show_example(const Composer *composer, Box box);
void show_samples(const Composer *composer, const Element *element, Box box);
void show_pattern(const Composer *composer, const Element *element, Box box);
/* Covers the box, and cuts off what does not fit. */
void fill_with_picture(Drawing *drawing, const Drawing *picture, Box box);
