/* The puzzles of a whole class as they stand in its book: in the order of the key `order`, and with one
 * answer for all the pupils who share a maze. They keep the numbers that they have in the batch. */
#pragma once

#include "export/batch.h"

typedef struct {
    Puzzle *puzzles; /* copies of the batch's */
    GStringChunk *names;
} ClassBook;

/* The batch must have a roster. */
ClassBook *class_book_new(const Batch *batch);
void class_book_free(ClassBook *book);

static inline guint puzzles_per_pupil(const Batch *batch) {
    return batch->count / batch->plan->roster->pupils->len;
}

/* In its batch. */
static inline guint puzzle_index(const Puzzle *puzzle) {
    return (guint)puzzle->number - 1;
}
