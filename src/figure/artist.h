/* How one kind of puzzle is drawn. */
#pragma once

#include "figure/look.h"

/* Draws about the grid's origin, in points. */
typedef void (*FigureStep)(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics);

/* Any member may be left out. */
typedef struct Artist {
    /* In the order of painting, under the markers. `solution` is called only where it is to be shown. */
    FigureStep floor, walls, solution, labels;
    /* The size of type that its labels get. An artist that has this sets text. */
    double (*label_size)(const Maze *maze, const Look *look, const Metrics *metrics);
    /* The most that a line's width may be when it is chosen to suit. */
    double (*heaviest_line)(double corridor);
    /* The height of what is drawn below the maze, which takes up `above`. */
    double (*footer_height)(const Maze *maze, const Look *look, Box above);
    bool is_for_crayons; /* so its lines are bold and its pictures big */
    /* On a board whose every cell has a label: from a cell's centre to a spot that is clear of it, in cell
     * widths, for a quick key's letter. Left out, it is in a tile's corner. */
    Point (*clear_spot)(const Maze *maze);
} Artist;
