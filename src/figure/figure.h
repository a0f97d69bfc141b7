/* A Maze as a Drawing, made for the size at which it will be seen. */
#pragma once

#include "draw/text.h"
#include "maze/maze.h"

typedef enum { MARKERS_ARROWS, MARKERS_LABELS, MARKERS_DOTS, MARKERS_NONE } Markers;
const char *markers_choices(int index);

typedef enum { STYLE_LINE, STYLE_ROUNDED, STYLE_TUBE, STYLE_HEATMAP } WallStyle;
const char *style_choices(int index);

#define SOLUTION_RED RGB(0xd62828)

/* A colour for each cell. */
typedef struct {
    const uint8_t *shades; /* by cell: which of the colours */
    const Color *colors;
    int color_count;
    bool overlaps; /* a little, so that no white shows between colours */
} Floor;

/* Lengths are in points; one that is 0, like a colour that is not set, is chosen to suit. */
typedef struct {
    int style, markers;
    const Drawing *start_image, *finish_image;
    double wall_width, cell_size, width;
    Color wall_color, solution_color, marker_color;

    const Floor *floor;
    bool solved;
    uint32_t steps_left_out; /* at the solution's end, while it is being drawn */
    bool as_answer;          /* lighter walls and smaller markers, to set off the solution */
    bool as_ornament;        /* an outer wall no heavier than the rest */
    bool dashed;
    double wall_weight;     /* times the usual width */
    double least_line;      /* for the widths that are chosen to suit */
    Typesetter *typesetter; /* these four are for MARKERS_LABELS and for lessons */
    Font font;
    const char *start_word, *finish_word;
} Look;

/* Only an outlined corridor can be seen to pass under another. */
static inline bool draws_tubes(const Maze *maze, const Look *look) {
    return look->style == STYLE_TUBE || maze->grid->base;
}

/* In points, about the grid's own origin. */
typedef struct {
    double scale; /* of a cell width */
    double wall, border, marker;
    double corridor; /* the usual distance between walls */
    double blanks;   /* the height of a message's lines, which are at the foot of the box */
    double clear;    /* the narrowest gap between walls' edges */
    Box box;         /* all of the ink, with the maze in its middle */
} Metrics;

/* As large as fits the room, unless the Look fixes a size. */
Metrics figure_fit(const Maze *maze, const Look *look, Size room);
/* Adds the figure to a drawing, with the grid's origin at `origin`. */
void figure_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics, Point origin);
/* The same, with the figure's middle at `center`. */
void figure_draw_at(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                    Point center);
/* Fits it and draws it. */
void figure_draw_in(Drawing *drawing, const Maze *maze, const Look *look, Box box);
/* A picture of its own on white, with a small margin. The caption may be NULL. */
Drawing *figure_alone(const Maze *maze, const Look *look, const char *caption);
