/* Where each box's right answer leads: along the route and, for the boxes off it, onward from a wrong turn.
 *
 * Two boxes share the answer on their link. So a box off the route whose answer led to the route would send a
 * pupil who came that way straight back, and give the wrong turn away. Those boxes lead instead round a ring
 * of four, to a pair of twins that have one answer, or else to the finish. On a large board, some can do none
 * of these. */
#pragma once

#include "maze/maze.h"

/* Sets the maze's route, on which every box has a wrong way that the pupil has not been. Gives for each cell
 * the cell that its answer leads to; the finish leads to itself. NULL if this try has come to nothing. */
uint32_t *question_trails_lay(Maze *maze, guint most_twins, bool may_give_away, Random *random);

/* Whether a cell is on the route, no further than `step`. */
bool route_has_passed(const Maze *maze, uint32_t step, uint32_t cell);
/* The sides by which a pupil at this step of the route could go wrong, to a box that is new and not the
 * finish. */
unsigned route_wrong_sides(const Maze *maze, uint32_t step);
