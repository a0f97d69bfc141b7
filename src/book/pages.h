/* A book's finished pages: drawn, bookmarked, and held to the printer's rules. */
#pragma once

#include "book/book.h"

/* Draws a page, counted from 0, and reports what is wrong with it. Any thread may call this. */
Page *book_page(const Book *book, Volume volume, guint index, Report *report);
