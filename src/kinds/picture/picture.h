/* What a picture maze shares with a picture in blocks. */
#pragma once

#include "puzzle/kind.h"

extern const Sizing PICTURE_SIZING;
void picture_check(const Recipe *recipe, Report *report);
Maze *picture_make(const Recipe *recipe, Grid *grid, Report *report);
