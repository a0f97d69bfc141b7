#ifndef MAZEPRESS_HOST_H
#define MAZEPRESS_HOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* `data` comes from malloc, and whoever receives it frees it. */
typedef struct {
    unsigned char *data;
    size_t size;
} MazepressBytes;

/* The bytes of a user's picture: an SVG, or a PNG or JPEG. An SVG's inch is 96 units. */
typedef struct {
    const unsigned char *data;
    size_t size;
    bool is_svg;
    /* Set for a shape, whose maze must stay as it was released: an inch is 90 units, and colour profiles and
     * a PNG's orientation are ignored. */
    bool as_in_edition_1;
} MazepressPicture;

/* Rows from the top, with no gaps. A pixel is sRGB, as 0xAARRGGBB with the alpha multiplied in. */
typedef struct {
    uint32_t *pixels;
    int columns, rows;
} MazepressCanvas;

/* All that the library asks of the world. A member may be NULL or 0: what needs it is then refused. */
typedef struct {
    void *context; /* is given to each function */

    /* Gives 0, or an errno such as ENOENT or EISDIR; EFBIG for a file of more than `limit` bytes. */
    int (*read_file)(void *context, const char *path, size_t limit, MazepressBytes *bytes);

    /* The installed fonts: those that this machine's fontconfig knows, and those in a folder. */
    bool uses_system_fonts;
    const char *font_folder;
    /* Is asked once for a family that is not installed, or, with a NULL `family`, for a character that no
     * font has. Gives the font file numbered `index`, from 0, or false when it has no more. */
    bool (*supply_font)(void *context, const char *family, uint32_t character, int index,
                        MazepressBytes *font);

    /* Each of these three gives NULL, or else says what is wrong in a text from malloc. None may read another
     * file or a URL. This gives the upright size: in pixels, or for an SVG in its own units. */
    char *(*measure_picture)(void *context, MazepressPicture picture, double *width, double *height);
    /* Draws it upright and stretched to this size, at the top left of a clear canvas. The size is the
     * canvas's own, or for an SVG up to a pixel less. */
    char *(*draw_picture)(void *context, MazepressPicture picture, double width, double height,
                          MazepressCanvas canvas);
    /* Rewrites an SVG with plain paths, as usvg or Cairo's SVG surface does. If it gives no bytes, or is
     * NULL, the SVG is placed as pixels. */
    char *(*simplify_svg)(void *context, MazepressPicture picture, MazepressBytes *simple);

    /* With more than one thread, the functions here are called from any of them. */
    int threads;
    void (*progress)(void *context, const char *stage, size_t done, size_t total);
    /* Is asked many times a second while work goes on. Once it says so, the call in hand fails. */
    bool (*is_cancelled)(void *context);
} MazepressHost;

/* This machine's files, fonts and picture decoders, on one thread. Change your copy as you like. */
MazepressHost mazepress_system_host(void);

#endif
