/* A maze's carving played again from its seed, as frames to be shown. */
#pragma once

#include "maze/maze.h"

typedef enum {
    GROWTH_UNTOUCHED,
    GROWTH_CARVED,
    GROWTH_WAITING, /* on a stack or a frontier */
    GROWTH_TRAIL,   /* on a walk that is not yet carved */
    GROWTH_SCANNED, /* in line with the cell that a hunt has just found */
    GROWTH_CURRENT,
    GROWTH_STATES
} GrowthState;

/* `maze` has the passages so far and no ends; `states` has a GrowthState for each cell. False stops. */
typedef bool (*FrameSink)(void *context, const Maze *maze, const uint8_t *states);

/* Shows at most `most_frames`, with as many steps in each as that takes.
 * False if the sink stopped it, or if cancelled. */
bool growth_play(const Maze *maze, uint32_t most_frames, FrameSink sink, void *context);
