/* Labels for a lesson in which each step must be to the next term of a series. */
#pragma once

#include "maze/maze.h"

typedef struct {
    char *(*term)(const Recipe *recipe, int64_t index);
    /* Something that might be taken for the term, being `offset` away from it. NULL if this one will not do.
     */
    char *(*near_miss)(const Maze *maze, int64_t index, int offset, Random *random);
} Sequence;

/* False if this try has come to nothing. */
bool sequence_label(Maze *maze, const Sequence *sequence, Random *random);
