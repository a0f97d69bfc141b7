#include "host/pngs.h"

#include <png.h>
#include <string.h>

#include "base/cancel.h"
#include "base/exif.h"

bool is_png(MazepressPicture picture) {
    return picture.size > 4 && memcmp(picture.data, "\x89PNG", 4) == 0;
}

const uint8_t *png_chunk(MazepressPicture png, const char *type, size_t *size) {
    enum { SIGNATURE = 8, HEAD = 8, CHECKSUM = 4 };
    for (size_t at = SIGNATURE; at + HEAD <= png.size; at += HEAD + *size + CHECKSUM) {
        *size = big_endian_number(png.data + at, 4);
        if (*size > png.size - at - HEAD)
            return NULL;
        if (memcmp(png.data + at + 4, type, 4) == 0)
            return png.data + at + HEAD;
    }
    return NULL;
}

typedef struct {
    MazepressPicture picture;
    size_t bytes_read;
    png_struct *png;
    png_info *info;
    uint8_t *rows;
    char *fault;
} Decoder;

static void leave(png_struct *png, const char *message) {
    Decoder *decoder = png_get_error_ptr(png);
    decoder->fault = g_strdup(message);
    png_longjmp(png, 1);
}

static void say_nothing(png_struct *png G_GNUC_UNUSED, const char *message G_GNUC_UNUSED) {}

static void read_bytes(png_struct *png, uint8_t *bytes, size_t count) {
    Decoder *decoder = png_get_io_ptr(png);
    if (count > decoder->picture.size - decoder->bytes_read)
        png_error(png, "the file is cut short");
    memcpy(bytes, decoder->picture.data + decoder->bytes_read, count);
    decoder->bytes_read += count;
}

static cmsHTRANSFORM transform_of_profile(const Decoder *decoder, int channels) {
    char *name = NULL;
    int compression = 0;
    uint8_t *profile = NULL;
    png_uint_32 size = 0;
    bool has_profile = png_get_iCCP(decoder->png, decoder->info, &name, &compression, &profile, &size);
    return has_profile ? transform_to_srgb(profile, size, channels) : NULL;
}

static void decode(Decoder *decoder, Scanner *scanner) {
    png_struct *png = decoder->png;
    png_set_read_fn(png, decoder, read_bytes);
    png_read_info(png, decoder->info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, decoder->info);
    int channels = png_get_channels(png, decoder->info);
    if (!decoder->picture.as_in_edition_1)
        scanner->to_srgb = transform_of_profile(decoder, channels);

    /* No row of an interlaced file is whole before its last pass. */
    int rows_held = passes > 1 ? scanner->height : 1;
    size_t row_size = png_get_rowbytes(png, decoder->info);
    decoder->rows = g_malloc_n((size_t)rows_held, row_size);
    for (int pass = 1; pass <= passes; pass++)
        for (int y = 0; y < scanner->height && !cancelled(); y++) {
            uint8_t *row = decoder->rows + (size_t)(y % rows_held) * row_size;
            png_read_row(png, row, NULL);
            if (pass == passes)
                scanner_add_row(scanner, y, row, channels);
        }
}

char *png_scan(MazepressPicture picture, Scanner *scanner) {
    size_t size = 0;
    if (!png_chunk(picture, "IEND", &size))
        return g_strdup("the file is cut short");
    g_autofree Decoder *decoder = g_new0(Decoder, 1); /* not on the stack, where longjmp may undo changes */
    decoder->picture = picture;
    decoder->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, decoder, leave, say_nothing);
    decoder->info = png_create_info_struct(decoder->png);
    if (setjmp(png_jmpbuf(decoder->png)) == 0)
        decode(decoder, scanner);
    png_destroy_read_struct(&decoder->png, &decoder->info, NULL);
    g_free(decoder->rows);
    return decoder->fault;
}
