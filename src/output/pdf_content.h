/* Marks as PDF operators. libharu's own drawing calls take eight times as long. */
#pragma once

#include "output/pdf.h"

/* Everything but the text, unless that is wanted as outlines. */
GString *pdf_graphics(const Drawing *drawing, const PdfOptions *options);

/* Each coordinate is multiplied by its factor and rounded to a whole number. */
void pdf_append_path(GString *out, const Path *path, double x_factor, double y_factor);
void pdf_append_color(GString *out, Color color, PdfColors colors, bool for_stroke);
void pdf_append_numbers(GString *out, const double *numbers, size_t count, int decimals,
                        const char *operator);

char *pdf_image_name(const Raster *raster);
/* Flattened on white, since printers refuse transparency. */
GBytes *pdf_image_samples(const Raster *raster, PdfColors colors);
