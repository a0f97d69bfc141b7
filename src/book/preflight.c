#include "book/preflight.h"

#define SLACK 0.005 /* points, for rounding */

static void check_blanks(const Book *book, Report *report) {
    const Printer *printer = book->design.printer;
    for (guint first = 0, end; first < book_length(book); first = end + 1) {
        for (end = first; end < book_length(book) && book_leaf(book, VOLUME_BOOK, end)->kind == LEAF_BLANK;)
            end++;
        int most = end == book_length(book) ? printer->most_blanks_at_end : printer->most_blanks;
        if (most && end - first > (guint)most)
            diagnostic_hint(
                report_blame(report, "printer",
                             "pages %u to %u are blank, and %s takes no more than %d in a row there",
                             first + 1, end, printer->name, most),
                "remove some from front-matter or back-matter");
    }
}

void preflight_length(const Book *book, Report *report) {
    const Printer *printer = book->design.printer;
    int pages = (int)book_length(book);
    if (pages < printer->least_pages)
        diagnostic_hint(
            report_blame(report, "printer", "the book has %d pages, and %s needs at least %d", pages,
                         printer->name, printer->least_pages),
            "add %d more: raise count, set single-sided or answers-per-page: 1, or add front-matter",
            printer->least_pages - pages);
    if (printer->most_pages && pages > printer->most_pages)
        diagnostic_hint(report_blame(report, "printer",
                                     "the book has %d pages, and %s binds at most %d of this size and paper",
                                     pages, printer->name, printer->most_pages),
                        "lower count, or raise per-page or answers-per-page");
    check_blanks(book, report);
}

Margins least_margins(const Book *book, guint pages) {
    const Printer *printer = book->design.printer;
    double outer = book->spec.bleed ? fmax(printer->margin, printer->margin_with_bleed) : printer->margin;
    return (Margins){outer, outer, printer_gutter(printer, pages), outer};
}

/* In percent of black. */
static double ink_of(Color color) {
    return 100 - color_to_gray(color).red / 2.55;
}

static bool is_too_faint(const Printer *printer, Color color) {
    return color.set && color_is_gray(color) && color.red < 255 && ink_of(color) < printer->least_gray;
}

static void adapt_color(const Printer *printer, bool black_ink, Role role, Color *color) {
    if (black_ink)
        *color = color_to_gray(*color);
    if (role != ROLE_DESIGN && role != ROLE_WALL && role != ROLE_SOLUTION && is_too_faint(printer, *color))
        *color = ink_of(*color) < printer->least_gray / 2.0
                     ? WHITE
                     : RGB(0x010101 * (int)(2.55 * (100 - printer->least_gray)));
}

/* A user chose the walls and the design, and is told of faults in them. Nobody chose a picture's line widths
 * for this size, so those are mended. */
static void adapt(const Printer *printer, bool black_ink, Mark *mark) {
    Paint *paint = &mark->paint;
    adapt_color(printer, black_ink, paint->role, &paint->fill);
    adapt_color(printer, black_ink, paint->role, &paint->stroke);
    if (paint->stroke.set && (paint->role == ROLE_MARKER || paint->role == ROLE_BACKGROUND))
        paint->width = fmax(paint->width, printer->least_line / transform_scale(mark->transform));
}

static void check_picture(const Printer *printer, const Mark *mark, Report *report) {
    double dpi = INCH / transform_scale(mark->transform), times = printer->least_dpi / dpi;
    if (dpi > printer->least_dpi - 0.5)
        return;
    g_autofree char *message =
        g_strdup_printf("\"%s\" would print at %.0f dpi, and %s needs %d", mark->picture->name, floor(dpi),
                        printer->name, printer->least_dpi);
    diagnostic_hint(printer->is_vendor ? report_blame(report, NULL, "%s", message)
                                       : report_warning(report, NULL, "%s", message),
                    "use a picture of %.0f x %.0f pixels or more, or an SVG",
                    ceil(mark->picture->size.width * times), ceil(mark->picture->size.height * times));
}

