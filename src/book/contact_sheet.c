#include "book/contact_sheet.h"

#include "book/pages.h"

enum { MOST_SHOWN = 399, MOST_SHOWN_LARGE = 60 };      /* pages */
enum { LARGE_PAGE = 380, SMALL_PAGE = 260, GAP = 22 }; /* pixels */

static void draw_page(Drawing *sheet, const Book *book, guint index, Box box, Report *report) {
    g_autoptr(Page) page = book_page(book, VOLUME_BOOK, index, report);
    drawing_add_box(sheet, box, 0, (Paint){.fill = WHITE, .stroke = RGB(0xbbbbbb), .width = 1});
    drawing_place(sheet, page->drawing, transform_fit(page->trim, box));
}

Drawing *contact_sheet(const Book *book, Report *report) {
    guint count = MIN(book_length(book), MOST_SHOWN);
    guint per_spread = book_has_spreads(book) ? 2 : 1;
    guint skipped = per_spread - 1; /* the first page is on the right of its spread */
    guint spreads = count / per_spread + skipped;

    double scale =
        (count > MOST_SHOWN_LARGE ? SMALL_PAGE : LARGE_PAGE) / fmax(book->trim.width, book->trim.height);
    Size page = {book->trim.width * scale, book->trim.height * scale};
    Size pitch = {per_spread * page.width + GAP, page.height + GAP};
    double columns_of_square = ceil(sqrt(spreads * pitch.height / pitch.width));
    guint columns = (guint)CLAMP(columns_of_square, 1, spreads);
    guint rows = (spreads + columns - 1) / columns;

    Drawing *sheet = drawing_new((Size){columns * pitch.width + GAP, rows * pitch.height + GAP});
    drawing_add_box(sheet, box_of_size(sheet->size), 0, (Paint){.fill = RGB(0x8c8c8c)});
    for (guint index = 0; index < count; index++) {
        guint spread = (skipped + index) / per_spread;
        guint half = (skipped + index) % per_spread;
        guint column = spread % columns;
        guint row = spread / columns;
        double left = GAP + column * pitch.width + half * page.width;
        double top = GAP + row * pitch.height;
        draw_page(sheet, book, index, (Box){left, top, left + page.width, top + page.height}, report);
    }
    return sheet;
}
