/* All the positions that a solver can reach, and the moves between them. With these, a program can let
 * someone solve any kind of puzzle without knowing its rules. */
#pragma once

#include "maze/maze.h"

typedef struct {
    uint32_t cell;
    uint32_t held; /* whatever else decides where one may go next */
    uint32_t first_move, move_count;
} Position;

typedef struct {
    GArray *list;  /* of Position, from the starts outward */
    GArray *moves; /* of uint32_t: where each leads, as an index of `list` */
    uint32_t start_count;
} Positions;

/* None for a maze without ends. */
Positions positions_of(const Maze *maze);
void positions_clear(Positions *positions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Positions, positions_clear)

/* Whether the moves allow slips, so that no way to the finish counts but the solution. */
bool positions_allow_slips(const Maze *maze);
