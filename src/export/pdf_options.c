#include "export/pdf_options.h"

static PdfColors colors_for(const Printer *printer, bool for_cover) {
    if (printer->black_ink && !for_cover)
        return PDF_GRAY;
    return printer->cmyk ? PDF_CMYK : PDF_RGB;
}

PdfOptions batch_pdf_options(const Batch *batch, bool for_cover) {
    const Printer *printer = batch->printer;
    PdfOptions options = {.colors = colors_for(printer, for_cover),
                          .separation = batch->separation,
                          .most_dpi = printer->most_dpi,
                          .text_as_outlines = batch->files->text_as_outlines,
                          .no_scaling = printer->no_scaling,
                          .navigation = printer->navigation && !for_cover,
                          .pdf_x = printer->pdf_x};
    if (printer->metadata) {
        options.title = batch->book->title ? batch->book->title : words_label(batch->words, "mazes");
        options.author = batch->book->author;
        options.language =
            printer->pdf_x ? NULL : choice_name(language_choices, batch->plan->config->design.language);
    }
    return options;
}
