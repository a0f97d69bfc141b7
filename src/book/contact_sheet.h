/* A whole book at a glance, for its preview. */
#pragma once

#include "book/book.h"

/* The book's spreads side by side, in pixels. Of a long book, the first few hundred pages. */
Drawing *contact_sheet(const Book *book, Report *report);
