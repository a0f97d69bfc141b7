/* Adds outlines and marks to one part of a job. */
#pragma once

#include "laser/cutting.h"
#include "laser/scaled_maze.h"

/* Adds the region's edges, and gives the number of its pieces. A cut is moved outward by half the kerf, and
 * an engraving is filled. */
int part_add_region(Cutting *part, Region region, Layer layer, double kerf);
/* Each does nothing if the maze has none. */
void part_add_title(Cutting *part, const ScaledMaze *scaled, Report *report);
void part_add_solution(Cutting *part, const ScaledMaze *scaled);

/* The same for a piece that has depth. Each is empty if the maze has none. */
Region title_letters(const ScaledMaze *scaled);
Lines *solution_lines(const ScaledMaze *scaled);
void warn_of_small_title(const ScaledMaze *scaled, Report *report);
