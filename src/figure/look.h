/* How a maze is to look, and its measurements at one size. */
#pragma once

#include "draw/text.h"
#include "grid/outline.h"
#include "image/photo.h"
#include "maze/maze.h"
#include "words/words.h"

typedef enum { MARKERS_ARROWS, MARKERS_LABELS, MARKERS_DOTS, MARKERS_NONE } Markers;
const char *markers_choices(int index);

typedef enum { STYLE_LINE, STYLE_ROUNDED, STYLE_TUBE, STYLE_HEATMAP, STYLE_PHOTO } WallStyle;
const char *style_choices(int index);
/* Those that need no file. */
const char *plain_style_choices(int index);

/* The keys that go into a Look: of any drawn maze, of one drawn to scale, and of its words. */
#define FIGURE_KEYS "theme|style|markers|start-image|finish-image|wall-color|solution-color"
#define SCALE_KEYS "wall-width|cell-size|width|photo"
#define WORDING_KEYS "instruction|language|labels|font|template"

#define PENCIL_CORRIDOR (2 * MM)

#define SOLUTION_RED RGB(0xd62828)
#define ANSWER_GRAY RGB(0x555555)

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
    const Drawing *hazard_image, *item_image; /* in place of the usual symbols, or NULL */
    GHashTable *bodies; /* by Shape: the Body of the picture that a maze of that shape lies in; or NULL */
    const Photo *photo; /* that the walls show by their widths, or NULL */
    double wall_width, cell_size, width;
    double least_corridor; /* that a page may have without a warning */
    bool has_chosen_size;  /* the number of cells was left to us */
    Color wall_color, solution_color, marker_color;
    Color ground_color; /* under the cells, which are otherwise clear */

    const Floor *floor;
    bool solved;
    uint32_t steps_left_out; /* at the solution's end, while it is being drawn */
    bool as_answer;          /* lighter walls and smaller markers, to set off the solution */
    bool as_ornament;        /* an outer wall no heavier than the rest */
    bool dashed;
    bool hides_quick_key;
    double wall_weight;     /* times the usual width */
    double least_line;      /* for the widths that are chosen to suit */
    Typesetter *typesetter; /* these four are for MARKERS_LABELS and for lessons */
    Font font;
    const char *start_word, *finish_word, *floor_word;
    const Words *words;       /* NULL sets maths as in English */
    double least_type;        /* for words that can wrap in order to keep to it */
    double label_enlargement; /* the share by which labels outgrow their usual room */
} Look;

static inline double look_least_corridor(const Look *look) {
    return look->least_corridor > 0 ? look->least_corridor : PENCIL_CORRIDOR;
}

/* Without its fixed sizes, so that it fits any box. */
static inline Look look_scalable(Look look) {
    look.cell_size = 0;
    look.width = 0;
    look.wall_width = 0;
    return look;
}

/* Only an outlined corridor can be seen to pass under another. */
static inline bool draws_tubes(const Maze *maze, const Look *look) {
    if (maze->recipe.track)
        return maze->recipe.track == TRACK_OF_CELLS;
    return (look->style == STYLE_TUBE && !maze_is_board(maze)) || maze->grid->base;
}

/* In points, about the grid's own origin. */
typedef struct {
    double scale; /* of a cell width */
    double wall, border, marker;
    double mark;      /* the width of each mark that stands in a cell; 0 if there are none */
    double picture;   /* the longer side of one that stands at a gate */
    bool omits_words; /* the room is too small for any beside the arrows */
    double corridor;  /* the usual distance between walls */
    double footer;    /* the height of what is drawn below the maze, at the foot of the box */
    double blanks;    /* the part of that, at its foot, which is for a quick key's code */
    double clear;     /* the narrowest gap between walls' edges */
    Box box;          /* all of the ink, with the maze in its middle */
} Metrics;

static inline Color look_solution_color(const Look *look) {
    return color_or(look->solution_color, SOLUTION_RED);
}

static inline Color look_marker_color(const Look *look) {
    return color_or(look->marker_color, color_or(look->wall_color, BLACK));
}

static inline Point cell_center(const Maze *maze, const Metrics *metrics, uint32_t cell) {
    return point_times(grid_center(maze->grid, cell), metrics->scale);
}
