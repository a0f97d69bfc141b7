#pragma once

#include "figure/figure.h"

enum { MOST_ANIMATED_SIDE = 500 };

/* A GIF of the maze being carved, and then solved. */
GBytes *animation_encode(const Maze *maze, const Look *look, Report *report);
