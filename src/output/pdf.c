#include "output/pdf.h"

#include "base/cancel.h"
#include "base/random.h"
#include "output/pdf_store.h"

#include <inttypes.h>

/* A page's content is a list of streams, so that text can go between drawings that are compressed already.
 * A shorter stretch shares the text's stream, and libharu's lists are of limited length. */
enum { SHORTEST_OWN_STREAM = 1024, MOST_OWN_STREAMS = 1000 };

struct PdfPage {
    Page *page;
    PdfContent *content;
    GPtrArray *stretches; /* the operators before each text, and after the last: compressed, or NULL */
    bool was_cancelled;
};

typedef struct {
    HPDF_Page page;
    HPDF_Destination destination;
} AddedPage;

typedef struct {
    HPDF_Page from;
    HPDF_Rect area;
    int to;
} PendingLink;

struct Pdf {
    PdfOptions options;
    PdfFile file;
    PdfStore *store;
    GArray *pages, *links;
    HPDF_Outline chapter;
    uint64_t hash; /* of the contents, for the file's identifier */
    bool is_oversized, has_transparency, was_cancelled;
};

static const PdfText *text_at(const PdfContent *content, guint index) {
    return &g_array_index(content->texts, PdfText, index);
}

static const char *stretch_at(const PdfContent *content, guint index, size_t *size) {
    size_t begin = index > 0 ? text_at(content, index - 1)->offset : 0;
    size_t end = index < content->texts->len ? text_at(content, index)->offset : content->operators->len;
    *size = end - begin;
    return content->operators->str + begin;
}

PdfPage *pdf_page_encode(Page *page, const PdfOptions *options) {
    PdfPage *encoded = g_new(PdfPage, 1);
    *encoded = (PdfPage){page, pdf_content_of(page->drawing, options),
                         g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref)};
    int streams = 0;
    for (guint i = 0; i <= encoded->content->texts->len; i++) {
        size_t size;
        const char *stretch = stretch_at(encoded->content, i, &size);
        GBytes *packed = NULL;
        if (size >= SHORTEST_OWN_STREAM && streams < MOST_OWN_STREAMS && !cancelled()) {
            packed = pdf_compress(stretch, size);
            streams++;
        }
        g_ptr_array_add(encoded->stretches, packed);
    }
    encoded->was_cancelled = cancelled();
    return encoded;
}

static void pdf_page_free(PdfPage *page) {
    if (!page)
        return;
    g_ptr_array_unref(page->stretches);
    pdf_content_free(page->content);
    page_free(page->page);
    g_free(page);
}

Pdf *pdf_new(const PdfOptions *options) {
    Pdf *pdf = g_new0(Pdf, 1);
    pdf->options = *options;
    pdf_file_open(&pdf->file);
    pdf->store = pdf_store_new(&pdf->file, &pdf->options);
    pdf->pages = g_array_new(FALSE, FALSE, sizeof(AddedPage));
    pdf->links = g_array_new(FALSE, FALSE, sizeof(PendingLink));
    return pdf;
}

void pdf_free(Pdf *pdf) {
    if (!pdf)
        return;
    HPDF_Free(pdf->file.document);
    pdf_store_free(pdf->store);
    g_array_unref(pdf->pages);
    g_array_unref(pdf->links);
    g_free(pdf);
}

static HPDF_Rect flipped(Box box, double height) {
    return (HPDF_Rect){(float)box.left, (float)(height - box.bottom), (float)box.right,
                       (float)(height - box.top)};
}

static HPDF_Destination destination_of(Pdf *pdf, guint index) {
    AddedPage *added = &g_array_index(pdf->pages, AddedPage, index);
    if (!added->destination)
        added->destination = HPDF_Page_CreateDestination(added->page);
    return added->destination;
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
        HPDF_Outline_SetDestination(outline, destination_of(pdf, pdf->pages->len - 1));
        HPDF_Outline_SetOpened(outline, HPDF_FALSE);
        if (!bookmark.is_nested)
            pdf->chapter = outline;
    }
}

static void add_to_hash(Pdf *pdf, const void *bytes, size_t size) {
    if (pdf->options.pdf_x)
        pdf->hash = hash_bytes(pdf->hash, bytes, size);
}

/* Empties the operators. */
static void add_stream(Pdf *pdf, GPtrArray *streams, GString *operators) {
    if (operators->len == 0)
        return;
    add_to_hash(pdf, operators->str, operators->len);
    g_ptr_array_add(streams, pdf_stream(&pdf->file, operators->str, operators->len));
    g_string_truncate(operators, 0);
}

