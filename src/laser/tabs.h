/* The bridges that hold a routed piece to the sheet round it. */
#pragma once

#include "laser/lines.h"

#define TAB_WIDTH (5 * MM)

/* The stretches of a closed line that lie between `count` breaks, which are evenly spaced from the middle of
 * its top. The breaks must together be shorter than the line. */
Lines *lines_between_tabs(const Line *ring, int count, double break_length);
