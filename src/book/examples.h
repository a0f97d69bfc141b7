/* The worked examples on the page that tells how to play. */
#pragma once

#include "book/composer.h"

/* One for each kind of puzzle in the book; 0 if none has a rule of its own, so that one plain maze will do.
 */
guint example_count(const Book *book);
guint examples_per_page(const Book *book);
/* Those of the page's plan, each with its name and its rule; or else a small solved maze in the look of the
 * book's first. */
void show_example(const Composer *composer, const Element *element, Box box);
