#pragma once

#include "maze/maze.h"

GBytes *json_encode(const Maze *maze);
