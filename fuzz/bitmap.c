/* A PNG or a JPEG: its markers, chunks and EXIF data, and its pixels both whole and a line at a time. */
#include "fuzz.h"

#include <libdeflate.h>

#include "base/exif.h"
#include "image/shrinking.h"
#include "image/source.h"

/* Or else libpng would stop at the first byte that was changed. */
static void mend_png_checksums(uint8_t *png, size_t size) {
    enum { SIGNATURE = 8, WORD = 4, ROUND_THE_DATA = 3 * WORD };
    for (size_t at = SIGNATURE, length = 0; at + ROUND_THE_DATA <= size; at += ROUND_THE_DATA + length) {
        length = big_endian_number(png + at, WORD);
        if (length > size - at - ROUND_THE_DATA)
            return;
        uint8_t *type = png + at + WORD;
        uint32_t checksum = GUINT32_TO_BE(libdeflate_crc32(0, type, WORD + length));
        memcpy(type + WORD + length, &checksum, WORD);
    }
}

static void scan(const PictureSource *source) {
    g_autoptr(Raster) small = raster_new(1, 1, NULL);
    g_autoptr(Shrinking) shrinking =
        shrinking_new((PixelSize){(int)source->size.width, (int)source->size.height}, small);
    g_free(picture_source_scan(source, shrinking_sink(shrinking)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { MOST_PIXELS = 100000 };
    int orientation = exif_orientation(data, size);
    g_assert_true(orientation >= 1 && orientation <= 8);

    uint8_t *bytes = g_memdup2(data, size);
    if (size > 0 && bytes[0] == 0x89)
        mend_png_checksums(bytes, size);
    MazepressHost host = mazepress_system_host();
    g_auto(PictureSource) source = {&host, g_bytes_new_take(bytes, size), .as_in_edition_1 = size % 4 == 0};
    g_autofree char *fault = NULL;
    if (!picture_source_measure(&source, &fault) || source.size.width * source.size.height > MOST_PIXELS)
        return 0;
    scan(&source);
    g_autoptr(Picture) picture = picture_of_source(&source, &fault);
    g_assert_true(picture || fault);
    return 0;
}
