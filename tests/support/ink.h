/* Output files as another program sees them: through librsvg, Poppler or Cairo's PNG reader. */
#pragma once

#include "base/geometry.h"
#include "support/program.h"

#include <cairo.h>

typedef cairo_surface_t Ink;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ink, cairo_surface_destroy)

typedef bool (*Shade)(int red, int green, int blue);
bool is_dark(int red, int green, int blue);
bool is_light(int red, int green, int blue);
bool is_red(int red, int green, int blue);
bool is_marked(int red, int green, int blue);
bool is_colored(int red, int green, int blue);

/* By the file's extension. Pages count from 1; a PNG comes at its own size. */
Ink *ink_read(const char *path, int page, double dpi);
bool ink_at(Ink *ink, Point at, Shade shade);
/* In pixels. */
Box ink_bounds(Ink *ink, Shade shade);
/* The connected patches of a shade that are at least `least_span` pixels across; the largest's box. */
int ink_patches(Ink *ink, Shade shade, int least_span, Box *largest);

int pdf_page_count(const char *path);
Size pdf_page_size(const char *path, int page);
const char *pdf_page_text(const char *path, int page);
/* The PDF's objects, uncompressed, after qpdf has found nothing wrong with it. */
const char *pdf_source(const char *path);
