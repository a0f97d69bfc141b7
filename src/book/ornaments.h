/* Mazes that are there to be looked at, not solved. */
#pragma once

#include "book/composer.h"

/* A small solved maze in the look of the book's first, for the page that tells how to play. */
void draw_plain_example(const Composer *composer, Box box);
/* The first of the book's puzzles, the middle one and the last, as cards. */
void show_samples(const Composer *composer, const Element *element, Box box);
/* A maze that fills the box, as the element describes it. */
void show_pattern(const Composer *composer, const Element *element, Box box);
