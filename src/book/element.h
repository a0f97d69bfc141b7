/* The pieces that a template's parts are made of. docs/templates.md describes each. */
#pragma once

#include "base/color.h"
#include "draw/text.h"

typedef enum {
    ELEMENT_TEXT,
    ELEMENT_BLANK,
    ELEMENT_RULE,
    ELEMENT_STARS,
    ELEMENT_SPACE,
    ELEMENT_ROW,
    ELEMENT_COLUMN,
    ELEMENT_SHOW,
    ELEMENT_PART
} ElementKind;

/* What the book draws itself, in the room that the template leaves. */
typedef enum {
    SHOW_MAZE,
    SHOW_PIECES,
    SHOW_PATTERN,
    SHOW_EXAMPLE,
    SHOW_CONTENTS,
    SHOW_PICTURE,
    SHOW_SAMPLES
} Show;

/* The first three are those of Align. */
typedef enum { PLACE_LEFT, PLACE_CENTER, PLACE_RIGHT, PLACE_INNER, PLACE_OUTER } Placement;
typedef enum { LINK_NONE, LINK_TO_ANSWER, LINK_TO_PUZZLE } LinkTarget;

typedef struct {
    Font font;
    double least; /* the size does not shrink below this */
    bool capitals;
    Color color;
} Style;

/* Lengths are for a whole letter page, and shrink with the page. */
typedef struct {
    ElementKind kind;
    const char *text;    /* with placeholders */
    const char *needs;   /* the element is left out unless these placeholders have values */
    const char *unless;  /* and if these have */
    GPtrArray *children; /* of a row or a column */
    int show;
    Style style;
    int align, lines, link;
    double size; /* a rule's thickness, a space's length, a star's height or a pattern's cell */
    double before, grow, width, height;
    double padding, border, radius;
    Color color, fill, accent;
    bool hug, mirror, middle, dashed;
    int grid, shape, walls; /* of a pattern; the shape is a built-in's index, or -1 */
    double weight;
    bool markers;
} Element;

/* Whether its text, or any within it, has this placeholder. */
bool element_prints(const Element *element, const char *placeholder);
