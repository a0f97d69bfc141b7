/* Pages into a PDF, through libharu. */
#pragma once

#include "base/report.h"
#include "draw/page.h"
#include "output/pdf_options.h"

#define PDF_LONGEST_SIDE 14400.0

/* A page with the slow part of its encoding done. Any thread may make one. */
typedef struct PdfPage PdfPage;
/* Takes the page. */
PdfPage *pdf_page_encode(Page *page, const PdfOptions *options);

typedef struct Pdf Pdf;
Pdf *pdf_new(const PdfOptions *options);
/* Takes the page. The Typesetter that shaped its text must outlive the Pdf. */
void pdf_add(Pdf *pdf, PdfPage *encoded);
/* NULL with a diagnostic if it fails, and without one if cancelled. */
GBytes *pdf_finish(Pdf *pdf, Report *report);
void pdf_free(Pdf *pdf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pdf, pdf_free)

/* All of the above for a document of one page, which it takes. */
GBytes *pdf_encode(Page *page, const PdfOptions *options, Report *report);
