/* A maze as a piece for a 3D printer: walls on a base, or grooves in a board. */
#pragma once

#include "laser/maze_regions.h"
#include "laser/relief.h"
#include "solid/spec.h"

typedef struct {
    Relief *relief;
    Clearances narrowest;
} Solid;

/* `title` may be NULL. Gives NULL with a report if the settings cannot work for this maze, and NULL without
 * one if the work is cancelled. */
Solid *solid_new(const Maze *maze, const SolidSpec *spec, const LaserSpec *cut, const Look *look,
                 const char *title, Report *report);
void solid_free(Solid *solid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solid, solid_free)
