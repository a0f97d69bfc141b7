#include "book/book.h"

#include "book/compose.h"
#include "book/paginate.h"
#include "book/preflight.h"

#define LETTER_AREA (8.5 * INCH * 11 * INCH)
#define OVERHANG 7.0 /* points, for the tails and accents that reach out of a line of type */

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

Book *book_new(const BookSpec *spec, const Design *design, Puzzle *puzzles, guint count, Report *report) {
    g_autoptr(Book) book = g_new(Book, 1);
    *book = (Book){*spec, *design, puzzles, count, book_trim(spec)};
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

void book_free(Book *book) {
    if (!book)
        return;
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++)
        g_array_unref(book->leaves[volume]);
    g_array_unref(book->chapters);
    g_free(book);
}
