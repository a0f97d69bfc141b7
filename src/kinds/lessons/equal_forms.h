/* The ways to write one value, and the mistakes that look like them. */
#pragma once

#include "kinds/lessons/stones.h"

/* Of a whole number. */
void gather_equal_sums(const Recipe *recipe, Stones *stones, Random *random);
/* Of a fraction: others, and from `medium` on its decimal and its percentage. */
void gather_equal_fractions(const Recipe *recipe, Stones *stones, Random *random);
