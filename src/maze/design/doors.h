/* A decoy runs beside the route in many places, and its door could be in any of them. Choosing where decides
 * whether it tempts, and so tunes the score without changing the route or any other corridor. */
#pragma once

#include "maze/design/brief.h"

/* Both take a solved maze without loops, and leave it solved. */

/* Makes the brief's share of the decoys tempt and the rest not, or as near that share as meets the aim. */
void doors_choose(Maze *maze, const Brief *brief, Range aim, Random *random);
/* Moves a few doors, so that each solver finds the maze as hard as the brief asks, and a score that is near
 * the aim comes within it. */
void doors_adjust(Maze *maze, const Brief *brief, Random *random);
