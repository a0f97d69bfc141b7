/* A maze's lines, title and marks, and the size at which they are to be cut. */
#pragma once

#include "figure/figure.h"
#include "laser/end_marks.h"
#include "laser/title.h"
#include "laser/wall_rules.h"

#define BAY_DEPTH (2 * MM) /* by which a gate between routed walls runs on past them */

typedef struct {
    const Maze *maze;
    const LaserSpec *spec;
    Look look;
    WallRules rules;
    Geos *geos;

    /* In cell widths. */
    Path lines; /* of the walls, or of the passages */
    Path border;
    Path flat_border; /* the same without curves */
    Box extent;

    double pitch; /* the least distance between two of the lines */

    /* Where passages are grooves, their width is the first, in points, and the second's share of a cell. */
    double groove, groove_share;

    /* In points. scaled_set_scale sets all of these. */
    double scale;  /* a cell's width */
    double wall;   /* or a groove; 0 for bare lines */
    double margin; /* of the plate outside the walls; 0 for no plate */
    Title title;
    EndMark marks[END_MARKS];
} ScaledMaze;

/* A rectangular plate that reaches past its margin only where a title or a mark needs the room. */
typedef struct {
    Box box;
    double corner_radius;
} Board;

/* At the size that the Look asks for, or else a default one. `title` may be NULL. */
ScaledMaze scaled_new(const Maze *maze, const LaserSpec *spec, const Look *look, const char *title);
void scaled_clear(ScaledMaze *scaled);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScaledMaze, scaled_clear)

void scaled_set_scale(ScaledMaze *scaled, double scale);
/* Sets the scale that the Look asks for. False if it asks for none. */
bool scaled_take_asked_size(ScaledMaze *scaled);
/* Sets the least scale at which `measure`, which must grow with the scale, comes to `wanted`. */
void scaled_resize(ScaledMaze *scaled, double (*measure)(const ScaledMaze *), double wanted);

/* From edge to edge of the plate, or of the walls. */
double scaled_width(const ScaledMaze *scaled);
/* The narrowest opening that the grid allows. A maze's own is measured once it is drawn. */
double scaled_gap(const ScaledMaze *scaled);
/* The usual room between walls. */
double scaled_corridor(const ScaledMaze *scaled);
/* Whether the title has a plaque of its own beside the plate. */
bool scaled_has_plaque(const ScaledMaze *scaled);
/* Whether the plate is a Board. Any other has one margin all round. */
bool scaled_has_board(const ScaledMaze *scaled);
Board scaled_board(const ScaledMaze *scaled);
/* A path in cell widths as lines in points, joined into the fewest strokes. */
Lines *scaled_lines(const ScaledMaze *scaled, const Path *path);

/* From cell widths to points. */
static inline Transform scaled_transform(const ScaledMaze *scaled) {
    return transform_new(scaled->scale, (Point){0, 0});
}

/* Of a piece that has depth: the usual room between its walls, or a groove's width. */
static inline double scaled_floor_width(const ScaledMaze *scaled) {
    return laser_has_walls(scaled->spec) ? scaled_corridor(scaled) : scaled->wall;
}

static inline double kit_usual_wall(const LaserSpec *spec) {
    return fmax(spec->thickness, 2 * MM);
}
