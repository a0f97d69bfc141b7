/* What is printed on a cover's spine. */
#pragma once

#include "book/composer.h"

/* Its words read downward, and are left out if they would be too small to print. */
void draw_spine(const Composer *composer, Box spine, bool is_in_landscape);
