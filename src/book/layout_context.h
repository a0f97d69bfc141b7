/* What a template's part is laid out with, and what its lengths and alignments come to there. */
#pragma once

#include "book/element.h"
#include "draw/page.h"
#include "words/words.h"

/* What does not fit is tried again, this much smaller each time. */
#define SHRINK_STEP 0.92

typedef struct LayoutContext LayoutContext;
struct LayoutContext {
    Page *page;
    Typesetter *typesetter;
    const Words *words;
    Values values;
    int stars; /* how many are lit; 0 leaves them out */
    int link_pages[LINK_TARGETS];
    bool left_hand;
    Box area, bled; /* what the page's part is given, and how far an element that bleeds may run from it */
    double zoom;
    double least_line, least_type; /* that the printer can print */

    double least_wording; /* headings and instructions get type of at least this size, whatever their style */
    double *smallest_wording; /* if not NULL, is lowered to the size of each one that is drawn */

    /* Layout knows nothing of mazes. These two measure and draw each `show` element for it. */
    Size (*fit)(const LayoutContext *context, const Element *element, Size room);
    void (*show)(const LayoutContext *context, const Element *element, Box box);
};

/* Zooming out stops at the style's least size, or the printer's. Type that is already smaller stays so. */
static inline Font style_font(const Style *style, double zoom, double least_type) {
    Font font = style->font;
    double smallest = fmin(font.size, fmax(style->least, least_type));
    font.size = fmax(font.size * zoom, smallest);
    return font;
}

/* The same for a line, which stops at half a point. */
static inline double layout_line_width(const LayoutContext *context, double width) {
    double thinnest = fmin(width, fmax(0.5, context->least_line));
    return fmax(width * context->zoom, thinnest);
}

static inline double layout_border(const LayoutContext *context, const Element *element) {
    return element->border > 0 ? layout_line_width(context, element->border) : 0;
}

/* From each edge of an element to its content. */
static inline double layout_inset(const LayoutContext *context, const Element *element) {
    return element->padding * context->zoom + layout_border(context, element);
}

static inline Align layout_align(const LayoutContext *context, const Element *element) {
    if (element->align == PLACE_INNER)
        return context->left_hand ? ALIGN_RIGHT : ALIGN_LEFT;
    if (element->align == PLACE_OUTER)
        return context->left_hand ? ALIGN_LEFT : ALIGN_RIGHT;
    return (Align)element->align;
}

/* The part of a box that has this width, with a share of the rest on its left. */
static inline Box box_place_across(Box box, double width, double share_on_left) {
    box.left += (box_width(box) - width) * share_on_left;
    box.right = box.left + width;
    return box;
}

static inline Box box_place_down(Box box, double height, double share_above) {
    box.top += (box_height(box) - height) * share_above;
    box.bottom = box.top + height;
    return box;
}

static inline Box box_align_across(Box box, double width, Align align) {
    static const double SHARE_ON_LEFT[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTER] = 0.5, [ALIGN_RIGHT] = 1};
    return box_place_across(box, width, SHARE_ON_LEFT[align]);
}

static inline Box box_align_down(Box box, double height, VerticalAlign align) {
    static const double SHARE_ABOVE[] = {[VALIGN_TOP] = 0, [VALIGN_MIDDLE] = 0.5, [VALIGN_BOTTOM] = 1};
    return box_place_down(box, height, SHARE_ABOVE[align]);
}

/* Where an element of this width or height asks to stand in a box. */
static inline Box layout_across(const LayoutContext *context, const Element *element, Box box, double width) {
    if (element->across == AS_ALIGNED)
        return box_align_across(box, width, layout_align(context, element));
    return box_place_across(box, width, element->across);
}

static inline Box layout_down(const Element *element, Box box, double height) {
    if (element->down == AS_ALIGNED)
        return box_align_down(box, height, element->valign);
    return box_place_down(box, height, element->down);
}
