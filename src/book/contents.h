/* The table of contents. */
#pragma once

#include "book/composer.h"

/* How many of its lines go on a page. */
guint contents_lines_per_page(const Book *book);
void show_contents(const Composer *composer, const Element *element, Box box);
