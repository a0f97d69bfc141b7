/* The wrong turns of a designed maze. */
#pragma once

#include "maze/design/brief.h"

/* The maze has its solution and no other passage. This divides all the other cells among the brief's decoys,
 * which follow the passages of `pattern` where they can, and gives each decoy one door to the route. */
void decoys_grow(Maze *maze, const uint8_t *pattern, const Brief *brief, Random *random);
