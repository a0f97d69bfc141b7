#include "output/pdf.h"

#include "output/pdf_content.h"
#include "output/pdf_fonts.h"

#include <inttypes.h>

struct PdfPage {
    Page *page;
    GBytes *graphics;
};

typedef struct {
    HPDF_Page page;
    HPDF_Destination destination;
} BoundPage;

typedef struct {
    HPDF_Page from;
    HPDF_Rect area;
    int to;
} PendingLink;

struct Pdf {
    PdfOptions options;
    PdfFile file;
    PdfFonts *fonts;
    HPDF_Dict resources, images;
    GArray *leaves, *links;
    HPDF_Outline chapter;
    uint64_t hash; /* of the contents, for the file's identifier */
    bool oversized;
};

PdfPage *pdf_page_encode(Page *page, const PdfOptions *options) {
    g_autoptr(GString) content = pdf_graphics(page->drawing, options);
    PdfPage *encoded = g_new(PdfPage, 1);
    *encoded = (PdfPage){page, pdf_compress(content->str, content->len)};
    return encoded;
}

static void pdf_page_free(PdfPage *page) {
    if (!page)
        return;
    page_free(page->page);
    g_bytes_unref(page->graphics);
    g_free(page);
}

Pdf *pdf_new(const PdfOptions *options) {
    Pdf *pdf = g_new0(Pdf, 1);
    pdf->options = *options;
    pdf_file_open(&pdf->file);
    pdf->fonts = pdf_fonts_new();
    pdf->resources = pdf_indirect_dict(&pdf->file);
    pdf->images = pdf_set_dict(pdf->resources, "XObject");
    pdf->leaves = g_array_new(FALSE, FALSE, sizeof(BoundPage));
    pdf->links = g_array_new(FALSE, FALSE, sizeof(PendingLink));
    return pdf;
}

void pdf_free(Pdf *pdf) {
    if (!pdf)
        return;
    HPDF_Free(pdf->file.document);
    pdf_fonts_free(pdf->fonts);
    g_array_unref(pdf->leaves);
    g_array_unref(pdf->links);
    g_free(pdf);
}

static void add_image(Pdf *pdf, const Raster *raster) {
    static const char *const SPACES[] = {
        [PDF_RGB] = "DeviceRGB", [PDF_GRAY] = "DeviceGray", [PDF_CMYK] = "DeviceCMYK"};
    g_autofree char *name = pdf_image_name(raster);
    if (pdf_has(pdf->images, name))
        return;
    g_autoptr(GBytes) samples = pdf_image_samples(raster, pdf->options.colors);
    HPDF_Dict image = pdf_stream(&pdf->file, g_bytes_get_data(samples, NULL), g_bytes_get_size(samples));
    pdf_set_name(image, "Type", "XObject");
    pdf_set_name(image, "Subtype", "Image");
    pdf_set_name(image, "ColorSpace", SPACES[pdf->options.colors]);
    pdf_set_number(image, "Width", raster->width);
    pdf_set_number(image, "Height", raster->height);
    pdf_set_number(image, "BitsPerComponent", 8);
    pdf_set(pdf->images, name, image);
}

static void add_images(Pdf *pdf, const Mark *mark) {
    for (guint i = 0; mark->group && i < mark->group->marks->len; i++)
        add_images(pdf, drawing_mark(mark->group, i));
    if (!mark->picture)
        return;
    g_autoptr(Raster) raster =
        mark->picture->pixels(mark->picture, (int)mark->picture->size.width, (int)mark->picture->size.height);
    if (raster)
        add_image(pdf, raster);
}

static HPDF_Rect flipped(Box box, double height) {
    return (HPDF_Rect){(float)box.left, (float)(height - box.bottom), (float)box.right,
                       (float)(height - box.top)};
}

static HPDF_Destination destination_of(Pdf *pdf, guint index) {
    BoundPage *leaf = &g_array_index(pdf->leaves, BoundPage, index);
    if (!leaf->destination)
        leaf->destination = HPDF_Page_CreateDestination(leaf->page);
    return leaf->destination;
}

static void add_navigation(Pdf *pdf, HPDF_Page handle, const Page *page) {
    for (guint i = 0; i < page->links->len; i++) {
        Link link = g_array_index(page->links, Link, i);
        PendingLink pending = {handle, flipped(link.area, page->drawing->size.height), link.page};
        g_array_append_val(pdf->links, pending);
    }
    for (guint i = 0; i < page->bookmarks->len; i++) {
        Bookmark bookmark = g_array_index(page->bookmarks, Bookmark, i);
        HPDF_Outline outline =
            HPDF_CreateOutline(pdf->file.document, bookmark.is_nested ? pdf->chapter : NULL, "", NULL);
        pdf_set_text(outline, "Title", bookmark.name);
        HPDF_Outline_SetDestination(outline, destination_of(pdf, pdf->leaves->len - 1));
        HPDF_Outline_SetOpened(outline, HPDF_FALSE);
        pdf->chapter = bookmark.is_nested ? pdf->chapter : outline;
    }
}