static void check_mark(const Printer *printer, const Mark *mark, Report *report) {
    const Paint *paint = &mark->paint;
    double scale = transform_scale(mark->transform);
    bool is_wall = paint->role == ROLE_WALL;
    for (guint i = 0; mark->group && i < mark->group->marks->len; i++) {
        Mark inner = *drawing_mark(mark->group, i);
        inner.transform = transform_then(inner.transform, mark->transform);
        if (inner.picture)
            check_mark(printer, &inner, report);
    }
    if (mark->picture && !mark->picture->is_scalable)
        check_picture(printer, mark, report);
    if (paint->stroke.set && paint->width * scale < printer->least_line - SLACK)
        diagnostic_hint(report_blame(report, is_wall ? "wall-width" : "template",
                                     "a line is %.2f pt wide, and %s needs %.2f pt", paint->width * scale,
                                     printer->name, printer->least_line),
                        is_wall ? "raise wall-width, or use fewer cells"
                                : "thicken the template's rules and borders");
    if (mark->kind == MARK_TEXT && scale * GLYPH_EM < printer->least_type - SLACK)
        diagnostic_hint(report_blame(report, "template", "some type is %.1f pt, and %s needs %.0f pt",
                                     scale * GLYPH_EM, printer->name, printer->least_type),
                        "raise the size of the template's smallest style");
    Color faint = is_too_faint(printer, paint->fill) ? paint->fill : paint->stroke;
    if (is_too_faint(printer, faint))
        diagnostic_hint(report_blame(report,
                                     is_wall                        ? "wall-color"
                                     : paint->role == ROLE_SOLUTION ? "solution-color"
                                                                    : "template",
                                     "a grey is %.0f%% ink, and %s needs %d%%", floor(ink_of(faint)),
                                     printer->name, printer->least_gray),
                        "darken that colour, or make it white");
}

/* Gives the box round all ink that is not meant to run off the page. */
static Box check_marks(const Printer *printer, bool black_ink, const Drawing *drawing, Report *report) {
    Box ink = EMPTY_BOX;
    for (guint i = 0; i < drawing->marks->len; i++) {
        Mark *mark = drawing_mark(drawing, i);
        adapt(printer, black_ink, mark);
        check_mark(printer, mark, report);
        if (printer->is_vendor && mark->paint.role != ROLE_BACKGROUND)
            ink = box_union(ink, mark_bounds(mark));
    }
    return ink;
}

static void check_margin(const Printer *printer, const char *edge, double found, double least,
                         Report *report) {
    const char *key = strcmp(edge, "spine") == 0 ? "gutter" : "margin";
    if (found < least - SLACK)
        diagnostic_hint(report_blame(report, key, "ink is %.2f in from the %s, and %s needs %.3g in",
                                     floor(found / INCH * 100) / 100, edge, printer->name, least / INCH),
                        "set %s to %.2fin or more", key, ceil((least + 4) / INCH * 20) / 20);
}

void preflight_page(const Book *book, Page *page, bool left_hand, Report *report) {
    const Printer *printer = book->design.printer;
    Box ink = check_marks(printer, printer->black_ink, page->drawing, report);
    if (box_is_empty(ink))
        return;
    Margins least = least_margins(book, book_length(book));
    double left = ink.left - page->trim.left, right = page->trim.right - ink.right;
    check_margin(printer, "spine", left_hand ? right : left, least.inner, report);
    check_margin(printer, "outer edge", left_hand ? left : right, least.outer, report);
    check_margin(printer, "top", ink.top - page->trim.top, least.top, report);
    check_margin(printer, "foot", page->trim.bottom - ink.bottom, least.bottom, report);
}

void preflight_cover(const Book *book, Page *page, Box barcode, Report *report) {
    Printer printer = *book->design.printer;
    printer.least_gray = 0; /* a cover is printed in colour */
    check_marks(&printer, false, page->drawing, report);
    for (guint i = 0; i < page->drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(page->drawing, i);
        if (mark->kind != MARK_TEXT)
            continue;
        if (!box_contains(box_grow(page->trim, SLACK - printer.cover_margin), mark_bounds(mark)) ||
            box_overlaps(barcode, mark_bounds(mark)))
            diagnostic_hint(report_blame(report, "template",
                                         "some text is within %.3g in of the edge, or on the barcode's space",
                                         printer.cover_margin / INCH),
                            "give the cover's parts some padding");
    }
}
