#include "output/pdf_images.h"

#include "base/cancel.h"
#include "output/pdf_syntax.h"

static GString *image_entries(int width, int height, PdfColors colors) {
    GString *entries = g_string_new("/Type /XObject /Subtype /Image /BitsPerComponent 8");
    g_string_append_printf(entries, " /Width %d /Height %d /ColorSpace /%s", width, height,
                           pdf_color_space(colors)->name);
    return entries;
}

static void put_samples(Color color, const PdfOptions *options, uint8_t *out) {
    if (options->colors == PDF_GRAY) {
        out[0] = color_to_gray(color).red;
    } else if (options->colors == PDF_RGB) {
        out[0] = color.red;
        out[1] = color.green;
        out[2] = color.blue;
    } else {
        double inks[4];
        pdf_color_channels(color, options, inks);
        for (int i = 0; i < 4; i++)
            out[i] = (uint8_t)(inks[i] * 255 + 0.5);
    }
}

static HPDF_Dict soft_mask(PdfFile *file, const Raster *raster) {
    size_t count = (size_t)raster->width * raster->height;
    g_autofree uint8_t *alphas = g_malloc(count);
    for (size_t i = 0; i < count; i++)
        alphas[i] = (uint8_t)(raster->pixels[i] >> 24);
    g_autoptr(GString) entries = image_entries(raster->width, raster->height, PDF_GRAY);
    return pdf_add_entries(pdf_stream(file, alphas, count), entries->str);
}

HPDF_Dict pdf_image(PdfFile *file, const Picture *picture, PixelSize size, const PdfOptions *options) {
    g_autoptr(Raster) raster = picture->pixels(picture, size.width, size.height);
    if (!raster)
        return NULL;
    size_t count = (size_t)raster->width * raster->height;
    size_t channels = (size_t)pdf_color_space(options->colors)->channels;
    g_autofree uint8_t *samples = g_malloc(count * channels);
    for (size_t i = 0; i < count; i++) {
        if (cancelled_at(i))
            return NULL;
        put_samples(color_of_pixel(raster->pixels[i]), options, samples + i * channels);
    }
    HPDF_Dict image = pdf_stream(file, samples, count * channels);
    if (cancelled())
        return NULL;
    if (picture->has_alpha)
        pdf_set(image, "SMask", soft_mask(file, raster));
    g_autoptr(GString) entries = image_entries(raster->width, raster->height, options->colors);
    return pdf_add_entries(image, entries->str);
}

HPDF_Dict pdf_jpeg_image(PdfFile *file, const Picture *picture) {
    PdfColors colors = picture->jpeg_channels == 1 ? PDF_GRAY : PDF_RGB;
    g_autoptr(GString) entries = image_entries((int)picture->size.width, (int)picture->size.height, colors);
    return pdf_add_entries(pdf_filtered_stream(file, picture->jpeg, "DCTDecode"), entries->str);
}
