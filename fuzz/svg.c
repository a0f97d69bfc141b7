/* Our own readers of SVG, without librsvg between: those that search a user's file, and that of simplified
 * SVG. */
#include "fuzz.h"

#include "image/svg_files.h"
#include "image/svg_reader.h"
#include "image/svg_survey.h"
#include "output/pdf.h"
#include "output/svg.h"

static void search(GBytes *svg, const Host *host, Report *report) {
    static const char NAME[] = "picture.svg";
    g_autoptr(Document) config = document_parse("book.yaml", NAME, strlen(NAME), report);
    svg_has_too_many_copies(svg);
    g_bytes_unref(svg_with_links_embedded(svg, host, config->root, report));
    svg_warn_of_browser_features(svg, config->root, report);
}

static void encode(const Drawing *picture, Report *report) {
    g_bytes_unref(svg_encode(picture, report));
    Drawing *sheet = drawing_new((Size){600, 800});
    drawing_place(sheet, picture, transform_new(0.1, (Point){0, 0}));
    g_bytes_unref(pdf_encode(page_new(sheet), &(PdfOptions){0}, report));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) file = g_bytes_new(data, size);
    g_autoptr(GBytes) svg = svg_unpacked(file, 1 << 20);
    if (!svg)
        return 0;
    MazepressHost host = mazepress_system_host();
    g_auto(Report) report = {0};
    search(svg, &host, &report);
    g_autoptr(Drawing) drawing = svg_read(svg, &host, "picture.svg");
    if (drawing)
        encode(drawing, &report);
    assert_no_failure(&report);
    return 0;
}
