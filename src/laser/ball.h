/* Sizes a marble maze so that its ball can reach every cell. */
#pragma once

#include "laser/scaled_maze.h"

/* Where the ball rolls. Slivers that are cut off from the corridors are left out, and so stay solid. */
Region corridors_region(const ScaledMaze *scaled);
/* Whether the region is one piece that enters each of those cells. */
bool reaches_every_cell(const ScaledMaze *scaled, Region region);
bool reaches_the_solution(const ScaledMaze *scaled, Region region);
/* Chooses the scale or, if the user has fixed it, checks it and reports one that would work. */
bool size_for_ball(ScaledMaze *scaled, Report *report);
