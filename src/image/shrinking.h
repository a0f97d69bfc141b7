/* Fills a raster from the lines of a picture that is no smaller, as they come. Each pixel is the mean of
 * those that it covers. */
#pragma once

#include "base/host.h"
#include "draw/picture.h"

typedef struct Shrinking Shrinking;

Shrinking *shrinking_new(PixelSize from, Raster *to);
void shrinking_free(Shrinking *shrinking);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shrinking, shrinking_free)
MazepressLineSink shrinking_sink(Shrinking *shrinking);
