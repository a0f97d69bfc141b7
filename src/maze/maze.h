/* A grid, the open sides of its cells, and two ends. */
#pragma once

#include "maze/marks.h"
#include "maze/quick_key.h"
#include "maze/recipe.h"

/* With `has_gate` the end opens to the outside; otherwise it is a cell within, and only `gate.cell` counts.
 */
typedef struct {
    Gate gate;
    bool has_gate;
} End;

enum { MOST_FALSE_STARTS = 5 };

typedef struct {
    Recipe recipe;
    Grid *grid;
    uint8_t *open; /* by cell; gates are not in it */
    End start, finish;
    End false_starts[MOST_FALSE_STARTS]; /* gates from which there is no way to the finish */
    uint32_t false_start_count;
    uint32_t loops;     /* passages beyond those of a perfect maze */
    uint32_t *solution; /* a shortest walk that keeps the rules; NULL without ends */
    uint32_t solution_length;
    int score; /* in tenths */
    double carving_ms;
    Random carved_by; /* the generator as it was before carving, so that the carving can be played again */

    char **labels;      /* by cell, or NULL */
    char **exit_labels; /* by wall_of, or NULL */
    bool labels_decide; /* it has no walls, and a rule about its labels says where one may go */
    bool leaps;         /* each move goes straight on for as many cells as its label says */
    CellMark *marks;
    uint32_t mark_count;
    QuickKey *quick_key; /* or NULL */
} Maze;

/* With no passages yet: `open` is NULL. */
Maze *maze_new(const Recipe *recipe, Grid *grid);
/* A board: every side is open, and it has no route or labels yet. */
Maze *maze_new_board(const Recipe *recipe, Grid *grid);
/* Of a maze that has no labels or marks. They share the grid. */
Maze *maze_copy(const Maze *maze);
void maze_add_mark(Maze *maze, uint32_t cell, CellRole role, char label);
void maze_free(Maze *maze);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Maze, maze_free)

static inline bool maze_has_ends(const Maze *maze) {
    return maze->recipe.ends != ENDS_NONE;
}

/* Whether it has a label in every cell, in place of walls. */
static inline bool maze_is_board(const Maze *maze) {
    return maze->labels_decide || maze->leaps;
}

/* It has one passage, whether or not it has a gate. */
static inline bool maze_is_dead_end(const Maze *maze, uint32_t cell) {
    return side_count(maze->open[cell]) == 1;
}

/* A cell's open sides, with its gates. */
static inline unsigned maze_exits(const Maze *maze, uint32_t cell) {
    unsigned exits = maze->open[cell];
    if (maze->start.has_gate && maze->start.gate.cell == cell)
        exits |= SIDE(maze->start.gate.side);
    if (maze->finish.has_gate && maze->finish.gate.cell == cell)
        exits |= SIDE(maze->finish.gate.side);
    for (const End *end = maze->false_starts; end < maze->false_starts + maze->false_start_count; end++)
        exits |= side_if(end->gate.cell == cell, end->gate.side);
    return exits;
}

/* Opens or closes a side, as seen from both of its cells. */
static inline void maze_set_side(Maze *maze, uint32_t cell, unsigned side, bool open) {
    uint32_t next = grid_next(maze->grid, cell, side);
    unsigned back = grid_back(maze->grid, cell, side);
    if (open) {
        maze->open[cell] |= SIDE(side);
        maze->open[next] |= SIDE(back);
    } else {
        maze->open[cell] &= ~SIDE(side);
        maze->open[next] &= ~SIDE(back);
    }
}
