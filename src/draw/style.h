/* How a shape is filled and stroked. A zeroed member is the plain case: opaque, solid and round. */
#pragma once

#include "base/color.h"
#include "base/geometry.h"

#include <cairo.h>

typedef enum {
    ROLE_DESIGN,     /* rules, frames and other furniture */
    ROLE_BACKGROUND, /* meant to run off the page */
    ROLE_FLOOR,
    ROLE_WALL,
    ROLE_SOLUTION,
    ROLE_MARKER,
} Role;

typedef struct {
    double offset; /* from 0 to 1, and no less than the one before */
    Color color;
    double transparency;
} GradientStop;

/* Runs from one point to another, or from one circle to another. Its end colours go on for ever. */
typedef struct {
    bool is_radial;
    Point from, to;
    double from_radius, to_radius;
    cairo_matrix_t matrix; /* from these coordinates to the mark's own; it must have an inverse */
    int stop_count;        /* at least 1 */
    GradientStop stops[];
} Gradient;

/* Zeroed, but for the count and an identity matrix. Fill it in before a mark shares it. */
Gradient *gradient_new(int stop_count);
Gradient *gradient_copy(const Gradient *gradient);
void gradient_unref(Gradient *gradient);
bool gradient_is_opaque(const Gradient *gradient);

/* Lengths drawn and skipped in turn, in the mark's own units. None is negative, and not all are 0. */
typedef struct {
    double offset; /* how far into the pattern a stroke begins; not negative */
    int count;
    double lengths[];
} Dashes;

/* Zeroed, but for the count. Fill it in before a mark shares it. */
Dashes *dashes_new(int count);
void dashes_unref(Dashes *dashes);

typedef enum { CAP_ROUND, CAP_BUTT, CAP_SQUARE } Cap;
typedef enum { JOIN_ROUND, JOIN_MITER, JOIN_BEVEL } Join;

/* A mark takes its own references to the gradients and the dashes. */
typedef struct {
    Role role;
    Color fill, stroke;
    double width; /* of the stroke, in the mark's own units */
    double dash;  /* short for `dashes`: the length of a dash and its gap together */
    bool square;  /* short for CAP_SQUARE and JOIN_MITER */
    bool even_odd;
    Cap cap;
    Join join;
    double miter_limit; /* 0 for 10 */
    Dashes *dashes;
    double fill_transparency, stroke_transparency; /* 1 less the opacity */
    Gradient *fill_gradient, *stroke_gradient;     /* each is used instead of the colour */
} Paint;

static inline bool paint_fills(const Paint *paint) {
    return paint->fill.set || paint->fill_gradient;
}
static inline bool paint_strokes(const Paint *paint) {
    return paint->stroke.set || paint->stroke_gradient;
}
static inline double paint_miter_limit(const Paint *paint) {
    return paint->miter_limit >= 1 ? paint->miter_limit : 10;
}

/* What a fill or a stroke is painted with. */
typedef struct {
    Color color;
    const Gradient *gradient;
    double transparency;
} Coloring;

static inline Coloring fill_coloring(const Paint *paint) {
    return (Coloring){paint->fill, paint->fill_gradient, paint->fill_transparency};
}
static inline Coloring stroke_coloring(const Paint *paint) {
    return (Coloring){paint->stroke, paint->stroke_gradient, paint->stroke_transparency};
}
static inline bool coloring_is_opaque(Coloring coloring) {
    return coloring.transparency <= 0 && (!coloring.gradient || gradient_is_opaque(coloring.gradient));
}

/* A copy with references of its own, in which `dash` and `square` are spelled out. */
Paint paint_copy(const Paint *paint);
void paint_clear(Paint *paint);
