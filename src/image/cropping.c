#include "image/cropping.h"

#include "draw/paint.h"
#include "image/svg_groups.h"

#define TRIAL_SIDE 500.0
enum { FAINTEST_ALPHA = 6, FAINTEST_INK = 14 /* more than a JPEG's noise */ };

static bool is_clear(uint32_t pixel) {
    return pixel >> 24 < FAINTEST_ALPHA;
}

/* Over white. */
static bool is_white(uint32_t pixel) {
    Color color = RGB(pixel);
    return (int)(pixel >> 24) - MIN(color.red, MIN(color.green, color.blue)) < FAINTEST_INK;
}

static Box bounds_of_ink(const Raster *raster, bool (*is_ground)(uint32_t pixel)) {
    Box ink = EMPTY_BOX;
    for (int y = 0; y < raster->height; y++)
        for (int x = 0; x < raster->width; x++)
            if (!is_ground(raster->pixels[y * raster->width + x]))
                ink = box_include(box_include(ink, (Point){x, y}), (Point){x + 1, y + 1});
    return ink;
}

/* In the picture's units, and a little more. On a clear ground, white is ink too. */
static Box find_ink(const Drawing *picture) {
    double scale = TRIAL_SIDE / fmax(picture->size.width, picture->size.height);
    int width = (int)fmax(1, round(picture->size.width * scale));
    int height = (int)fmax(1, round(picture->size.height * scale));
    g_autoptr(Raster) raster = raster_new(width, height, NULL);
    raster_paint(raster, picture, scale);

    Box ink = bounds_of_ink(raster, is_clear(raster->pixels[0]) ? is_clear : is_white);
    if (box_is_empty(ink))
        return box_of_size(picture->size);
    ink = box_grow(ink, 1);
    return (Box){fmax(0, ink.left / scale), fmax(0, ink.top / scale),
                 fmin(picture->size.width, ink.right / scale),
                 fmin(picture->size.height, ink.bottom / scale)};
}

Drawing *drawing_cropped_to_ink(const Drawing *picture) {
    Box ink = find_ink(picture);
    Drawing *cropped = drawing_new(box_size(ink));
    drawing_place(cropped, picture, transform_new(1, (Point){-ink.left, -ink.top}));
    g_auto(Path) clip = {0};
    path_box(&clip, box_of_size(cropped->size), 0);
    if (!svg_cuts_nothing(&clip, cropped))
        svg_make_group(&cropped, (Grouping){.clip = &clip});
    return cropped;
}
