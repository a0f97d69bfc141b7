/* How a decoy would look to someone on the route, if its door were in a given wall. */
#pragma once

#include "maze/branches.h"

typedef struct {
    int lure;       /* above 0 where it looks better than the right way, taking both ends together */
    uint32_t depth; /* of its farthest dead end, as far as is worth knowing */
} DoorLure;

/* An end of the maze, as the goal of someone who starts from the other. */
typedef struct {
    int64_t *remoteness;  /* by cell */
    int64_t *worst_ahead; /* by step of the route: the greatest remoteness of the steps still to come */
    int direction;        /* along the route: 1 or -1 */
} Goal;

typedef struct {
    const Maze *maze;
    const Branches *branches;
    Goal goals[2];
} LureMeter;

LureMeter lure_meter_new(const Maze *maze, const Branches *branches);
/* `door` is a wall of a cell of the route, with a cell of the decoy behind it. */
DoorLure lure_measure(const LureMeter *meter, uint32_t door);
void lure_meter_clear(LureMeter *meter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LureMeter, lure_meter_clear)
