/* A designed maze is the best of several drafts, so its animation goes over the finished maze. */
#pragma once

#include "maze/maze.h"

/* Tells the tracer of the route, which is left waiting, and then of each decoy in turn. */
void design_retrace(const Maze *maze, Tracer *tracer);
