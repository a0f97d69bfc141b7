/* The areas that a maze takes up, at its size. */
#pragma once

#include "laser/scaled_maze.h"

Region walls_region(const ScaledMaze *scaled, double width);
/* All that lies within the middle of the outer wall. */
Region floor_region(const ScaledMaze *scaled);
/* The maze's smoothed outline, with its margin. */
Region plate_region(const ScaledMaze *scaled);
/* The plate, with a plaque joined on below it if the title needs one. */
Region plate_with_plaque(const ScaledMaze *scaled, Region plate);
