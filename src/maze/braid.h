#pragma once

#include "maze/maze.h"

/* Opens the recipe's share of the dead ends, which makes loops. Stops early if cancelled. */
void braid(Maze *maze, Random random);

/* From 1 to 4. Above all, opening a wall should leave no corner bare, which would look like an open room.
 * After that, it is better if it removes a second dead end as well. */
unsigned braid_merit(const Maze *maze, uint32_t wall);
enum { BEST_BRAID_MERIT = 4 };
