/* Holds what has been laid out to the printer's rules. It measures ink, and trusts no setting. */
#pragma once

#include "book/book.h"

void preflight_length(const Book *book, Report *report);
/* First turns the page grey if the printer has only black, and firms up the faint parts of pictures. */
void preflight_page(const Book *book, Page *page, bool left_hand, Report *report);
void preflight_cover(const Book *book, Page *page, Box barcode, Report *report);

/* The printer's least margins for a book of so many pages. */
Margins least_margins(const Book *book, guint pages);
