/* A maze as bare lines, in cell widths, with no stretch given twice. */
#pragma once

#include "figure/figure.h"
#include "laser/wall_rules.h"

void trace_wall_lines(const Maze *maze, const WallRules *rules, const Look *look, Path *path);
void trace_passage_lines(const Maze *maze, const Look *look, Path *path);
/* The middle of the outer wall, and of the wall round each hole, as if there were no gates. */
void trace_sealed_border(const Maze *maze, const WallRules *rules, const Look *look, Path *path);

/* A copy without gates. It shares the maze's memory, so it must not be freed. */
static inline Maze maze_sealed(const Maze *maze) {
    Maze sealed = *maze;
    sealed.start.has_gate = false;
    sealed.finish.has_gate = false;
    return sealed;
}
