/* A maze as bare lines, in cell widths, with no stretch given twice. */
#pragma once

#include "figure/figure.h"

void trace_wall_lines(const Maze *maze, const Look *look, Path *path);
void trace_passage_lines(const Maze *maze, Path *path);
/* The middle of the outer wall and of any round a hole, as if there were no gates. */
void trace_sealed_border(const Maze *maze, const Look *look, Path *path);

/* A copy without gates, which borrows all that the maze has. */
static inline Maze maze_sealed(const Maze *maze) {
    Maze sealed = *maze;
    sealed.start.has_gate = sealed.finish.has_gate = false;
    return sealed;
}
