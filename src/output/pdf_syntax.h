/* Numbers, paths and colours as a PDF spells them. libharu's own drawing calls take eight times as long. */
#pragma once

#include "base/color.h"
#include "base/path.h"
#include "output/pdf_options.h"

#include <cairo.h>

/* Each number is followed by a space, and the last by `ending` too. */
void pdf_append_numbers(GString *out, const double *numbers, size_t count, int decimals, const char *ending);
void pdf_append_matrix(GString *out, cairo_matrix_t matrix, const char *ending);
/* Each coordinate is multiplied by its factor and rounded to a whole number. Leaves early if cancelled. */
void pdf_append_path(GString *out, const Path *path, double x_factor, double y_factor);

typedef struct {
    const char *name;
    int channels;
    const char *fill_operator, *stroke_operator;
} PdfColorSpace;

extern const PdfOptions PDF_IN_GRAY;

const PdfColorSpace *pdf_color_space(PdfColors colors);
/* A value from 0 to 1 for each channel of the space. */
void pdf_color_channels(Color color, const PdfOptions *options, double channels[4]);
void pdf_append_color(GString *out, Color color, const PdfOptions *options, bool for_stroke);
