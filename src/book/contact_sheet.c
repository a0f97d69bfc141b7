#include "book/contact_sheet.h"
#include "book/pages.h"

enum { MOST_SHOWN = 399, GAP = 22 };

Drawing *contact_sheet(const Book *book, Report *report) {
    guint count = MIN(book_length(book), MOST_SHOWN), facing = book_has_spreads(book) ? 2 : 1,
          spreads = count / facing + (facing - 1);
    double scale = (count > 60 ? 260 : 380) / fmax(book->trim.width, book->trim.height);
    Size leaf = {book->trim.width * scale, book->trim.height * scale},
         pitch = {facing * leaf.width + GAP, leaf.height + GAP};
    guint columns = (guint)CLAMP(ceil(sqrt(spreads * pitch.height / pitch.width)), 1, spreads),
          rows = (spreads + columns - 1) / columns;
    Drawing *sheet = drawing_new((Size){columns * pitch.width + GAP, rows * pitch.height + GAP});
    drawing_add_box(sheet, box_of_size(sheet->size), 0, (Paint){.fill = RGB(0x8c8c8c)});
    for (guint index = 0; index < count; index++) {
        guint place = index + facing - 1, spread = place / facing,
              row = spread / columns; /* the first page is on the right */
        Point corner = {GAP + spread % columns * pitch.width + place % facing * leaf.width,
                        GAP + row * pitch.height};
        Box box = {corner.x, corner.y, corner.x + leaf.width, corner.y + leaf.height};
        g_autoptr(Page) page = book_page(book, VOLUME_BOOK, index, report);
        drawing_add_box(sheet, box, 0, (Paint){.fill = WHITE, .stroke = RGB(0xbbbbbb), .width = 1});
        drawing_place(sheet, page->drawing, transform_fit(page->trim, box));
    }
    return sheet;
}
