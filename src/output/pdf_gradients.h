/* A gradient as the entries of a shading dictionary. */
#pragma once

#include "draw/style.h"
#include "output/pdf_options.h"

#include <glib.h>

void pdf_append_shading(GString *out, const Gradient *gradient, const PdfOptions *options);
/* A shading has no alpha, so that goes into a second one, which is white where the gradient is opaque. */
void pdf_append_opacity_shading(GString *out, const Gradient *gradient);
