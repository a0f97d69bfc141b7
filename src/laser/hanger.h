/* A hole to hang a piece by. */
#pragma once

#include "laser/scaled_maze.h"

/* Adds to the material a tab with a hole in it above the plate, if one is asked for. */
Region with_hanger(const ScaledMaze *scaled, Region material, Region plate);
