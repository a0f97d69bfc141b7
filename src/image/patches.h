/* A picture of vectors as a map of which of its shapes shows at each pixel. */
#pragma once

#include "draw/drawing.h"

/* What shows of one fill or stroke. */
typedef struct {
    Color color;         /* a gradient's mean */
    int area, perimeter; /* in pixels */
} Patch;

enum { NO_PATCH };

typedef struct {
    Raster *numbers;      /* of the patches; there is none along its edges */
    GArray *patches;      /* of Patch, by number */
    Transform to_picture; /* from pixels */
} PatchMap;

/* Shapes that are mostly see-through are left out. False if the picture holds anything but paths. */
bool patch_map_make(PatchMap *map, const Drawing *picture, int longer_side);
void patch_map_clear(PatchMap *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PatchMap, patch_map_clear)

static inline uint32_t patch_number(const PatchMap *map, int pixel) {
    return map->numbers->pixels[pixel] & 0xffffff;
}

static inline Patch *patch_numbered(const PatchMap *map, uint32_t number) {
    return &g_array_index(map->patches, Patch, number);
}
