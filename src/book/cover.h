/* A paperback's cover. */
#pragma once

#include "book/book.h"

/* The part of the template that the front is set with. */
Part cover_front_part(const BookSpec *spec, bool has_theme);
/* The back, the spine and the front on one sheet. NULL, with a report, if the spine's width is unknown. */
Page *cover_wrap(const Book *book, Report *report);
/* The front alone, as trimmed. */
Drawing *cover_front(const Book *book);
