/* Cuts a large set of lines into parallel bands, so that each can be worked on by itself. */
#pragma once

#include "laser/lines.h"

/* Gives the Lines of each band in order, or NULL if the lines are too few to be worth cutting. No band is
 * narrower than `least_width`. */
GPtrArray *lines_in_bands(const Lines *lines, double least_width);
