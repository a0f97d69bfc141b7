/* A finished picture as data: a list of marks, in points. Back ends only change its units. */
#pragma once

#include "base/color.h"
#include "base/path.h"

typedef enum {
    ROLE_DESIGN,     /* rules, frames and other furniture */
    ROLE_BACKGROUND, /* meant to run off the page */
    ROLE_FLOOR,
    ROLE_WALL,
    ROLE_SOLUTION,
    ROLE_MARKER,
} Role;

typedef struct {
    Role role;
    Color fill, stroke;
    double width; /* of the stroke, in the units of the mark's path */
    double dash;  /* a dash and its gap together; 0 for a solid line */
    bool square;  /* square caps and mitred joins, not round ones */
    bool butt;    /* no caps at all */
    bool even_odd;
} Paint;

/* The lengths drawn and skipped, allowing for the caps, which reach into each gap. */
static inline void paint_dashes(Paint paint, double scale, double dashes[2]) {
    dashes[0] = fmax(0, paint.dash * 0.68 - paint.width) * scale;
    dashes[1] = paint.dash * scale - dashes[0];
}

#define GLYPH_EM 1000.0

/* One cluster of shaped text: what it looks like, and what it says. The Typesetter owns it. */
typedef struct {
    Path outline; /* GLYPH_EM units to the em, about the origin on the baseline */
    Box bounds;
    double advance;
    char *text;
} Glyph;

typedef struct {
    const Glyph *glyph;
    Point origin;
} PlacedGlyph;

/* Shared pixels: 0xAARRGGBB with the alpha multiplied in, as Cairo has them. */
typedef struct {
    int width, height;
    uint32_t *pixels;
    uint64_t hash;
    char *name; /* for messages */
} Raster;

Raster *raster_new(int width, int height, const char *name);
void raster_unref(Raster *raster);

typedef enum { MARK_PATH, MARK_TEXT, MARK_RASTER } MarkKind;

typedef struct {
    MarkKind kind;
    Paint paint;
    Transform transform; /* from the mark's own units: cells, glyph units or pixels */
    Path path;
    GArray *glyphs; /* of PlacedGlyph; shared, and never changed */
    Raster *raster;
    Box clip; /* in points; all zero for none */
} Mark;

static inline bool mark_is_clipped(const Mark *mark) {
    return mark->clip.right > mark->clip.left;
}

typedef struct {
    Size size;
    GArray *marks;
} Drawing;

Drawing *drawing_new(Size size);
void drawing_free(Drawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Drawing, drawing_free)

static inline Mark *drawing_mark(const Drawing *drawing, guint index) {
    return &g_array_index(drawing->marks, Mark, index);
}

/* Takes the path's contents, leaving it empty. */
void drawing_add_path(Drawing *drawing, Path *path, Paint paint, Transform transform);
void drawing_add_box(Drawing *drawing, Box box, double corner_radius, Paint paint);
void drawing_add_line(Drawing *drawing, Point from, Point to, Paint paint);
void drawing_add_glyphs(Drawing *drawing, GArray *glyphs, Paint paint, Transform transform);
void drawing_add_raster(Drawing *drawing, Raster *raster, Role role, Transform transform);
/* Copies the marks of `other` on top. */
void drawing_place(Drawing *drawing, const Drawing *other, Transform transform);
/* Makes background of the marks from `first` on, and clips them to the box. */
void drawing_send_back(Drawing *drawing, guint first, Box clip);
/* Moves everything drawn so far. */
void drawing_transform(Drawing *drawing, Transform transform);

/* The ink's extent, in points. */
Box mark_bounds(const Mark *mark);
Box drawing_bounds(const Drawing *drawing);
/* Appends the outlines of a text mark's glyphs, in the mark's units. */
void mark_outlines(const Mark *mark, Path *path);
/* Of PlacedGlyphs, in their own units. */
Box glyphs_bounds(const GArray *glyphs);
