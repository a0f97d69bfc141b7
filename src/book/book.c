#include "book/book.h"

#include "book/compose.h"
#include "book/paginate.h"

#define LETTER_AREA (8.5 * INCH * 11 * INCH)

double page_zoom(Size page) {
    return sqrt(page.width * page.height / LETTER_AREA);
}

Size book_trim(const BookSpec *spec) {
    Size page = spec->page;
    bool turn = spec->orientation == ORIENTATION_PORTRAIT
                    ? page.width > page.height
                    : spec->orientation == ORIENTATION_LANDSCAPE && page.width < page.height;
    return turn ? (Size){page.height, page.width} : page;
}

static Margins margins_of(const Book *book) {
    const Template *template = book->design.template;
    double zoom = fmax(book->zoom, template->least_zoom);
    return (Margins){template->margins.top * zoom, template->margins.bottom * zoom,
                     template->margins.inner * zoom, template->margins.outer * zoom};
}

void book_check_cells(const BookSpec *spec, double cells, Report *report) {
    if (sqrt(spec->page.width * spec->page.height / spec->per_page / cells) < LEAST_CORRIDOR)
        diagnostic_hint(
            report_blame(report, "size",
                         "the cells are too small to print: corridors would be under 0.5 mm clear"),
            NARROW_CORRIDOR_CURE);
}

bool book_check_length(guint pages, Report *report) {
    if (pages > MOST_PAGES)
        diagnostic_hint(report_blame(report, "count", "the book is over the limit of 30,000 pages in a PDF"),
                        "lower count, raise per-page, or leave pdf out of outputs");
    return pages <= MOST_PAGES;
}

Book *book_new(const BookSpec *spec, const Design *design, Puzzle *puzzles, guint count, Report *report) {
    g_autoptr(Book) book = g_new(Book, 1);
    *book = (Book){*spec, *design, puzzles, count, book_trim(spec)};
    book->zoom = page_zoom(book->trim);
    book->margins = margins_of(book);
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++)
        book->leaves[volume] = g_array_new(FALSE, FALSE, sizeof(Leaf));
    paginate(book);
    guint longest = MAX(book->leaves[VOLUME_BOOK]->len, book->leaves[VOLUME_ANSWERS]->len);
    return book_check_length(longest, report) ? g_steal_pointer(&book) : NULL;
}

void book_free(Book *book) {
    for (Volume volume = 0; book && volume < VOLUME_COUNT; volume++)
        g_array_unref(book->leaves[volume]);
    g_free(book);
}
