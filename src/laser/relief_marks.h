/* The marks of the start and the goal on a piece that has depth. */
#pragma once

#include "laser/scaled_maze.h"

typedef enum { ON_THE_FLOOR, OUTSIDE_THE_GATES } MarkPlace;

/* Moves each mark that is in a cell to where it fits the corridors. */
void marks_fit_to_corridors(ScaledMaze *scaled, Region corridors);
/* Those of one place, as they would be burned. NULL, with a report, if a picture cannot be made into lines.
 */
Cutting *marks_cutting(const ScaledMaze *scaled, MarkPlace place, Report *report);
/* The area that they take once their lines are wide enough to print or carve. */
Region marks_region(Geos *geos, const Cutting *marks);
