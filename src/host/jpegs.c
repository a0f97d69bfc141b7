#include "host/jpegs.h"

#include <lcms2.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

#include "base/cancel.h"

enum { CYAN, MAGENTA, YELLOW, BLACK_INK, INKS };

typedef struct {
    MazepressPicture picture;
    int width, height;
    GdkPixbuf *pixbuf; /* where the rows go, */
    Scanner *scanner;  /* or else here */
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf on_error;
    cmsHTRANSFORM transform;
    uint8_t *row;
    char *fault;
} Decoder;

bool is_jpeg(MazepressPicture picture) {
    return picture.size >= 2 && memcmp(picture.data, "\xff\xd8", 2) == 0;
}

static void leave(j_common_ptr jpeg) {
    Decoder *decoder = jpeg->client_data;
    decoder->fault = g_malloc(JMSG_LENGTH_MAX);
    jpeg->err->format_message(jpeg, decoder->fault);
    longjmp(decoder->on_error, 1);
}

static void leave_if_cancelled(j_common_ptr jpeg) {
    Decoder *decoder = jpeg->client_data;
    if (cancelled())
        longjmp(decoder->on_error, 1);
}

static void say_nothing(j_common_ptr jpeg G_GNUC_UNUSED) {}

/* NULL without a sound profile for CMYK. */
static cmsHTRANSFORM transform_of_inks(const uint8_t *bytes, unsigned size) {
    cmsHPROFILE profile = cmsOpenProfileFromMem(bytes, size);
    if (!profile)
        return NULL;
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        cmsCreateTransform(profile, TYPE_CMYK_8_REV, srgb, TYPE_RGB_8, INTENT_PERCEPTUAL, 0);
    cmsCloseProfile(profile);
    cmsCloseProfile(srgb);
    return transform;
}

static cmsHTRANSFORM transform_of_profile(Decoder *decoder) {
    JOCTET *bytes = NULL;
    unsigned size = 0;
    if (decoder->picture.as_in_edition_1 || !jpeg_read_icc_profile(&decoder->jpeg, &bytes, &size))
        return NULL;
    bool has_inks = decoder->jpeg.out_color_space == JCS_CMYK;
    cmsHTRANSFORM transform = has_inks ? transform_of_inks(bytes, size) : transform_to_srgb(bytes, size, 3);
    free(bytes);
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

/* As gdk-pixbuf does. */
static void subtract_inks(const uint8_t *inks, uint8_t *rgb) {
    for (int channel = 0; channel < 3; channel++)
        rgb[channel] = (uint8_t)(inks[channel] * inks[BLACK_INK] / 255);
}

/* Starts to decode at the whole, half, quarter or eighth that is wanted. False if there is nothing to do. */
static bool start(Decoder *decoder) {
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->progress;
    jpeg_mem_src(jpeg, decoder->picture.data, decoder->picture.size);
    jpeg_save_markers(jpeg, JPEG_APP0 + 2, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->out_color_space != JCS_CMYK) {
        if (decoder->pixbuf)
            return false;
        jpeg->out_color_space = JCS_RGB;
    }
    for (jpeg->scale_denom = 1; jpeg->scale_denom <= 8; jpeg->scale_denom *= 2) {
        jpeg_calc_output_dimensions(jpeg);
        if ((int)jpeg->output_width == decoder->width && (int)jpeg->output_height == decoder->height) {
            decoder->transform = transform_of_profile(decoder);
            return jpeg_start_decompress(jpeg);
        }
    }
    return false;
}

static void convert_row(const Decoder *decoder, uint8_t *rgb) {
    size_t width = (size_t)decoder->width;
    if (decoder->transform)
        cmsDoTransform(decoder->transform, decoder->row, rgb, (cmsUInt32Number)width);
    else if (decoder->jpeg.out_color_space == JCS_RGB)
        memcpy(rgb, decoder->row, width * 3);
    else
        for (size_t x = 0; x < width; x++)
            (decoder->picture.as_in_edition_1 ? subtract_inks : print_on_usual_press)(decoder->row + x * INKS,
                                                                                      rgb + x * 3);
}

static void copy_row(const uint8_t *rgb, GdkPixbuf *pixbuf, int y) {
    size_t channels = (size_t)gdk_pixbuf_get_n_channels(pixbuf);
    size_t width = (size_t)gdk_pixbuf_get_width(pixbuf);
    uint8_t *out = gdk_pixbuf_get_pixels(pixbuf) + (size_t)y * gdk_pixbuf_get_rowstride(pixbuf);
    for (size_t x = 0; x < width; x++)
        memcpy(out + x * channels, rgb + x * 3, 3);
}

static void read_rows(Decoder *decoder) {
    decoder->row = g_malloc_n((size_t)decoder->width, INKS + 3);
    uint8_t *rgb = decoder->row + (size_t)decoder->width * INKS;
    for (int y = 0; y < decoder->height; y++) {
        jpeg_read_scanlines(&decoder->jpeg, &decoder->row, 1);
        convert_row(decoder, rgb);
        if (decoder->pixbuf)
            copy_row(rgb, decoder->pixbuf, y);
        else
            scanner_add_row(decoder->scanner, y, rgb, 3);
    }
}

static char *decode(Decoder *decoder) {
    decoder->jpeg.err = jpeg_std_error(&decoder->errors);
    decoder->jpeg.client_data = decoder;
    decoder->errors.error_exit = leave;
    decoder->errors.output_message = say_nothing;
    decoder->progress.progress_monitor = leave_if_cancelled;
    if (setjmp(decoder->on_error) == 0) {
        if (start(decoder))
            read_rows(decoder);
    }
    jpeg_destroy_decompress(&decoder->jpeg);
    g_clear_pointer(&decoder->transform, cmsDeleteTransform);
    g_free(decoder->row);
    return decoder->fault;
}

void jpeg_correct_inks(MazepressPicture picture, GdkPixbuf *decoded) {
    if (is_jpeg(picture))
        g_free(decode(
            &(Decoder){picture, gdk_pixbuf_get_width(decoded), gdk_pixbuf_get_height(decoded), decoded}));
}

char *jpeg_scan(MazepressPicture picture, Scanner *scanner) {
    return decode(&(Decoder){picture, scanner->width, scanner->height, .scanner = scanner});
}
