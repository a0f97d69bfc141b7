#include "book/cover.h"

#include "book/composer.h"
#include "book/preflight.h"

#define BARCODE_INSET (0.25 * INCH)
#define LEAST_SPINE_TYPE 7.0

typedef struct {
    Box sheet, back, spine, front, barcode;
} Wrap;

static Wrap wrap_of(const Book *book) {
    const Printer *printer = book->design.printer;
    double spine = book->spec.spine_width > 0
                       ? book->spec.spine_width
                       : book_length(book) * printer->spine_per_page + printer->spine_extra;
    double bleed = printer->bleed, top = bleed, bottom = bleed + book->trim.height,
           fold = bleed + book->trim.width;
    Point corner = {fold - BARCODE_INSET, bottom - BARCODE_INSET};
    return (Wrap){
        {0, 0, 2 * fold + spine, bottom + bleed},
        {bleed, top, fold, bottom},
        {fold, top, fold + spine, bottom},
        {fold + spine, top, fold + spine + book->trim.width, bottom},
        {corner.x - printer->barcode.width, corner.y - printer->barcode.height, corner.x, corner.y}};
}

/* Art that is nearer the shape of the whole sheet than of one page is meant for all of it. */
static bool spans_wrap(const Book *book) {
    const Drawing *art = book->spec.cover_art;
    return art && art->size.width / art->size.height > 1.7 * book->trim.width / book->trim.height;
}

static void draw_ground(const Composer *composer, const Wrap *wrap) {
    const Book *book = composer->book;
    const Template *template = book->design.template;
    Drawing *drawing = composer->scene.page->drawing;
    if (spans_wrap(book)) {
        fill_with_picture(drawing, book->spec.cover_art, wrap->sheet);
    } else {
        drawing_add_box(drawing, wrap->sheet, 0, (Paint){.fill = template->cover_color});
        if (template->cover_pattern.color.set)
            show_pattern(composer, &template->cover_pattern, box_grow(wrap->sheet, INCH));
        drawing_send_back(drawing, 0, wrap->sheet);
    }
    if (book->spec.cover_art && !spans_wrap(book))
        fill_with_picture(drawing, book->spec.cover_art,
                          (Box){wrap->front.left, 0, wrap->sheet.right, wrap->sheet.bottom});
    if (book->spec.back_art)
        fill_with_picture(drawing, book->spec.back_art, (Box){0, 0, wrap->back.right, wrap->sheet.bottom});
}

/* Reads downward. It is left out unless its ink clears both folds at a size that can be printed. */
static void draw_spine_text(const Composer *composer, Box spine) {
    const Book *book = composer->book;
    const Printer *printer = book->design.printer;
    const Style *style = &book->design.template->spine_style;
    double clearance =
        box_width(spine) < printer->narrow_spine ? printer->narrow_spine_clearance : printer->spine_clearance;
    double room = box_width(spine) - 2 * clearance,
           length = box_height(spine) - 2 * fmax(printer->cover_margin, INCH / 2);
    g_autofree char *line = g_strdelimit(
        g_strjoin("   ·   ", composer->scene.values.text[VALUE_TITLE], book->spec.author, NULL), "\n", ' ');
    g_autofree char *words = style->capitals ? g_utf8_strup(line, -1) : g_strdup(line);
    Font font = style->font;
    font.size = 1;
    g_autoptr(Drawing) lettering = drawing_new((Size){0, 0});
    drawing_add_text(lettering, typeset(book->design.typesetter, words, font, 0, ALIGN_LEFT), font,
                     (Paint){.fill = style->color}, (Point){0, 0}, ALIGN_LEFT);
    Box ink = drawing_bounds(lettering);
    double size = fmin(style->font.size, fmin(room / fmax(1, box_height(ink)), length / box_width(ink)));
    if (book_length(book) < (guint)printer->spine_text_from || box_is_empty(ink) ||
        size < fmax(LEAST_SPINE_TYPE, printer->least_type))
        return;
    Transform centered = transform_new(1, point_times(box_center(ink), -1));
    drawing_place(composer->scene.page->drawing, lettering,
                  transform_then(centered, (Transform){{0, size}, box_center(spine)}));
}

static Page *draw_cover(const Book *book, const Wrap *wrap, Report *report) {
    static const Leaf LEAF = {LEAF_BLANK};
    const BookSpec *spec = &book->spec;
    Page *page = page_new(drawing_new(box_size(wrap->sheet)));
    page->trim = box_union(wrap->back, wrap->front);
    Composer composer;
    composer_begin(&composer, book, &LEAF, page, report);
    draw_ground(&composer, wrap);
    double margin = fmax(book->design.printer->cover_margin + 0.15 * INCH, 0.6 * INCH * book->zoom);
    if (!spec->cover_art || spec->cover_text)
        composer_set_part(&composer, spec->cover_art ? PART_COVER_TITLES : PART_COVER_FRONT,
                          box_grow(wrap->front, -margin));
    Box back = box_grow(wrap->back, -margin);
    bool has_barcode = box_width(wrap->barcode) > 0;
    back.bottom = has_barcode ? fmin(back.bottom, wrap->barcode.top - 0.2 * INCH) : back.bottom;
    if (!(spec->back_art || spans_wrap(book)) || spec->cover_text)
        composer_set_part(&composer, PART_COVER_BACK, back);
    if (!spans_wrap(book) || spec->cover_text)
        draw_spine_text(&composer, wrap->spine);
    if (has_barcode)
        drawing_add_box(page->drawing, wrap->barcode, 0, (Paint){ROLE_BACKGROUND, .fill = WHITE});
    return page;
}

Page *cover_wrap(const Book *book, Report *report) {
    const Printer *printer = book->design.printer;
    if (book->spec.spine_width == 0 && printer->spine_per_page == 0) {
        diagnostic_hint(
            report_blame(report, "cover", "%s has no formula for the spine's width", printer->name),
            "set spine-width to the figure that it gives for %u pages", book_length(book));
        return NULL;
    }
    Wrap wrap = wrap_of(book);
    g_auto(Report) findings = {0};
    Page *page = draw_cover(book, &wrap, &findings);
    preflight_cover(book, page, wrap.barcode, &findings);
    report_set_page(&findings, "the cover", 0);
    report_merge(report, &findings);
    return page;
}

Drawing *cover_front(const Book *book) {
    Wrap wrap = wrap_of(book);
    g_auto(Report) told_by_the_wrap = {0};
    g_autoptr(Page) page = draw_cover(book, &wrap, &told_by_the_wrap);
    Drawing *front = drawing_new(book->trim);
    drawing_place(front, page->drawing, transform_new(1, (Point){-wrap.front.left, -wrap.front.top}));
    return front;
}
