/* gdk-pixbuf turns a JPEG's inks to light by subtraction, which is far brighter than any press. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "base/host.h"

/* If the picture is a CMYK or YCCK JPEG, decodes it again into what gdk-pixbuf made of it: through its
 * profile, or else as process inks look on coated paper. */
void cmyk_jpeg_correct(MazepressPicture picture, GdkPixbuf *decoded);
