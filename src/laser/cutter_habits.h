/* Changes a finished part to suit the program that will read it. */
#pragma once

#include "laser/cutting.h"

/* The part has its order and its page already. */
void suit_to_cutter(Cutting *part, const LaserSpec *spec);
