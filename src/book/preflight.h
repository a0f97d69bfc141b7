/* Holds what has been laid out to the printer's rules. It measures the marks, not the settings. */
#pragma once

#include "book/book.h"

void preflight_length(const Book *book, Report *report);
/* These also suit the page to the printer: they turn it grey if there is only black ink, strengthen the faint
 * parts of pictures, and flatten what is see-through if transparency is refused. */
void preflight_page(const Book *book, Page *page, bool left_hand, Report *report);
void preflight_cover(const Book *book, Page *page, Box barcode, Report *report);

/* The printer's least margins for a book of so many pages. */
Margins least_margins(const Book *book, guint pages);
