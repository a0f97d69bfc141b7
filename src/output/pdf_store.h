/* What the pages of a PDF share: fonts, images, forms, patterns and states. Each is stored once. */
#pragma once

#include "output/pdf_content.h"
#include "output/pdf_objects.h"

typedef struct PdfStore PdfStore;

PdfStore *pdf_store_new(PdfFile *file, const PdfOptions *options);
/* Stores what the content names, and gives the dictionary of it. */
HPDF_Dict pdf_store_resources(PdfStore *store, const PdfContent *content);
/* Appends the operators that fill a gap. */
void pdf_store_text(PdfStore *store, const PdfText *text, GString *out);
/* Embeds the fonts. Gives NULL, or the name of a picture that gave no pixels. */
const char *pdf_store_finish(PdfStore *store);
void pdf_store_free(PdfStore *store);
