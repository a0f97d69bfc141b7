/* A grid, the open sides of its cells, and two ends. */
#pragma once

#include "maze/recipe.h"

/* With `has_gate` the end opens to the outside; otherwise it is a cell within, and only `gate.cell` counts.
 */
typedef struct {
    Gate gate;
    bool has_gate;
} End;

typedef struct {
    Recipe recipe;
    Grid *grid;
    uint8_t *open; /* by cell; gates are not in it */
    End start, finish;
    uint32_t loops;     /* passages beyond those of a perfect maze */
    uint32_t *solution; /* a shortest way; NULL without ends */
    uint32_t solution_length;
    int score; /* in tenths */
    double carving_ms;
    Random carved_by; /* as it was before carving, which can thus be played again */

    char **labels;      /* a lesson's, by cell; otherwise NULL, like the next two */
    char **exit_labels; /* by wall_of, where its exits carry answers */
    char **blanks;      /* a message, letter by letter */
} Maze;

/* Makes, proves, solves and scores a maze on the recipe's grid. NULL with a report if it cannot be made. */
Maze *maze_make(const Recipe *recipe, Grid *grid, Report *report);
void maze_free(Maze *maze);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Maze, maze_free)

static inline bool maze_has_ends(const Maze *maze) {
    return maze->recipe.ends != ENDS_NONE;
}

/* A cell's open sides, with its gates. */
static inline unsigned maze_exits(const Maze *maze, uint32_t cell) {
    return maze->open[cell] |
           (maze->start.has_gate && maze->start.gate.cell == cell ? SIDE(maze->start.gate.side) : 0) |
           (maze->finish.has_gate && maze->finish.gate.cell == cell ? SIDE(maze->finish.gate.side) : 0);
}

static inline void maze_set_side(Maze *maze, uint32_t cell, unsigned side, bool open) {
    uint32_t next = grid_next(maze->grid, cell, side);
    unsigned back = grid_back(maze->grid, cell, side);
    maze->open[cell] = (uint8_t)((maze->open[cell] & ~SIDE(side)) | (unsigned)open << side);
    maze->open[next] = (uint8_t)((maze->open[next] & ~SIDE(back)) | (unsigned)open << back);
}
