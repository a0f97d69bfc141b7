/* What kind of PDF is wanted. */
#pragma once

#include "output/separation.h"

typedef enum { PDF_RGB, PDF_GRAY, PDF_CMYK } PdfColors;

typedef struct {
    const char *title, *author, *language; /* each may be NULL */
    PdfColors colors;
    const Separation *separation; /* of the press, or NULL */
    int most_dpi;                 /* that no picture may pass by even a pixel, or 0 */
    bool text_as_outlines;
    bool no_scaling; /* asks viewers to print at true size */
    bool navigation; /* bookmarks, links and page labels */
    bool pdf_x;      /* the structure of PDF/X-1a:2001 */
} PdfOptions;
