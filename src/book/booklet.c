#include "book/booklet.h"

#include "book/pages.h"

/* A sheet has two sides, and holds four pages. */
guint booklet_sides(const Book *book) {
    guint sheets = (book_length(book) + 3) / 4;
    return 2 * sheets;
}

int booklet_side_of(const Book *book, int page) {
    int partner = 2 * (int)booklet_sides(book) + 1 - page;
    return MIN(page, partner);
}

/* Past the end of the book, that half of the side stays blank. */
static void place_page(Drawing *side, const Book *book, guint index, Report *report) {
    if (index >= book_length(book))
        return;
    g_autoptr(Page) page = book_page(book, VOLUME_BOOK, index, report);
    bool right_hand = index % 2 == 0;
    drawing_place(side, page->drawing, transform_new(1, (Point){right_hand ? book->trim.width : 0, 0}));
}

/* The back of a sheet is the right way up only if the printer turns the sheet about the line of the fold. */
static bool back_comes_out_inverted(const Book *book, Size side) {
    Flip along_fold = side.width >= side.height ? FLIP_SHORT_EDGE : FLIP_LONG_EDGE;
    return book->spec.flip != (int)along_fold;
}

Page *booklet_side(const Book *book, guint index, Report *report) {
    Size size = {2 * book->trim.width, book->trim.height};
    Drawing *side = drawing_new(size);
    place_page(side, book, index, report);
    place_page(side, book, 2 * booklet_sides(book) - 1 - index, report);
    bool is_back = index % 2 == 1;
    if (is_back && back_comes_out_inverted(book, size)) {
        Transform half_turn = {.axis = {-1, 0}, .shift = {size.width, size.height}};
        drawing_transform(side, half_turn);
    }
    return page_new(side);
}
