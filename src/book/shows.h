/* The table of what a template can `show`, and a Composer that draws from it. */
#pragma once

#include "book/composer.h"

/* It starts with the values of the book's placeholders. The page must have its size and trim. */
void composer_begin(Composer *composer, const Book *book, const PagePlan *plan, Page *page, Report *report);
