/* Pages into a PDF, through libharu. */
#pragma once

#include "base/report.h"
#include "draw/page.h"

#define PDF_LONGEST_SIDE 14400.0

typedef enum { PDF_RGB, PDF_GRAY, PDF_CMYK } PdfColors;

typedef struct {
    const char *title, *author, *language; /* each may be NULL */
    PdfColors colors;
    bool text_as_outlines;
    bool no_scaling; /* asks viewers to print at true size */
    bool navigation; /* bookmarks, links and page labels */
    bool pdf_x;      /* the structure of PDF/X-1a:2001 */
} PdfOptions;

/* A page with the slow part of its encoding done. Any thread may make one. */
typedef struct PdfPage PdfPage;
/* Takes the page. */
PdfPage *pdf_page_encode(Page *page, const PdfOptions *options);

typedef struct Pdf Pdf;
Pdf *pdf_new(const PdfOptions *options);
/* Takes the page. The Typesetter that shaped its text must outlive the Pdf. */
void pdf_add(Pdf *pdf, PdfPage *encoded);
GBytes *pdf_finish(Pdf *pdf, Report *report);
void pdf_free(Pdf *pdf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pdf, pdf_free)

/* All of the above for a document of one page, which it takes. */
GBytes *pdf_encode(Page *page, const PdfOptions *options, Report *report);