void pdf_add(Pdf *pdf, PdfPage *encoded) {
    const Drawing *drawing = encoded->page->drawing;
    pdf->oversized |= fmax(drawing->size.width, drawing->size.height) > PDF_LONGEST_SIDE;
    BoundPage leaf = {.page = HPDF_AddPage(pdf->file.document)};
    if (leaf.page) {
        g_array_append_val(pdf->leaves, leaf);
        HPDF_Rect sheet = flipped(box_of_size(drawing->size), drawing->size.height);
        pdf_set_box(leaf.page, "MediaBox", sheet);
        if (pdf->options.pdf_x || !box_contains(encoded->page->trim, box_of_size(drawing->size))) {
            pdf_set_box(leaf.page, "BleedBox", sheet);
            pdf_set_box(leaf.page, "TrimBox", flipped(encoded->page->trim, drawing->size.height));
        }
        pdf_set(leaf.page, "Resources", pdf->resources);
        for (guint i = 0; i < drawing->marks->len; i++)
            add_images(pdf, drawing_mark(drawing, i));
        /* Glyphs are numbered here, by the one writer, so that the numbers do not depend on threads. */
        g_autoptr(GString) text =
            pdf->options.text_as_outlines ? NULL : pdf_text(pdf->fonts, drawing, pdf->options.colors);
        pdf_set_contents(&pdf->file, leaf.page, encoded->graphics, text);
        pdf->hash = pdf->hash * 31 + g_bytes_hash(encoded->graphics);
        if (pdf->options.navigation)
            add_navigation(pdf, leaf.page, encoded->page);
    }
    pdf_page_free(encoded);
}

static void add_links(Pdf *pdf) {
    for (guint i = 0; i < pdf->links->len; i++) {
        PendingLink link = g_array_index(pdf->links, PendingLink, i);
        HPDF_Annotation annotation =
            HPDF_Page_CreateLinkAnnot(link.from, link.area, destination_of(pdf, (guint)link.to - 1));
        HPDF_LinkAnnot_SetBorderStyle(annotation, 0, 0, 0);
    }
    HPDF_AddPageLabel(pdf->file.document, 0, HPDF_PAGE_NUM_STYLE_DECIMAL, 1, NULL);
    HPDF_SetPageMode(pdf->file.document, HPDF_PAGE_MODE_USE_OUTLINE);
}

static void describe_as_pdf_x(Pdf *pdf, HPDF_Dict info) {
    /* The standard asks for dates. Only the day is given, so that a rebuild gives the same bytes. */
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *date = g_date_time_format(now, "D:%Y%m%d000000Z");
    pdf_set_text(info, "CreationDate", date);
    pdf_set_text(info, "ModDate", date);
    pdf_set_text(info, "GTS_PDFXVersion", "PDF/X-1:2001");
    pdf_set_text(info, "GTS_PDFXConformance", "PDF/X-1a:2001");
    pdf_set_name(info, "Trapped", "False");
    HPDF_Dict intent = pdf_indirect_dict(&pdf->file);
    pdf_set_name(intent, "Type", "OutputIntent");
    pdf_set_name(intent, "S", "GTS_PDFX");
    pdf_set_text(intent, "OutputConditionIdentifier", "CGATS TR 001");
    pdf_set_text(intent, "OutputCondition", "SWOP");
    pdf_set_text(intent, "RegistryName", "http://www.color.org");
    pdf_append(pdf_set_array(pdf_catalog(&pdf->file), "OutputIntents"), intent);
    g_autofree char *identifier = g_strdup_printf("%016" PRIx64, pdf->hash);
    pdf_set_identifier(&pdf->file, identifier);
}

static void describe(Pdf *pdf) {
    const PdfOptions *options = &pdf->options;
    HPDF_Dict info = pdf_info(&pdf->file);
    if (options->title)
        pdf_set_text(info, "Title", options->title);
    if (options->author)
        pdf_set_text(info, "Author", options->author);
    if (options->title)
        pdf_set_text(info, "Creator", "Mazepress");
    if (options->language)
        pdf_set_text(pdf_catalog(&pdf->file), "Lang", options->language);
    if (options->no_scaling)
        pdf_set_name(pdf_set_dict(pdf_catalog(&pdf->file), "ViewerPreferences"), "PrintScaling", "None");
    if (options->pdf_x)
        describe_as_pdf_x(pdf, info);
}

GBytes *pdf_finish(Pdf *pdf, Report *report) {
    if (pdf->oversized) {
        diagnostic_hint(report_blame(report, "cell-size", "a PDF's page cannot be over 200 inches a side"),
                        "use smaller cells, or SVG");
        return NULL;
    }
    if (pdf->options.navigation && !pdf->file.error)
        add_links(pdf);
    pdf_fonts_embed(pdf->fonts, &pdf->file, pdf_set_dict(pdf->resources, "Font"));
    describe(pdf);
    GBytes *bytes = pdf_file_save(&pdf->file, pdf->options.no_scaling);
    if (!bytes)
        report_failure(report, "cannot assemble a PDF: libharu's error is 0x%04lX", pdf->file.error);
    return bytes;
}

GBytes *pdf_encode(Page *page, const PdfOptions *options, Report *report) {
    g_autoptr(Pdf) pdf = pdf_new(options);
    pdf_add(pdf, pdf_page_encode(page, options));
    return pdf_finish(pdf, report);
}
