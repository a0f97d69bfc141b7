#include "book/book.h"

#define LETTER_AREA (8.5 * INCH * 11 * INCH)

double page_zoom(Size page) {
    return sqrt(page.width * page.height / LETTER_AREA);
}

BookSpec book_spec_loose(const BookSpec *spec) {
    BookSpec loose = *spec;
    loose.front_matter = loose.back_matter = NULL;
    loose.dividers = loose.booklet = false;
    loose.answers = ANSWERS_NONE;
    loose.is_loose_sheet = true;
    return loose;
}

Size book_trim(const BookSpec *spec) {
    Size page = spec->page;
    /* A page too large to go twice on an office printer's sheet is taken for the sheet. */
    if (spec->booklet && fmax(page.width, page.height) > 10 * INCH)
        page = (Size){fmax(page.width, page.height) / 2, fmin(page.width, page.height)};
    bool turn = spec->orientation == ORIENTATION_PORTRAIT
                    ? page.width > page.height
                    : spec->orientation == ORIENTATION_LANDSCAPE && page.width < page.height;
    return turn ? (Size){page.height, page.width} : page;
}

void book_check_cells(const BookSpec *spec, double cells, Report *report) {
    if (sqrt(spec->page.width * spec->page.height / spec->per_page / cells) < LEAST_CORRIDOR)
        diagnostic_hint(
            report_blame(report, "size",
                         "the cells are too small to print: corridors would be under 0.5 mm clear"),
            NARROW_CORRIDOR_CURE);
}

guint book_least_length(const BookSpec *spec, guint puzzles) {
    guint pages = (puzzles - 1) / (guint)spec->per_page + 1,
          key = (puzzles - 1) / (guint)spec->answers_per_page + 1;
    pages *= spec->single_sided ? 2 : 1;
    return spec->answers == ANSWERS_END        ? pages + key
           : spec->answers == ANSWERS_SEPARATE ? MAX(pages, key)
           : spec->answers == ANSWERS_NONE     ? pages
                                               : 2 * pages;
}

bool book_check_length(guint pages, Report *report) {
    if (pages > MOST_PAGES)
        diagnostic_hint(report_blame(report, "count", "the book is over the limit of 30,000 pages in a PDF"),
                        "lower count, raise per-page, or leave pdf out of outputs");
    return pages <= MOST_PAGES;
}

void book_free(Book *book) {
    if (!book)
        return;
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++)
        g_array_unref(book->leaves[volume]);
    g_array_unref(book->chapters);
    g_free(book->places);
    g_free(book);
}