static void add_contents(Pdf *pdf, HPDF_Page handle, const PdfPage *encoded) {
    const PdfContent *content = encoded->content;
    g_autoptr(GPtrArray) streams = g_ptr_array_new();
    g_autoptr(GString) pending = g_string_sized_new(SHORTEST_OWN_STREAM);
    pdf_reuse_empty_contents(&pdf->file, handle);
    for (guint i = 0; i < encoded->stretches->len; i++) {
        GBytes *packed = encoded->stretches->pdata[i];
        if (packed) {
            add_stream(pdf, streams, pending);
            add_to_hash(pdf, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
            g_ptr_array_add(streams, pdf_filtered_stream(&pdf->file, packed, "FlateDecode"));
        } else {
            size_t size;
            const char *stretch = stretch_at(content, i, &size);
            g_string_append_len(pending, stretch, (gssize)size);
        }
        if (i < content->texts->len)
            pdf_store_text(pdf->store, text_at(content, i), pending);
    }
    add_stream(pdf, streams, pending);
    pdf_set_contents(&pdf->file, handle, streams);
    pdf_set(handle, "Resources", pdf_store_resources(pdf->store, content));
}

static void add_page(Pdf *pdf, const PdfPage *encoded) {
    const Page *page = encoded->page;
    Size size = page->drawing->size;
    if (fmax(size.width, size.height) > PDF_LONGEST_SIDE)
        pdf->is_oversized = true;
    if (encoded->content->has_transparency)
        pdf->has_transparency = true;
    AddedPage added = {.page = HPDF_AddPage(pdf->file.document)};
    if (!added.page)
        return;
    g_array_append_val(pdf->pages, added);
    HPDF_Rect sheet = flipped(box_of_size(size), size.height);
    pdf_set_box(added.page, "MediaBox", sheet);
    if (pdf->options.pdf_x || !box_contains(page->trim, box_of_size(size))) {
        pdf_set_box(added.page, "BleedBox", sheet);
        pdf_set_box(added.page, "TrimBox", flipped(page->trim, size.height));
    }
    add_contents(pdf, added.page, encoded);
    if (pdf->options.navigation)
        add_navigation(pdf, added.page, page);
}

void pdf_add(Pdf *pdf, PdfPage *encoded) {
    if (encoded->was_cancelled || cancelled())
        pdf->was_cancelled = true;
    if (!pdf->was_cancelled)
        add_page(pdf, encoded);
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

static void describe_press(Pdf *pdf, HPDF_Dict intent) {
    if (!pdf->options.separation) {
        pdf_set_text(intent, "OutputConditionIdentifier", "CGATS TR 001");
        pdf_set_text(intent, "OutputCondition", "SWOP");
        pdf_set_text(intent, "RegistryName", "http://www.color.org");
        return;
    }
    GBytes *bytes = separation_profile(pdf->options.separation);
    HPDF_Dict profile = pdf_stream(&pdf->file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    pdf_set_number(profile, "N", 4);
    pdf_set(intent, "DestOutputProfile", profile);
    pdf_set_text(intent, "OutputConditionIdentifier", "Custom");
    pdf_set_text(intent, "Info", "The embedded profile");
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
    describe_press(pdf, intent);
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

/* The oldest that has all that the file uses, since PDF/X-1a allows nothing after 1.3. */
static HPDF_PDFVer version_needed(const Pdf *pdf) {
    if (pdf->options.no_scaling)
        return HPDF_VER_16;
    return pdf->has_transparency ? HPDF_VER_14 : HPDF_VER_13;
}

GBytes *pdf_finish(Pdf *pdf, Report *report) {
    if (pdf->was_cancelled || cancelled())
        return NULL;
    if (pdf->is_oversized) {
        diagnostic_hint(report_blame(report, "cell-size", "a PDF's page cannot be over 200 inches a side"),
                        "use smaller cells, or SVG");
        return NULL;
    }
    if (pdf->options.navigation && !pdf->file.error)
        add_links(pdf);
    const char *failed_picture = pdf_store_finish(pdf->store);
    describe(pdf);
    g_autoptr(GBytes) bytes = failed_picture ? NULL : pdf_file_save(&pdf->file, version_needed(pdf));
    if (cancelled())
        return NULL;
    if (failed_picture)
        report_failure(report, "cannot draw the picture \"%s\"", failed_picture);
    else if (!bytes)
        report_failure(report, "cannot assemble a PDF: libharu's error is 0x%04lX", pdf->file.error);
    return g_steal_pointer(&bytes);
}

GBytes *pdf_encode(Page *page, const PdfOptions *options, Report *report) {
    g_autoptr(Pdf) pdf = pdf_new(options);
    pdf_add(pdf, pdf_page_encode(page, options));
    return pdf_finish(pdf, report);
}
