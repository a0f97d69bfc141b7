/* The elements that a template's parts are made of. docs/templates.md describes each. */
#pragma once

#include "base/color.h"
#include "base/document.h"
#include "draw/text.h"

typedef enum {
    ELEMENT_TEXT,
    ELEMENT_BLANK,
    ELEMENT_RULE,
    ELEMENT_STARS,
    ELEMENT_SPACE,
    ELEMENT_ROW,
    ELEMENT_COLUMN,
    ELEMENT_STACK,
    ELEMENT_SHOW,
    ELEMENT_PART, /* once read, it is a column of one element */
    ELEMENT_KINDS
} ElementKind;

/* What the book draws itself, in the room that the template leaves. */
typedef enum {
    SHOW_MAZE,
    SHOW_PIECES,
    SHOW_PATTERN,
    SHOW_EXAMPLE,
    SHOW_CONTENTS,
    SHOW_PICTURE,
    SHOW_SAMPLES,
    SHOW_CAST,
    SHOW_KINDS
} Show;
const char *show_choices(int index);

/* Inner is toward the spine, and outer away from it. */
typedef enum {
    PLACE_LEFT = ALIGN_LEFT,
    PLACE_CENTER = ALIGN_CENTER,
    PLACE_RIGHT = ALIGN_RIGHT,
    PLACE_INNER,
    PLACE_OUTER
} Placement;

typedef enum { VALIGN_TOP, VALIGN_MIDDLE, VALIGN_BOTTOM } VerticalAlign;
typedef enum { FIT_WHOLE, FIT_CROP, FIT_TILE, FIT_FRAME } PictureFit;
typedef enum { LINK_NONE, LINK_TO_ANSWER, LINK_TO_PUZZLE, LINK_TARGETS } LinkTarget;

typedef struct {
    Font font;
    double least; /* the size does not shrink below this */
    bool capitals;
    Color color;
} Style;

enum { NO_PATTERN_SHAPE = -1 };
#define AS_ALIGNED (-1.0)

/* Lengths are for a whole letter page, and shrink with the page. */
typedef struct {
    ElementKind kind;
    GPtrArray *children; /* of a row, a column or a stack */
    int show;            /* a Show */
    double size; /* a rule's thickness, a space's length, a star's height, or a pattern's or a tile's cell */

    /* These three hold placeholders. */
    const char *text;
    const char *needs;  /* the element is left out unless all of them have values */
    const char *unless; /* the element is left out if all of them have values */

    Style style;
    int lines; /* the most that its text should take; 0 for any number */
    int link;  /* a LinkTarget */

    int align;           /* a Placement */
    int valign;          /* a VerticalAlign, for an element of a stack */
    double before;       /* the gap before it */
    double grow;         /* its share of the spare room */
    double width;        /* a share of its parent's; 0 if not given */
    double height;       /* 0 if not given */
    double across, down; /* in a stack, the share of the spare room that is before it; or AS_ALIGNED */
    double turn;         /* in degrees, clockwise */
    bool hug, mirror, middle;

    double padding, border, radius;
    Color color, fill, accent;
    Color fill_at_foot; /* if set, the fill fades to it */
    double opacity;     /* of it and all in it, as a whole */
    bool dashed;
    bool bleed; /* its ground or its show runs off the edges that it touches */
    bool halo;  /* a picture has a white edge */

    /* Of a picture. */
    GPtrArray *images; /* of Drawing, taken in turn in place of the page's own; or NULL */
    int fit;           /* a PictureFit */

    /* Of a pattern. */
    int grid;
    int shape; /* counted among the built-in shapes, or NO_PATTERN_SHAPE */
    int walls;
    double weight;
    bool markers;
} Element;

/* Gives the picture that a template names, or NULL with a report. */
typedef struct {
    const Drawing *(*load)(void *context, const Node *name, Report *report);
    void *context;
} PictureLoader;

void element_free(void *element);

static inline guint element_child_count(const Element *element) {
    return element->children ? element->children->len : 0;
}

static inline const Element *element_child(const Element *element, guint index) {
    return element->children->pdata[index];
}

/* A show without a height takes whatever room the other elements leave. */
static inline bool element_is_flexible_show(const Element *element) {
    return element->kind == ELEMENT_SHOW && element->height == 0;
}

/* A stack with a height keeps to it, whatever it shows. */
static inline bool element_is_fixed_stack(const Element *element) {
    return element->kind == ELEMENT_STACK && element->height > 0;
}

/* Whether it is words that a solver has to read: a heading, a name or an instruction. */
bool element_is_wording(const Element *element);

/* Each of these looks at the element and at all within it. */
bool element_prints(const Element *element, const char *placeholder);
bool element_has_flexible_show(const Element *element);
int element_count_shows(const Element *element, Show show);
