/* Marks as PDF operators, with the resources that those name. No PDF file is involved, so any thread may
 * do this. A resource is named by a hash of what it holds, so that equal ones are stored once. */
#pragma once

#include "draw/drawing.h"
#include "output/pdf_options.h"

/* Glyphs are numbered by the one thread that writes the file, or the bytes would depend on the order of
 * work. So the operators have a gap wherever text is shown. */
typedef struct {
    size_t offset; /* of the gap */
    const GArray *glyphs;
    cairo_matrix_t matrix; /* from the glyphs' units to the content's */
} PdfText;

/* It points into the drawing that it was made from. */
typedef struct {
    GString *operators;
    GArray *texts;        /* of PdfText */
    GPtrArray *resources; /* of PdfResource, perhaps with repeats */
    bool has_transparency;
} PdfContent;

typedef enum { PDF_STATE, PDF_PATTERN, PDF_SHADING, PDF_XOBJECT, PDF_RESOURCE_KINDS } PdfResourceKind;

typedef struct PdfResource PdfResource;
struct PdfResource {
    PdfResourceKind kind;
    char name[20];
    GString *entries;       /* of its dictionary */
    PdfResource *soft_mask; /* a state may have one, which is a form */
    PdfContent *content;    /* of a form */
    const Picture *picture; /* of an image */
    PixelSize size;
    bool as_jpeg;
};

PdfContent *pdf_content_of(const Drawing *drawing, const PdfOptions *options);
void pdf_content_free(PdfContent *content);
