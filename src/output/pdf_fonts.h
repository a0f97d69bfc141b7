/* Text as subset fonts with a map back to Unicode. libharu's own fonts have no shaping and no fallback. */
#pragma once

#include "draw/drawing.h"
#include "output/pdf_objects.h"

typedef struct PdfFonts PdfFonts;

PdfFonts *pdf_fonts_new(void);
/* The operators that show PlacedGlyphs, for use between BT and ET. Codes are given out as glyphs are met. */
void pdf_append_text(GString *out, PdfFonts *fonts, const GArray *glyphs, const cairo_matrix_t *matrix);
void pdf_fonts_embed(const PdfFonts *fonts, PdfFile *file, HPDF_Dict font_list);
void pdf_fonts_free(PdfFonts *fonts);
