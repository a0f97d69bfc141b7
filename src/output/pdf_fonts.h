/* Text as Type 3 fonts with a map back to Unicode. libharu's own fonts have no shaping and no fallback. */
#pragma once

#include "output/pdf.h"
#include "output/pdf_objects.h"

typedef struct PdfFonts PdfFonts;

PdfFonts *pdf_fonts_new(void);
/* The operators for a drawing's text. Glyphs are numbered as they are first met. */
GString *pdf_text(PdfFonts *fonts, const Drawing *drawing, PdfColors colors);
void pdf_fonts_embed(const PdfFonts *fonts, PdfFile *file, HPDF_Dict resources);
void pdf_fonts_free(PdfFonts *fonts);
