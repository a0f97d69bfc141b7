/* Text in any script, shaped by Pango into outlines that remember what they say. */
#pragma once

#include "base/report.h"
#include "draw/drawing.h"
#include "draw/fonts.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct {
    const char *family;
    double size;
    bool bold, italic;
    double tracking; /* extra space between letters, in ems */
    double leading;  /* from one baseline to the next, in ems; 0 for the usual */
} Font;

/* Shaped lines, in glyph units. The top is the height of a capital, and the bottom is the last baseline. */
typedef struct {
    GArray *glyphs;
    double width, height;
    int lines;
    bool splits_a_word;
} Text;

/* Safe to share between threads. Pango is not started until there is text to shape. */
typedef struct Typesetter Typesetter;

/* The fonts must outlive it. */
Typesetter *typesetter_new(Fonts *fonts, const char *language);
/* Reports the characters that no font had, which were left out. */
void typesetter_report(Typesetter *typesetter, Report *report);
void typesetter_free(Typesetter *typesetter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Typesetter, typesetter_free)

/* The family to ask for, given a family or a font file. NULL, with a report, if there is no such font. */
const char *typesetter_find_font(Typesetter *typesetter, const char *name, Place named_at, Report *report);

/* Wraps at `width` points, if that is not 0. The typesetter owns the result. */
const Text *typeset(Typesetter *typesetter, const char *words, Font font, double width, Align align);

static inline Size text_size(const Text *text, Font font) {
    return (Size){text->width * font.size / GLYPH_EM, text->height * font.size / GLYPH_EM};
}

/* `anchor` is on the top of the capitals, at the text's left, middle or right. */
void drawing_add_text(Drawing *drawing, const Text *text, Font font, Paint paint, Point anchor, Align align);
