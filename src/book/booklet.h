/* A book's pages two to a side, so that the printed stack can be folded down the middle. */
#pragma once

#include "book/book.h"

guint booklet_sides(const Book *book);
/* Which side a page is on. Both count from 1, and 0 stays 0. */
int booklet_side_of(const Book *book, int page);
Page *booklet_side(const Book *book, guint index, Report *report);
