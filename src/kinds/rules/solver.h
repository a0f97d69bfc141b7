/* Solvers that know only what a reader sees: passages, marks and numbers. No maker uses them. Each proof
 * gives NULL, or what is wrong. */
#pragma once

#include "maze/maze.h"

/* Of the routes that enter no cell twice, the solution alone passes no hazard and every item. */
const char *prove_one_route(const Maze *maze);
/* Of the walks that pass no door without its key, the solution alone is shortest. Where the maze has numbers
 * in place of walls, each step is a leap. */
const char *prove_one_shortest_walk(const Maze *maze);
/* Each flight is marked with a letter of its own at both ends, and the solution goes down at least one. */
const char *prove_stairs(const Maze *maze);
/* The solution passes every cell, and no passage leaves it. */
const char *prove_no_fork(const Maze *maze);
/* The cells of the shortest way from a cell to the finish, for one who ignores the marks; 0 if there is none.
 */
uint32_t cells_without_rules(const Maze *maze, uint32_t from);
