/* The makers of revision 0, which released IDs and the first edition need as they are. */
#pragma once

#include "kinds/lessons/sequence.h"

Maze *retired_multiples_make(const Recipe *recipe, Grid *grid, Report *report);
Maze *retired_letter_make(const Recipe *recipe, Grid *grid, Report *report);
/* Labels a series. False if this try has come to nothing. */
bool retired_sequence_label(Maze *maze, const Sequence *sequence, Random *random);
