/* Decides what goes on each page. */
#pragma once

#include "book/book.h"

/* Fills in the book's pages, chapters and places afresh, for its present margins. Leaves early if cancelled.
 */
void paginate(Book *book);
