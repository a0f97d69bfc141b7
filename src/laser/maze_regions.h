/* The areas that a maze takes up, at its size. */
#pragma once

#include "laser/scaled_maze.h"

/* The narrowest of each. */
typedef struct {
    double wall, gap;
} Clearances;

Region walls_region(const ScaledMaze *scaled, double width);
/* Measures walls as they will be, with any frame or plate that they are one piece with.
 * `kerf` is how much wider than that they are given. */
Clearances walls_measure(const ScaledMaze *scaled, Region walls, double kerf);
/* All that lies within the middle of the outer wall. */
Region floor_region(const ScaledMaze *scaled);
/* The maze's smoothed outline, with its margin. */
Region plate_region(const ScaledMaze *scaled);
/* The plate, with a plaque joined on if the title needs one. */
Region plate_with_plaque(const ScaledMaze *scaled, Region plate);
