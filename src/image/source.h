/* A picture's file in memory, and the pixels that the Host makes of it. */
#pragma once

#include "base/host.h"
#include "draw/picture.h"

typedef struct {
    const Host *host;
    GBytes *bytes;
    char *name; /* for messages */
    bool is_svg;
    bool as_in_edition_1; /* see MazepressPicture */
    Size size;            /* once it is measured */
} PictureSource;

void picture_source_clear(PictureSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PictureSource, picture_source_clear)

/* Where these fail, they set `fault` to a new text that says why. */

/* Comes first. It refuses a file that is empty, cut short or vast. */
bool picture_source_measure(PictureSource *source, char **fault);
/* On as many whole pixels as the size needs. */
Raster *picture_source_draw(const PictureSource *source, Size size, char **fault);
/* Whether it is large, and the Host can give its lines one by one. Only then may it be scanned. */
bool picture_source_is_scanned(const PictureSource *source);
/* Gives NULL, or the fault. */
char *picture_source_scan(const PictureSource *source, MazepressLineSink sink);
/* NULL with no fault if the Host would rather draw it. */
GBytes *picture_source_simplify(const PictureSource *source, char **fault);
/* A Picture that asks the Host for pixels at the size that they print. The Host must outlive it. */
Picture *picture_of_source(const PictureSource *source, char **fault);

static inline Size size_with_longer_side(Size size, double side) {
    double scale = side / fmax(size.width, size.height);
    return (Size){size.width * scale, size.height * scale};
}
