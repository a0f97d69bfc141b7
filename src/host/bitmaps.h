/* PNG and JPEG through gdk-pixbuf, or a line at a time. Each gives NULL, or a new text that says what is
 * wrong. */
#pragma once

#include "base/geometry.h"
#include "base/host.h"

char *host_bitmap_measure(MazepressPicture picture, Size *size);
char *host_bitmap_draw(MazepressPicture picture, MazepressCanvas canvas);
char *host_bitmap_scan(MazepressPicture picture, MazepressLineSink sink);
