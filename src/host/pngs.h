/* PNG a row at a time, through libpng. gdk-pixbuf holds all the pixels, even to tell a picture's size. */
#pragma once

#include "host/scanner.h"

bool is_png(MazepressPicture picture);
/* The data of the first chunk of this type, or NULL. */
const uint8_t *png_chunk(MazepressPicture png, const char *type, size_t *size);
/* The same pixels as gdk-pixbuf's. Gives NULL, or a new text that says what is wrong. */
char *png_scan(MazepressPicture picture, Scanner *scanner);
