#include "book/preflight.h"

#include "draw/flatten.h"
#include "image/blending.h"
#include "image/line_art.h"

#define SLACK 0.005 /* points, for rounding */

static guint end_of_blanks(const Book *book, guint first) {
    guint end = first;
    while (end < book_length(book) && book_page_plan(book, VOLUME_BOOK, end)->kind == PAGE_BLANK)
        end++;
    return end;
}

static void check_blanks(const Book *book, Report *report) {
    const Printer *printer = book->design.printer;
    guint first = 0;
    while (first < book_length(book)) {
        guint end = end_of_blanks(book, first);
        int most = end == book_length(book) ? printer->most_blanks_at_end : printer->most_blanks;
        if (most && end - first > (guint)most)
            diagnostic_hint(
                report_blame(report, "printer",
                             "pages %u to %u are blank, and %s takes no more than %d in a row there",
                             first + 1, end, printer->name, most),
                "remove some from front-matter or back-matter");
        first = end + 1;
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

/* A user chose the walls and the design, and is told of faults in them. Nobody chose a picture's greys and
 * line widths for this printer and size, so those are mended. */
static Color adapted_color(const Printer *printer, Role role, Color color) {
    if (printer->black_ink)
        color = color_to_gray(color);
    bool was_chosen = role == ROLE_DESIGN || role == ROLE_WALL || role == ROLE_SOLUTION;
    if (was_chosen || !is_too_faint(printer, color))
        return color;
    if (ink_of(color) < printer->least_gray / 2.0)
        return WHITE;
    uint8_t faintest = (uint8_t)(2.55 * (100 - printer->least_gray));
    return (Color){faintest, faintest, faintest, true};
}

static void adapt_gradient(const Printer *printer, Gradient **gradient) {
    if (!*gradient || !printer->black_ink)
        return;
    Gradient *gray = gradient_copy(*gradient);
    for (int i = 0; i < gray->stop_count; i++)
        gray->stops[i].color = color_to_gray(gray->stops[i].color);
    gradient_unref(*gradient);
    *gradient = gray;
}

/* A copy, since other pages share the content. */
static Drawing *content_to_adapt(const Printer *printer, const Drawing *content, double scale) {
    if (printer->black_ink && content->line_art)
        return line_art_at(content->line_art, scale, printer->least_line);
    if (!printer->takes_transparency && content->line_art) /* flattening would store it on every page */
        return drawing_blended(content);
    Drawing *copy = drawing_new(content->size);
    drawing_place(copy, content, IDENTITY);
    return copy;
}

/* `scale` is in points to a unit of the drawing. */
static void adapt_marks(const Printer *printer, Drawing *drawing, double scale, bool is_background) {
    for (guint i = 0; i < drawing->marks->len; i++) {
        Mark *mark = drawing_mark(drawing, i);
        Paint *paint = &mark->paint;
        double mark_scale = scale * transform_scale(mark->transform);
        if (is_background)
            paint->role = ROLE_BACKGROUND;
        if (mark->kind == MARK_GROUP) {
            Drawing *own = content_to_adapt(printer, mark->group, mark_scale);
            adapt_marks(printer, own, mark_scale, paint->role == ROLE_BACKGROUND);
            mark_set_group(mark, own);
        }
        paint->fill = adapted_color(printer, paint->role, paint->fill);
        paint->stroke = adapted_color(printer, paint->role, paint->stroke);
        adapt_gradient(printer, &paint->fill_gradient);
        adapt_gradient(printer, &paint->stroke_gradient);
        if (paint_strokes(paint) && (paint->role == ROLE_MARKER || paint->role == ROLE_BACKGROUND))
            paint->width = fmax(paint->width, printer->least_line / mark_scale);
    }
}

static void check_picture(const Printer *printer, const Mark *mark, Report *report) {
    const Picture *picture = mark->picture;
    cairo_matrix_t to_page = matrix_then(mark->placement, matrix_of(mark->transform));
    double pixel_side = fmax(hypot(to_page.xx, to_page.yx), hypot(to_page.xy, to_page.yy));
    double dpi = INCH / pixel_side;
    if (picture->is_scalable || dpi > printer->least_dpi - 0.5)
        return;
    g_autofree char *message = g_strdup_printf("\"%s\" would print at %.0f dpi, and %s needs %d",
                                               picture->name, floor(dpi), printer->name, printer->least_dpi);
    Diagnostic *fault = printer->is_vendor ? report_blame(report, NULL, "%s", message)
                                           : report_warning(report, NULL, "%s", message);
    double times = printer->least_dpi / dpi;
    diagnostic_hint(fault, "use a picture of %.0f x %.0f pixels or more, or an SVG",
                    ceil(picture->size.width * times), ceil(picture->size.height * times));
}

static const char *color_key(Role role) {
    if (role == ROLE_WALL)
        return "wall-color";
    return role == ROLE_SOLUTION ? "solution-color" : "template";
}

static void check_shape(const Printer *printer, const Mark *mark, Report *report) {
    const Paint *paint = &mark->paint;
    double scale = transform_scale(mark->transform);
    bool is_wall = paint->role == ROLE_WALL;
    if (paint_strokes(paint) && paint->width * scale < printer->least_line - SLACK)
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
        diagnostic_hint(report_blame(report, color_key(paint->role),
                                     "a grey is %.0f%% ink, and %s needs %d%%", floor(ink_of(faint)),
                                     printer->name, printer->least_gray),
                        "darken that colour, or make it white");
}

static void check_marks(const Printer *printer, const Drawing *drawing, Transform to_page, Report *report) {
    for (guint i = 0; i < drawing->marks->len; i++) {
        Mark placed = *drawing_mark(drawing, i);
        placed.transform = transform_then(placed.transform, to_page);
        if (placed.kind == MARK_GROUP)
            check_marks(printer, placed.group, placed.transform, report);
        else if (placed.kind == MARK_PICTURE)
            check_picture(printer, &placed, report);
        else
            check_shape(printer, &placed, report);
    }
}

/* The box round all ink that is not meant to run off the page. */
static Box foreground_bounds(const Drawing *drawing) {
    Box ink = EMPTY_BOX;
    for (guint i = 0; i < drawing->marks->len; i++)
        if (drawing_mark(drawing, i)->paint.role != ROLE_BACKGROUND)
            ink = box_union(ink, mark_bounds(drawing_mark(drawing, i)));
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

static void check_margins(const Book *book, const Page *page, bool left_hand, Report *report) {
    const Printer *printer = book->design.printer;
    Box ink = foreground_bounds(page->drawing);
    if (box_is_empty(ink))
        return;
    Margins least = least_margins(book, book_length(book));
    double left = ink.left - page->trim.left;
    double right = page->trim.right - ink.right;
    check_margin(printer, "spine", left_hand ? right : left, least.inner, report);
    check_margin(printer, "outer edge", left_hand ? left : right, least.outer, report);
    check_margin(printer, "top", ink.top - page->trim.top, least.top, report);
    check_margin(printer, "foot", page->trim.bottom - ink.bottom, least.bottom, report);
}

void preflight_page(const Book *book, Page *page, bool left_hand, Report *report) {
    const Printer *printer = book->design.printer;
    adapt_marks(printer, page->drawing, 1, false);
    check_marks(printer, page->drawing, IDENTITY, report);
    if (printer->is_vendor)
        check_margins(book, page, left_hand, report);
    if (!printer->takes_transparency)
        drawing_flatten(page->drawing, printer->least_dpi);
}

static bool has_stray_text(const Drawing *drawing, Transform to_page, Box safe_area, Box barcode) {
    for (guint i = 0; i < drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        if (mark->kind == MARK_GROUP &&
            has_stray_text(mark->group, transform_then(mark->transform, to_page), safe_area, barcode))
            return true;
        if (mark->kind != MARK_TEXT)
            continue;
        Box ink = transform_box(to_page, mark_bounds(mark));
        if (!box_contains(safe_area, ink) || box_overlaps(barcode, ink))
            return true;
    }
    return false;
}

void preflight_cover(const Book *book, Page *page, Box barcode, Report *report) {
    Printer printer = *book->design.printer;
    printer.black_ink = false; /* a cover is printed in colour */
    printer.least_gray = 0;
    adapt_marks(&printer, page->drawing, 1, false);
    check_marks(&printer, page->drawing, IDENTITY, report);
    if (has_stray_text(page->drawing, IDENTITY, box_grow(page->trim, SLACK - printer.cover_margin), barcode))
        diagnostic_hint(report_blame(report, "template",
                                     "some text is within %.3g in of the edge, or on the barcode's space",
                                     printer.cover_margin / INCH),
                        "give the cover's parts some padding");
    if (!printer.takes_transparency)
        drawing_flatten(page->drawing, printer.least_dpi);
}
