#include "host/scanner.h"

#include "base/exif.h"

Scanner scanner_new(int width, int height, int orientation, MazepressLineSink sink) {
    return (Scanner){width, height, orientation, sink, .pixels = g_new(uint32_t, width)};
}

void scanner_clear(Scanner *scanner) {
    g_clear_pointer(&scanner->to_srgb, cmsDeleteTransform);
    g_free(scanner->pixels);
}

void scanner_add_row(Scanner *scanner, int y, uint8_t *row, int channels) {
    /* By orientation: whether each row runs from the right or the bottom, and whether the rows come so. */
    static const bool RUNS_BACK[] = {[2] = true, [3] = true, [7] = true, [8] = true};
    static const bool COMES_BACK[] = {[3] = true, [4] = true, [6] = true, [7] = true, [8] = false};
    if (scanner->to_srgb)
        cmsDoTransform(scanner->to_srgb, row, row, (cmsUInt32Number)scanner->width);
    bool runs_back = RUNS_BACK[scanner->orientation];
    for (int x = 0; x < scanner->width; x++)
        scanner->pixels[runs_back ? scanner->width - 1 - x : x] =
            pixel_of_bytes(row + (size_t)x * channels, channels);
    MazepressLine line = {.pixels = scanner->pixels,
                          .index = COMES_BACK[scanner->orientation] ? scanner->height - 1 - y : y,
                          .is_column = scanner->orientation >= EXIF_FIRST_SIDEWAYS};
    scanner->sink.take(scanner->sink.context, line);
}

cmsHTRANSFORM transform_to_srgb(const uint8_t *profile, size_t size, int channels) {
    cmsHPROFILE from = cmsOpenProfileFromMem(profile, (cmsUInt32Number)size);
    if (!from)
        return NULL;
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsUInt32Number layout = channels == 4 ? TYPE_RGBA_8 : TYPE_RGB_8;
    cmsHTRANSFORM transform = cmsCreateTransform(from, layout, srgb, layout, INTENT_PERCEPTUAL, 0);
    cmsCloseProfile(from);
    cmsCloseProfile(srgb);
    return transform;
}
