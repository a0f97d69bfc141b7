/* A finished picture as data: marks in painter's order, in points. Encoders only change its units. */
#pragma once

#include "base/path.h"
#include "draw/picture.h"
#include "draw/style.h"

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

typedef struct Drawing {
    Size size;
    GArray *marks;
    struct Drawing *line_art; /* owned; where there is only black ink, a group shows it instead. Or NULL. */
} Drawing;

typedef enum { MARK_PATH, MARK_TEXT, MARK_PICTURE, MARK_GROUP } MarkKind;

/* What a mark points to is shared between its copies, and never changed. */
typedef struct {
    MarkKind kind;
    Paint paint;         /* a group has a role, and an `even_odd` for its clip */
    Transform transform; /* from the mark's own units, such as cells, to those of its drawing */
    Path *path;          /* the shape; or a group's clip, which may be NULL */
    GArray *glyphs;      /* of PlacedGlyph */
    Picture *picture;
    cairo_matrix_t placement; /* from the picture's units to the mark's own */
    Drawing *group;
    double transparency;  /* of the group as a whole */
    bool is_mirror_image; /* the group is another one turned over, and a PDF need store only that */
    bool is_lettering;    /* the path is the outline of type, GLYPH_EM units to the em */
} Mark;

Drawing *drawing_new(Size size);
/* Drops a reference: the drawing lasts for as long as a group shows it. */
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
/* Shares the picture. The placement takes the box of its size to the drawing, and may stretch or skew it. */
void drawing_add_picture(Drawing *drawing, Picture *picture, Role role, cairo_matrix_t placement);

typedef struct {
    Role role;           /* ROLE_BACKGROUND holds for all that is inside */
    double transparency; /* 1 less the opacity */
    Path *clip;          /* in the units of the content, or NULL; its contents are taken */
    bool even_odd, is_mirror_image;
} Grouping;

/* Shares `content`, which must not change afterwards; the caller still frees it. A PDF stores an outermost
 * group once, however often it is shown, so a picture that many pages have is best made one group. */
void drawing_add_group(Drawing *drawing, Drawing *content, Grouping grouping, Transform transform);
/* Adds a copy of a mark of another drawing, and gives the copy. */
Mark *drawing_add_mark(Drawing *drawing, const Mark *mark);
/* Copies the marks of `other` on top. */
void drawing_place(Drawing *drawing, const Drawing *other, Transform transform);
/* Makes background of the marks from `first` on, and clips each to the box. */
void drawing_send_back(Drawing *drawing, guint first, Box clip);
/* Moves everything drawn so far. */
void drawing_transform(Drawing *drawing, Transform transform);
/* Gives a group other content, which it takes. */
void mark_set_group(Mark *mark, Drawing *content);

/* The ink's extent in the drawing's units, taking a stroke's corners as round. */
Box mark_bounds(const Mark *mark);
Box drawing_bounds(const Drawing *drawing);
/* A box that no ink leaves, even at a mitred corner. */
Box mark_reach(const Mark *mark);
Box drawing_reach(const Drawing *drawing);
/* Whether what lies under the mark, or under anything in its group, shows through. */
bool mark_has_transparency(const Mark *mark);
bool drawing_has_transparency(const Drawing *drawing);
/* Whether the mark has only plain, opaque colours. A group's content is not looked at. */
bool mark_is_flat(const Mark *mark);
/* Continues a hash with all that decides how the mark looks. */
uint64_t mark_hash(uint64_t hash, const Mark *mark);
/* Appends the outlines of a text mark's glyphs, in the mark's units. */
void mark_outlines(const Mark *mark, Path *path);
/* Of PlacedGlyphs, in their own units. */
Box glyphs_bounds(const GArray *glyphs);

static inline cairo_matrix_t matrix_of(Transform transform) {
    Point axis = transform.axis;
    return (cairo_matrix_t){axis.x, axis.y, -axis.y, axis.x, transform.shift.x, transform.shift.y};
}

static inline cairo_matrix_t matrix_then(cairo_matrix_t first, cairo_matrix_t second) {
    cairo_matrix_t both;
    cairo_matrix_multiply(&both, &first, &second);
    return both;
}
