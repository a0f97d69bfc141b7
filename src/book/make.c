#include "book/make.h"

#include "base/cancel.h"
#include "book/paginate.h"
#include "book/preflight.h"

#define OVERHANG 7.0 /* points, for the tails and accents that reach out of a line of type */

/* The user's margin if there is one, or else the template's, widened to what the printer needs. */
static double margin_of(double given, double designed, double least) {
    return given > 0 ? given : fmax(designed, least + OVERHANG);
}

static Margins margins_of(const Book *book, guint pages) {
    const BookSpec *spec = &book->spec;
    Margins designed = book->design.template->margins;
    Margins least = least_margins(book, pages);
    double zoom = fmax(book->zoom, book->design.template->least_zoom);
    double gutter = spec->gutter;
    if (!book_has_spreads(book)) { /* there is no spine, so both sides are alike */
        designed.inner = (designed.inner + designed.outer) / 2;
        designed.outer = designed.inner;
        if (gutter == 0)
            gutter = spec->margin;
    }
    return (Margins){.top = margin_of(spec->margin, designed.top * zoom, least.top),
                     .bottom = margin_of(spec->margin, designed.bottom * zoom, least.bottom),
                     .inner = margin_of(gutter, designed.inner * zoom, least.inner),
                     .outer = margin_of(spec->margin, designed.outer * zoom, least.outer)};
}

/* A longer book needs a wider gutter, and a wider gutter can push answers onto more pages. */
static void settle_pages(Book *book) {
    Margins needed = margins_of(book, 0);
    do {
        book->margins = needed;
        paginate(book);
        needed = margins_of(book, book_length(book));
    } while (needed.inner > book->margins.inner && !cancelled());
}

static void warn_of_fewer_answers(const Book *book, Report *report) {
    const BookSpec *spec = &book->spec;
    if (spec->answers == ANSWERS_NEXT_PAGE && spec->per_page > 1 && spec->per_page < spec->answers_per_page)
        report_warning(report, "answers-per-page",
                       "a page has at most %d answers, since it has only those of the page before",
                       spec->per_page);
    Volume volume = spec->answers == ANSWERS_SEPARATE ? VOLUME_ANSWERS : VOLUME_BOOK;
    guint thinned = 0;
    int first_maze = 0;
    for (guint i = 0; i < book->page_plans[volume]->len; i++) {
        const PagePlan *plan = book_page_plan(book, volume, i);
        if (plan->is_thinned && thinned++ == 0)
            first_maze = book->puzzles[plan->first].number;
    }
    if (thinned)
        diagnostic_hint(report_warning(report, "answers-per-page",
                                       "%u page%s fewer than %d answers, from maze %d on, since corridors "
                                       "would be under 1 mm or labels under 7 pt",
                                       thinned, thinned == 1 ? " has" : "s have", spec->answers_per_page,
                                       first_maze),
                        "lower answers-per-page, or use a larger page or smaller mazes");
}

Book *book_new(const BookSpec *spec, const Design *design, const Puzzle *puzzles, guint count,
               Report *report) {
    g_autoptr(Book) book = g_new(Book, 1);
    Size trim = book_trim(spec);
    *book = (Book){.spec = *spec,
                   .design = *design,
                   .puzzles = puzzles,
                   .places = g_new0(PuzzlePlace, count),
                   .puzzle_count = count,
                   .trim = trim,
                   .zoom = page_zoom(trim),
                   .chapters = g_array_new(FALSE, FALSE, sizeof(Chapter))};
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++)
        book->page_plans[volume] = g_array_new(FALSE, FALSE, sizeof(PagePlan));
    settle_pages(book);
    if (cancelled())
        return NULL;
    if (!spec->is_loose_sheet)
        preflight_length(book, report);
    if (spec->has_answers_per_page)
        warn_of_fewer_answers(book, report);
    guint longest = MAX(book->page_plans[VOLUME_BOOK]->len, book->page_plans[VOLUME_ANSWERS]->len);
    return book_check_length(longest, report) ? g_steal_pointer(&book) : NULL;
}
