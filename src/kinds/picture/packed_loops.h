/* Closed loops that pass through every cell of a rectangle, some inside a picture and the rest outside it.
 * Both kinds are made by the same moves, so that the eye cannot tell where the picture is. */
#pragma once

#include "maze/maze.h"

typedef enum { OUTSIDE, INSIDE, UNUSED } Zone;

/* `zones` must be uniform over each 2x2 block, with INSIDE connected. Afterwards the inside is one loop,
 * and its edge has been frayed where `may_fray` allows. */
void pack_loops(Maze *maze, uint8_t *zones, const bool *may_fray, Random *random);
