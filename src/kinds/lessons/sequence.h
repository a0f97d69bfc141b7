/* A lesson in which each step must be to the next term of a series. */
#pragma once

#include "kinds/lessons/board.h"

typedef struct {
    char *(*term)(const Recipe *recipe, int64_t index);
    /* Something that might be taken for the term, being `offset` away from it. NULL if this one will not do.
     */
    char *(*near_miss)(const Maze *maze, int64_t index, int offset, Random *random);
    /* What a pupil who has taken that near miss looks for next, or NULL. */
    char *(*sequel)(const Maze *maze, int64_t index, int offset);
} Sequence;

/* Wrong turns begin false trails, which count on from the mistake. */
Maze *sequence_make(const Recipe *recipe, Grid *grid, RouteShape route, const Sequence *sequence,
                    Report *report);

/* Whether a neighbour on the route calls for this label next. `steps` is from route_steps. */
bool opens_a_way(const Maze *maze, const uint32_t *steps, uint32_t cell, const char *label);
/* The term that a pupil would be looking for near this cell. */
int64_t term_sought(const Maze *maze, uint32_t cell);
