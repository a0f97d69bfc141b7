#pragma once

#include "book/book.h"

/* The back, the spine and the front on one sheet, for the book's final length. NULL if the spine is unknown.
 */
Page *cover_wrap(const Book *book, Report *report);
/* The front alone, as trimmed. */
Drawing *cover_front(const Book *book);
