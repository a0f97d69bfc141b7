/* A maze as ornament. */
#pragma once

#include "book/layout.h"

/* Fills the box with whole cells of about the element's size. With an accent colour, the way through shows.
 */
void pattern_draw(const Scene *scene, const Element *element, Box box, int seed);
