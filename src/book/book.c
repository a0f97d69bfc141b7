#include "book/book.h"

#define LETTER_AREA (8.5 * INCH * 11 * INCH)

bool matter_has(const GArray *pages, MatterKind kind) {
    for (guint i = 0; pages && i < pages->len; i++)
        if (g_array_index(pages, Matter, i).kind == (int)kind)
            return true;
    return false;
}

double page_zoom(Size page) {
    return sqrt(page.width * page.height / LETTER_AREA);
}

bool pieces_are_small(Size page, int per_page) {
    return page.width * page.height / per_page < LETTER_AREA / 5;
}

BookSpec book_spec_loose(const BookSpec *spec) {
    BookSpec loose = *spec;
    loose.front_matter = NULL;
    loose.back_matter = NULL;
    loose.dividers = false;
    loose.booklet = false;
    loose.answers = ANSWERS_NONE;
    loose.is_loose_sheet = true;
    return loose;
}

static Size turned_to(Size page, Orientation orientation) {
    double longer = fmax(page.width, page.height);
    double shorter = fmin(page.width, page.height);
    if (orientation == ORIENTATION_PORTRAIT)
        return (Size){shorter, longer};
    if (orientation == ORIENTATION_LANDSCAPE)
        return (Size){longer, shorter};
    return page;
}

Size book_trim(const BookSpec *spec) {
    Size page = spec->page;
    /* A booklet's size that is too large to go twice on office paper means the paper, which is folded in
     * half. */
    Size paper = turned_to(page, ORIENTATION_LANDSCAPE);
    if (spec->booklet && paper.width > 10 * INCH)
        page = (Size){paper.width / 2, paper.height};
    return turned_to(page, spec->orientation);
}

double reader_least_type(const Book *book, const Puzzle *puzzle) {
    double least = book->design.template->least_type;
    return puzzle && puzzle->large_print ? fmax(least, LARGE_PRINT_LEAST_TYPE) : least;
}

double reader_least_label(const Book *book, const Puzzle *puzzle) {
    return fmax(LEAST_LABEL_TYPE, reader_least_type(book, puzzle));
}

void book_check_cells(const BookSpec *spec, double cells, Report *report) {
    double largest_cell = sqrt(spec->page.width * spec->page.height / spec->per_page / cells);
    if (largest_cell < LEAST_CORRIDOR)
        diagnostic_hint(
            report_blame(report, "size",
                         "the cells are too small to print: corridors would be under 0.5 mm clear"),
            "use a smaller size or difficulty, a larger page or a lower per-page; SVG and PNG take any size");
}

guint book_least_length(const BookSpec *spec, guint puzzles) {
    guint puzzle_pages = (puzzles - 1) / (guint)spec->per_page + 1;
    guint answer_pages = (puzzles - 1) / (guint)spec->answers_per_page + 1;
    if (spec->single_sided)
        puzzle_pages *= 2;
    switch (spec->answers) {
    case ANSWERS_END:
        return puzzle_pages + answer_pages;
    case ANSWERS_NEXT_PAGE:
        return 2 * puzzle_pages;
    case ANSWERS_SEPARATE:
        return MAX(puzzle_pages, answer_pages);
    default:
        return puzzle_pages;
    }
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
        g_array_unref(book->page_plans[volume]);
    g_array_unref(book->chapters);
    g_free(book->places);
    g_free(book);
}
