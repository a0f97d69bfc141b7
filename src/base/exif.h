/* The one thing that we need of a camera's EXIF data: which way up its picture is. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Orientations run from 1 to 8. Those from 5 on exchange the width and the height. */
enum { EXIF_UPRIGHT = 1, EXIF_FIRST_SIDEWAYS = 5 };

/* `exif` begins at the TIFF header. Upright, if it does not say. */
int exif_orientation(const uint8_t *exif, size_t size);

static inline uint32_t big_endian_number(const uint8_t *bytes, int count) {
    uint32_t number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}
