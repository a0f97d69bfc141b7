#include "book/booklet.h"
#include "book/pages.h"

guint booklet_sides(const Book *book) {
    return (book_length(book) + 3) / 4 * 2;
}

int booklet_side_of(const Book *book, int page) {
    return MIN(page, 2 * (int)booklet_sides(book) + 1 - page);
}

Page *booklet_side(const Book *book, guint index, Report *report) {
    Size leaf = book->trim;
    Drawing *sheet = drawing_new((Size){2 * leaf.width, leaf.height});
    guint pages[] = {index, 2 * booklet_sides(book) - 1 - index};
    for (int i = 0; i < 2; i++) {
        g_autoptr(Page) page =
            pages[i] < book_length(book) ? book_page(book, VOLUME_BOOK, pages[i], report) : NULL;
        if (page)
            drawing_place(sheet, page->drawing, transform_new(1, (Point){pages[i] % 2 ? 0 : leaf.width, 0}));
    }
    /* The back is the right way up if the printer turns the sheet about the line of the fold. */
    bool fold_is_short = 2 * leaf.width >= leaf.height;
    if (index % 2 && (book->spec.flip == FLIP_SHORT_EDGE) != fold_is_short)
        drawing_transform(sheet, (Transform){{-1, 0}, {2 * leaf.width, leaf.height}});
    return page_new(sheet);
}
