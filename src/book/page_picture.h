/* A user's picture on a page or a cover. */
#pragma once

#include "book/composer.h"

/* The picture of the user's own page, whole and as large as it fits. */
void show_picture(const Composer *composer, const Element *element, Box box);
/* The characters of the book's themes. */
void show_cast(const Composer *composer, const Element *element, Box box);
/* Covers the box, and cuts off what does not fit. */
void fill_with_picture(Drawing *drawing, const Drawing *picture, Box box);
