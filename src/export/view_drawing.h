#pragma once

#include "export/format.h"

/* The maze without a page round it, under its instruction if it needs one. NULL if cancelled. */
Drawing *view_drawing(const MazeView *view);
/* The same, and sets what takes the grid's points to the drawing's. */
Drawing *view_drawing_placed(const MazeView *view, Transform *placement);
