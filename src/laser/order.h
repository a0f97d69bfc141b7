/* The order in which a cutter runs the traces. */
#pragma once

#include "laser/cutting.h"

/* Puts the traces in the order of work: by layer, then inner cuts before those round them, and then each
 * as near as can be to where the last one ended. */
void cutting_order(Cutting *cutting);
