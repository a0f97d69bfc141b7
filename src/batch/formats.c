#include "batch/formats.h"

#include "batch/cut_files.h"
#include "book/describe.h"
#include "book/instruction.h"
#include "book/make.h"
#include "book/pages.h"
#include "laser/preview.h"
#include "output/animation.h"
#include "output/json.h"
#include "output/png.h"
#include "output/svg.h"
#include "output/text.h"

PdfOptions batch_pdf_options(const Batch *batch, bool for_cover) {
    const Settings *top = &batch->config->top;
    const Printer *printer = batch->printer;
    PdfOptions options = {.colors = printer->black_ink && !for_cover ? PDF_GRAY
                                    : printer->cmyk                  ? PDF_CMYK
                                                                     : PDF_RGB,
                          .text_as_outlines = top->text_as_outlines,
                          .no_scaling = printer->no_scaling,
                          .navigation = printer->navigation && !for_cover,
                          .pdf_x = printer->pdf_x};
    if (printer->metadata) {
        options.title = top->book.title ? top->book.title : words_label(batch->words, "mazes");
        options.author = top->book.author;
        options.language = printer->pdf_x ? NULL : choice_name(language_choices, top->language);
    }
    return options;
}

static Drawing *figure_of(const Subject *subject) {
    Look look = subject->puzzle->look;
    look.solved = subject->solved;
    const Puzzle *puzzle = subject->puzzle;
    Values values = {0};
    Id id = id_of(&puzzle->maze->recipe);
    describe_book(&subject->batch->config->top.book, subject->batch->words, subject->batch->count, &values);
    describe_puzzle(subject->batch->words, puzzle, &id, &values);
    g_autofree char *rule =
        puzzle->maze->labels ? instruction_of(subject->batch->words, puzzle, &values) : NULL;
    return figure_alone(puzzle->maze, &look, rule);
}

/* One puzzle page, without a number. With several to a page, each is the same maze, to be cut apart. */
static Page *sheet_of(const Subject *subject, Report *report) {
    BookSpec spec = book_spec_loose(&subject->batch->config->top.book);
    g_autofree Puzzle *copies = g_new(Puzzle, spec.per_page);
    for (int i = 0; i < spec.per_page; i++) {
        copies[i] = *subject->puzzle;
        copies[i].look.solved = subject->solved;
        copies[i].number = 0;
    }
    Design design = batch_design(subject->batch);
    g_autoptr(Book) book = book_new(&spec, &design, copies, (guint)spec.per_page, report);
    return book ? book_page(book, VOLUME_BOOK, 0, report) : NULL;
}

static GBytes *encode_pdf(const Subject *subject, Report *report) {
    if (job_is_kit(subject_job(subject)))
        return encode_assembly(subject, report);
    PdfOptions options = batch_pdf_options(subject->batch, false);
    Page *page = sheet_of(subject, report);
    return page ? pdf_encode(page, &options, report) : NULL;
}

static GBytes *encode_dxf(const Subject *subject, Report *report G_GNUC_UNUSED) {
    return encode_cut(subject, OUTPUT_DXF);
}

static GBytes *encode_svg(const Subject *subject, Report *report) {
    if (subject_is_for_laser(subject))
        return encode_cut(subject, OUTPUT_SVG);
    g_autoptr(Drawing) drawing = figure_of(subject);
    return svg_encode(drawing, report);
}

static GBytes *encode_png(const Subject *subject, Report *report) {
    g_autoptr(Drawing) drawing = subject_is_for_laser(subject)
                                     ? preview_job(subject_job(subject), subject->solved)
                                     : figure_of(subject);
    return png_encode(drawing, subject->batch->config->top.dpi, report);
}

static GBytes *encode_json(const Subject *subject, Report *report G_GNUC_UNUSED) {
    return json_encode(subject->puzzle->maze);
}

static GBytes *encode_txt(const Subject *subject, Report *report G_GNUC_UNUSED) {
    return g_string_free_to_bytes(text_draw(subject->puzzle->maze, subject->solved));
}

static GBytes *encode_bits(const Subject *subject, Report *report G_GNUC_UNUSED) {
    return bits_encode(subject->puzzle->maze);
}

static GBytes *encode_gif(const Subject *subject, Report *report) {
    return animation_encode(subject->puzzle->maze, &subject->puzzle->look, report);
}

static const char *txt_objection(const Recipe *recipe) {
    return recipe_is_plain(recipe) && !recipe->lesson
               ? NULL
               : "text can show only a rectangle of squares or blocks, with no shape, "
                 "weave or lesson; write a picture, as with -o maze.svg";
}

static const char *bits_objection(const Recipe *recipe) {
    return recipe->grid == GRID_BLOCK ? NULL
                                      : "bits are the blocks of a block maze, so they need grid: block";
}

static const char *gif_objection(const Recipe *recipe) {
    if (recipe->picture || recipe->lesson)
        return "a picture maze or a lesson is not carved step by step, so it has no animation";
    return MAX(recipe->columns, recipe->rows) <= MOST_ANIMATED_SIDE
               ? NULL
               : "this is over the limit of 500 cells a side for an animation";
}

const Format FORMATS[OUTPUT_COUNT] = {
    [OUTPUT_PDF] = {encode_pdf},
    [OUTPUT_SVG] = {encode_svg, true, .is_cut = true},
    [OUTPUT_DXF] = {encode_dxf, true, .is_cut = true},
    [OUTPUT_PNG] = {encode_png, true},
    [OUTPUT_JSON] = {encode_json},
    [OUTPUT_TXT] = {encode_txt, true, txt_objection},
    [OUTPUT_BITS] = {encode_bits, false, bits_objection},
    [OUTPUT_GIF] = {encode_gif, false, gif_objection},
};

bool format_suits(Output output, const Recipe *recipe, Report *report) {
    const char *objection = FORMATS[output].objection ? FORMATS[output].objection(recipe) : NULL;
    if (objection)
        report_blame(report, "outputs", "%s", objection);
    return !objection;
}
