/* Takes a perfect maze apart and joins it up again, which keeps the look of its algorithm. */
#pragma once

#include "maze/maze.h"

/* Closes passages so that the cells which are joined to `root` fall into pieces of about `size`
 * cells or more. */
void pieces_cut(Maze *maze, uint32_t root, uint32_t size);
/* By cell: one cell of its piece, which stands for them all. Release it with g_free. */
uint32_t *pieces_of(const Maze *maze);
/* Opens those of the walls, in their order, that join two parts which have no way between them yet. */
void pieces_join(Maze *maze, const GArray *walls);
/* Of uint32_t: each wall that could be opened, once, in any order. */
GArray *shuffled_walls(const Maze *maze, Random *random);
