/* Makes the most of the few tones that walls can show. */
#pragma once

#include <stddef.h>

/* Spreads tones that lie within 0 to 1 over all of that range, however dark or flat they were, with more of
 * it for those that are common. */
void tones_spread(double *tones, size_t count);
