/* Gives a plan's mazes their quick keys. Each comes from the maze's ID and its pupil's name, and borrows its
 * caption from the Words. */
#pragma once

#include "plan/plan.h"

/* To all whose entries ask for one, with codes that differ. */
void give_quick_keys(const Plan *plan, const Words *words, Maze *const *mazes, Report *report);
/* The same for one maze, whose code may then be another's too. */
void give_quick_key_alone(const Plan *plan, const Words *words, const Entry *entry, Maze *maze,
                          Report *report);
