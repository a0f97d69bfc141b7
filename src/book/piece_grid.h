/* Chooses how many puzzles or answers go on a page, and in how many columns and rows. */
#pragma once

#include "book/book.h"

enum { PIECE_GRID_COUNT = 7 };

/* Start it with the book and zeros. It holds for as long as the book's margins stay the same. */
typedef struct {
    const Book *book;
    /* The room that a maze has in each grid, measured when first needed. */
    Size puzzle_rooms[PIECE_GRID_COUNT];
    Size answer_rooms[PIECE_GRID_COUNT];
} GridChooser;

/* Plans a page of PAGE_PUZZLES or PAGE_ANSWERS, from `first` and stopping before `end`. It gets `most_pieces`
 * slots, or fewer if answers would be too small to follow. */
PagePlan choose_grid(GridChooser *chooser, PageKind kind, guint first, guint end, int most_pieces);
