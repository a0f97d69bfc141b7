/* A PNG's rows, filtered and compressed. libpng's own filter takes a byte at a time, and would cost more than
 * drawing the maze does. */
#pragma once

#include <glib.h>
#include <png.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct PngRows PngRows;

/* Rows of `size` bytes. If `is_inverted`, each byte is written as 255 less itself. */
PngRows *png_rows_new(size_t size, bool is_inverted);
void png_rows_free(PngRows *rows);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PngRows, png_rows_free)

void png_rows_add(PngRows *rows, const uint8_t *row, png_structp png);
/* Writes the last of the rows, and the end of the file. */
void png_rows_finish(PngRows *rows, png_structp png);
