#pragma once

#include "maze/maze.h"

GBytes *json_encode(const Maze *maze);
/* Quoted and escaped. */
void json_append_string(GString *out, const char *text);
