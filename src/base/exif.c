#include "base/exif.h"

#include <stdbool.h>

enum { HEADER_SIZE = 8, ENTRY_SIZE = 12, VALUE_IN_ENTRY = 8, ORIENTATION_TAG = 0x112 };

/* 0 if it lies past the end. */
static uint32_t number_at(const uint8_t *exif, size_t size, uint64_t offset, int count) {
    if (offset + (uint64_t)count > size)
        return 0;
    bool is_big_endian = exif[0] == 'M';
    if (is_big_endian)
        return big_endian_number(exif + offset, count);
    uint32_t number = 0;
    for (int i = count - 1; i >= 0; i--)
        number = number << 8 | exif[offset + i];
    return number;
}

int exif_orientation(const uint8_t *exif, size_t size) {
    if (size < HEADER_SIZE)
        return EXIF_UPRIGHT;
    uint64_t directory = number_at(exif, size, 4, 4);
    uint64_t entry_count = number_at(exif, size, directory, 2);
    for (uint64_t i = 0; i < entry_count; i++) {
        uint64_t entry = directory + 2 + i * ENTRY_SIZE;
        uint32_t value = number_at(exif, size, entry + VALUE_IN_ENTRY, 2);
        if (number_at(exif, size, entry, 2) == ORIENTATION_TAG && value >= 1 && value <= 8)
            return (int)value;
    }
    return EXIF_UPRIGHT;
}
