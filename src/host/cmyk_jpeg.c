#include "host/cmyk_jpeg.h"

#include <lcms2.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

#include "base/cancel.h"

enum { CYAN, MAGENTA, YELLOW, BLACK_INK, INKS };

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    jmp_buf on_error;
    cmsHTRANSFORM transform;
    uint8_t *row;
} Decoder;

static void leave(j_common_ptr jpeg) {
    Decoder *decoder = jpeg->client_data;
    longjmp(decoder->on_error, 1);
}

static void say_nothing(j_common_ptr jpeg G_GNUC_UNUSED) {}

/* NULL without a sound profile for CMYK. */
static cmsHTRANSFORM transform_of_profile(Decoder *decoder) {
    JOCTET *bytes = NULL;
    unsigned size = 0;
    if (!jpeg_read_icc_profile(&decoder->jpeg, &bytes, &size))
        return NULL;
    cmsHPROFILE profile = cmsOpenProfileFromMem(bytes, size);
    free(bytes);
    if (!profile)
        return NULL;
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        cmsCreateTransform(profile, TYPE_CMYK_8_REV, srgb, TYPE_RGB_8, INTENT_PERCEPTUAL, 0);
    cmsCloseProfile(profile);
    cmsCloseProfile(srgb);
    return transform;
}

static int blend(int without_ink, int with_ink, int paper_showing) {
    return (without_ink * paper_showing + with_ink * (255 - paper_showing) + 127) / 255;
}

/* Blends the colours of the solid inks and their overprints. A JPEG's 255 is no ink. */
static void print_on_usual_press(const uint8_t *inks, uint8_t *rgb) {
    static const uint8_t SOLIDS[2][2][2][3] = {
        /* by yellow, magenta and cyan */
        {{{255, 255, 255}, {0, 174, 239}}, {{236, 0, 140}, {46, 49, 146}}},
        {{{255, 242, 0}, {0, 166, 81}}, {{237, 28, 36}, {54, 54, 57}}},
    };
    enum { SOLID_BLACK = 33 };
    for (int channel = 0; channel < 3; channel++) {
        int by_yellow[2];
        for (int yellow = 0; yellow < 2; yellow++) {
            int plain = blend(SOLIDS[yellow][0][0][channel], SOLIDS[yellow][0][1][channel], inks[CYAN]);
            int reddened = blend(SOLIDS[yellow][1][0][channel], SOLIDS[yellow][1][1][channel], inks[CYAN]);
            by_yellow[yellow] = blend(plain, reddened, inks[MAGENTA]);
        }
        int level = blend(by_yellow[0], by_yellow[1], inks[YELLOW]);
        rgb[channel] = (uint8_t)blend(level, level * SOLID_BLACK / 255, inks[BLACK_INK]);
    }
}

/* Starts to decode at the half, quarter or eighth that gdk-pixbuf chose. False if there is nothing to do. */
static bool start(Decoder *decoder, int width, int height) {
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    jpeg_save_markers(jpeg, JPEG_APP0 + 2, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->out_color_space != JCS_CMYK)
        return false;
    for (jpeg->scale_denom = 1; jpeg->scale_denom <= 8; jpeg->scale_denom *= 2) {
        jpeg_calc_output_dimensions(jpeg);
        if ((int)jpeg->output_width == width && (int)jpeg->output_height == height) {
            decoder->transform = transform_of_profile(decoder);
            return jpeg_start_decompress(jpeg);
        }
    }
    return false;
}

static void decode(Decoder *decoder, MazepressPicture picture, GdkPixbuf *pixbuf) {
    int width = gdk_pixbuf_get_width(pixbuf);
    int height = gdk_pixbuf_get_height(pixbuf);
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    jpeg_create_decompress(&decoder->jpeg);
    jpeg_mem_src(&decoder->jpeg, picture.data, picture.size);
    if (!start(decoder, width, height))
        return;
    decoder->row = g_malloc_n((size_t)width, INKS + 3);
    uint8_t *rgb = decoder->row + (size_t)width * INKS;
    for (int y = 0; y < height && !cancelled(); y++) {
        jpeg_read_scanlines(&decoder->jpeg, &decoder->row, 1);
        if (decoder->transform)
            cmsDoTransform(decoder->transform, decoder->row, rgb, (cmsUInt32Number)width);
        uint8_t *out = gdk_pixbuf_get_pixels(pixbuf) + (size_t)y * gdk_pixbuf_get_rowstride(pixbuf);
        for (size_t x = 0; x < (size_t)width; x++) {
            if (!decoder->transform)
                print_on_usual_press(decoder->row + x * INKS, rgb + x * 3);
            memcpy(out + x * channels, rgb + x * 3, 3);
        }
    }
}

void cmyk_jpeg_correct(MazepressPicture picture, GdkPixbuf *decoded) {
    if (picture.size < 2 || memcmp(picture.data, "\xff\xd8", 2) != 0)
        return;
    Decoder *decoder = g_new0(Decoder, 1);
    decoder->jpeg.err = jpeg_std_error(&decoder->errors);
    decoder->jpeg.client_data = decoder;
    decoder->errors.error_exit = leave;
    decoder->errors.output_message = say_nothing;
    if (setjmp(decoder->on_error) == 0)
        decode(decoder, picture, decoded);
    jpeg_destroy_decompress(&decoder->jpeg);
    g_clear_pointer(&decoder->transform, cmsDeleteTransform);
    g_free(decoder->row);
    g_free(decoder);
}
