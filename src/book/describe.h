/* What the placeholders of a book and of a puzzle stand for, on a page or off it. */
#pragma once

#include "book/book.h"
#include "maze/id.h"
#include "puzzle/puzzle.h"

void describe_book(const BookSpec *spec, const Words *words, guint puzzle_count, Values *values);
/* The numbers of the first and the last of a run of puzzles. A single puzzle has no last. */
void describe_range(const Puzzle *first, guint count, Values *values);
/* The values borrow the ID. */
void describe_puzzle(const Words *words, const Puzzle *puzzle, const Id *id, Values *values);

/* A pupil is not to see who has an easier maze. */
static inline Level level_shown(const Puzzle *puzzle) {
    if (puzzle->name)
        return LEVEL_NONE;
    return puzzle->level_in_book ? puzzle->level_in_book : maze_level(puzzle->maze);
}
