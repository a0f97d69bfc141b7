/* Draws a page from its plan, with the template's part for that kind of page. */
#pragma once

#include "book/book.h"

/* `number` counts from 1. */
Page *compose_page(const Book *book, const PagePlan *plan, int number, Report *report);
/* The room that the page's first maze would have. */
Size compose_maze_room(const Book *book, const PagePlan *plan);
