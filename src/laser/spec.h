/* What the user asked of a cut file. Lengths are in points, as everywhere. */
#pragma once

#include "base/color.h"
#include "maze/recipe.h"

typedef enum { LASER_NONE, LASER_LINES, LASER_OUTLINES, LASER_PASSAGES, LASER_KIT, LASER_TEST } LaserMode;
typedef enum { OPERATION_AUTO, OPERATION_CUT, OPERATION_SCORE, OPERATION_ENGRAVE } Operation;
typedef enum { DXF_R2000, DXF_R12 } DxfVersion;
/* In the order of work: a part that is cut free may move. */
typedef enum { LAYER_ENGRAVE, LAYER_TITLE, LAYER_SCORE, LAYER_SOLUTION, LAYER_CUT, LAYER_COUNT } Layer;

const char *laser_choices(int index);
const char *operation_choices(int index);
const char *dxf_choices(int index);
const char *layer_choices(int index);
const char *cutter_choices(int index);

/* The habits of a cutter's own program. */
typedef struct {
    const char *name, *description;
    double unit; /* of an SVG's coordinates */
    bool flat;   /* one path a layer, and no groups */
    bool refuses_dxf;
    bool sorts_by_color;
} Cutter;

extern const Cutter CUTTERS[];

typedef struct {
    int mode, operation, cutter, dxf_version;
    double kerf, ball, thickness;
    Size sheet;                    /* zero if not given */
    double frame, backing, hanger; /* zero for none */
    Color colors[LAYER_COUNT];     /* each unset for the usual */
} LaserSpec;

#define SHEET_EDGE (5 * MM)

Color laser_color(const LaserSpec *spec, Layer layer);
/* Where the maze's own lines go. */
Layer laser_layer(const LaserSpec *spec);
Size laser_sheet(const LaserSpec *spec);
/* Reports what cannot go together, before any maze is made. */
bool laser_check(const LaserSpec *spec, const Recipe *recipe, Report *report);

/* Whether walls have a width, and are not just lines. */
static inline bool laser_has_walls(const LaserSpec *spec) {
    return spec->mode == LASER_OUTLINES || spec->mode == LASER_KIT;
}

static inline bool laser_cuts_walls(const LaserSpec *spec) {
    return laser_has_walls(spec) && laser_layer(spec) == LAYER_CUT;
}

static inline bool laser_sets_text(const LaserSpec *spec, bool has_title) {
    return spec->mode == LASER_KIT || spec->mode == LASER_TEST || (spec->mode && has_title);
}

/* Our own rules for a marble maze. */
static inline double ball_least_corridor(double ball) {
    return ball + 1 * MM;
}

static inline double ball_usual_corridor(double ball) {
    return fmax(1.5 * ball, ball_least_corridor(ball));
}

static inline int ball_layers(double ball, double thickness) {
    return (int)ceil((ball + 0.5 * MM) / thickness - 1e-9);
}
