/* What a plain Cairo program would spend on the same pictures. They are laid out beforehand, untimed. */
#pragma once

#include "draw/drawing.h"

typedef struct {
    GPtrArray *drawings;
    size_t bytes; /* of the file that was last made */
} Pages;

/* Letter pages with mazes of 30x40, and then the same again with their solutions.  */
Pages *pages_new(int mazes);
void pages_free(Pages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pages, pages_free)

/* Each takes Pages. The PNGs are of the first page, at 300 dpi. */
void pdf_by_cairo(void *context);
void png_by_cairo(void *context);
void png_by_mazepress(void *context);
