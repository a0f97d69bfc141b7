/* JPEG through libjpeg, for what gdk-pixbuf cannot do. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "host/scanner.h"

bool is_jpeg(MazepressPicture picture);
/* gdk-pixbuf turns a JPEG's inks to light by subtraction, which is far brighter than any press. If the
 * picture is a CMYK or YCCK JPEG, this decodes it again into what gdk-pixbuf made of it: through its profile,
 * or else as process inks look on coated paper. */
void jpeg_correct_inks(MazepressPicture picture, GdkPixbuf *decoded);
/* The same pixels as gdk-pixbuf's, so corrected. Gives NULL, or a new text that says what is wrong. */
char *jpeg_scan(MazepressPicture picture, Scanner *scanner);
