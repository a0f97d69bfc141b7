#include "support/ink.h"

#include "base/objects.h"

#include <librsvg/rsvg.h>
#include <poppler.h>

bool is_red(int red, int green, int blue) {
    return red - MAX(green, blue) > 60;
}

bool is_dark(int red, int green, int blue) {
    return MAX(red, MAX(green, blue)) < 170 && !is_red(red, green, blue);
}

bool is_light(int red, int green, int blue) {
    return !is_dark(red, green, blue);
}

bool is_marked(int red, int green, int blue) {
    return MIN(red, MIN(green, blue)) < 250;
}

bool is_colored(int red, int green, int blue) {
    return red != green || green != blue;
}

static PopplerDocument *open_pdf(const char *path) {
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    PopplerDocument *document = poppler_document_new_from_file(uri, NULL, NULL);
    assert_that(document, "Poppler cannot open %s", path);
    return document;
}

static PopplerPage *open_page(const char *path, int number) {
    AUTO_UNREF PopplerDocument *document = open_pdf(path);
    PopplerPage *page = poppler_document_get_page(document, number - 1);
    assert_non_null(page);
    return page;
}

static cairo_t *white_sheet(double width, double height) {
    g_autoptr(Ink) ink =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)lround(width), (int)lround(height));
    cairo_t *cairo = cairo_create(ink);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    return cairo;
}

Ink *ink_read(const char *path, int page, double dpi) {
    cairo_t *cairo;
    if (g_str_has_suffix(path, ".png")) {
        Ink *ink = cairo_image_surface_create_from_png(path);
        assert_int_equal(cairo_surface_status(ink), CAIRO_STATUS_SUCCESS);
        return ink;
    }
    if (g_str_has_suffix(path, ".svg")) {
        AUTO_UNREF RsvgHandle *svg = rsvg_handle_new_from_file(path, NULL);
        RsvgRectangle sheet = {0};
        assert_non_null(svg);
        rsvg_handle_set_dpi(svg, dpi);
        assert_true(rsvg_handle_get_intrinsic_size_in_pixels(svg, &sheet.width, &sheet.height));
        assert_true(
            rsvg_handle_render_document(svg, cairo = white_sheet(sheet.width, sheet.height), &sheet, NULL));
    } else {
        AUTO_UNREF PopplerPage *leaf = open_page(path, page);
        Size size;
        poppler_page_get_size(leaf, &size.width, &size.height);
        cairo_scale(cairo = white_sheet(size.width * dpi / INCH, size.height * dpi / INCH), dpi / INCH,
                    dpi / INCH);
        poppler_page_render_for_printing(leaf, cairo);
    }
    Ink *ink = cairo_surface_reference(cairo_get_target(cairo));
    cairo_destroy(cairo);
    cairo_surface_flush(ink);
    return ink;
}

static bool shows(const uint32_t *pixels, int index, Shade shade) {
    return shade((int)(pixels[index] >> 16 & 255), (int)(pixels[index] >> 8 & 255),
                 (int)(pixels[index] & 255));
}

static const uint32_t *pixels_of(Ink *ink) {
    return (const uint32_t *)cairo_image_surface_get_data(ink);
}

bool ink_at(Ink *ink, Point at, Shade shade) {
    int width = cairo_image_surface_get_width(ink);
    assert_true(at.x >= 0 && at.y >= 0 && at.x < width && at.y < cairo_image_surface_get_height(ink));
    return shows(pixels_of(ink), (int)at.y * width + (int)at.x, shade);
}

Box ink_bounds(Ink *ink, Shade shade) {
    int width = cairo_image_surface_get_width(ink), height = cairo_image_surface_get_height(ink);
    const uint32_t *pixels = pixels_of(ink);
    Box box = EMPTY_BOX;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (shows(pixels, y * width + x, shade))
                box = box_union(box, (Box){x, y, x + 1, y + 1});
    return box;
}

int ink_patches(Ink *ink, Shade shade, int least_span, Box *largest) {
    int width = cairo_image_surface_get_width(ink), height = cairo_image_surface_get_height(ink), patches = 0,
        most = 0;
    const uint32_t *pixels = pixels_of(ink);
    g_autofree bool *seen = g_new0(bool, width *height);
    g_autofree int *queue = g_new(int, width *height);
    for (int first = 0; first < width * height; first++) {
        if (seen[first] || !shows(pixels, first, shade))
            continue;
        Box box = EMPTY_BOX;
        int count = 1;
        seen[queue[0] = first] = true;
        for (int head = 0; head < count; head++) {
            int x = queue[head] % width, y = queue[head] / width;
            const int near[] = {x > 0 ? -1 : 0, x + 1 < width, y > 0 ? -width : 0,
                                y + 1 < height ? width : 0};
            box = box_union(box, (Box){x, y, x + 1, y + 1});
            for (int i = 0; i < 4; i++)
                if (!seen[queue[head] + near[i]] && shows(pixels, queue[head] + near[i], shade))
                    seen[queue[count++] = queue[head] + near[i]] = true;
        }
        patches += fmax(box_width(box), box_height(box)) >= least_span;
        if (largest && count > most)
            *largest = box;
        most = MAX(most, count);
    }
    return patches;
}

int pdf_page_count(const char *path) {
    AUTO_UNREF PopplerDocument *document = open_pdf(path);
    return poppler_document_get_n_pages(document);
}

Size pdf_page_size(const char *path, int page) {
    AUTO_UNREF PopplerPage *leaf = open_page(path, page);
    Size size;
    poppler_page_get_size(leaf, &size.width, &size.height);
    return size;
}

const char *pdf_page_text(const char *path, int page) {
    AUTO_UNREF PopplerPage *leaf = open_page(path, page);
    g_autofree char *words = poppler_page_get_text(leaf);
    return text("%s", g_strdelimit(words, "\n", ' '));
}

const char *pdf_source(const char *path) {
    return succeed("qpdf --check '%s' >/dev/null && qpdf --qdf --object-streams=disable '%s' - | tr -d '\\0'",
                   path, path)
        .out;
}
