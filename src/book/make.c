#include "book/make.h"

#include "book/paginate.h"
#include "book/preflight.h"

#define OVERHANG 7.0 /* points, for the tails and accents that reach out of a line of type */

static double margin_of(double given, double designed, double least) {
    return given > 0 ? given : fmax(designed, least + OVERHANG);
}

static Margins margins_of(const Book *book, guint pages) {
    Margins designed = book->design.template->margins, least = least_margins(book, pages);
    double zoom = fmax(book->zoom, book->design.template->least_zoom), given = book->spec.margin;
    if (!book_has_spreads(book))
        designed.inner = designed.outer = (designed.inner + designed.outer) / 2;
    return (Margins){margin_of(given, designed.top * zoom, least.top),
                     margin_of(given, designed.bottom * zoom, least.bottom),
                     margin_of(book->spec.gutter > 0 || book_has_spreads(book) ? book->spec.gutter : given,
                               designed.inner * zoom, least.inner),
                     margin_of(given, designed.outer * zoom, least.outer)};
}

/* A longer book needs a wider gutter, and a wider gutter can push answers onto more pages. */
static void settle_pages(Book *book) {
    for (guint assumed = 0;; assumed = book_length(book)) {
        book->margins = margins_of(book, assumed);
        paginate(book);
        if (margins_of(book, book_length(book)).inner <= book->margins.inner)
            return;
    }
}

Book *book_new(const BookSpec *spec, const Design *design, const Puzzle *puzzles, guint count,
               Report *report) {
    g_autoptr(Book) book = g_new(Book, 1);
    *book = (Book){*spec, *design, puzzles, g_new0(PuzzlePlace, count), count, book_trim(spec)};
    book->zoom = page_zoom(book->trim);
    book->chapters = g_array_new(FALSE, FALSE, sizeof(Chapter));
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++)
        book->leaves[volume] = g_array_new(FALSE, FALSE, sizeof(Leaf));
    settle_pages(book);
    if (!spec->is_loose_sheet)
        preflight_length(book, report);
    guint longest = MAX(book->leaves[VOLUME_BOOK]->len, book->leaves[VOLUME_ANSWERS]->len);
    return book_check_length(longest, report) ? g_steal_pointer(&book) : NULL;
}
