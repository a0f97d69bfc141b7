#include "book/pages.h"

#include "book/compose.h"
#include "book/pieces.h"
#include "book/preflight.h"

static void add_bookmarks(const Book *book, const PagePlan *plan, int number, Page *page) {
    for (guint i = 0; i < book->chapters->len; i++)
        if (book_chapter(book, i)->page == number)
            page_add_bookmark(page, book_chapter(book, i)->name, false);
    if (plan->kind != PAGE_PUZZLES)
        return;
    for (guint i = 0; i < plan->count; i++) {
        g_autofree char *heading = puzzle_heading(book, &book->puzzles[plan->first + i]);
        page_add_bookmark(page, heading, true);
    }
}

Page *book_page(const Book *book, Volume volume, guint index, Report *report) {
    const PagePlan *plan = book_page_plan(book, volume, index);
    int number = (int)index + 1;
    g_auto(Report) findings = {0};
    Page *page = compose_page(book, plan, number, &findings);
    if (volume == VOLUME_BOOK && book->design.printer->navigation)
        add_bookmarks(book, plan, number, page);
    bool left_hand = number % 2 == 0;
    preflight_page(book, page, left_hand, &findings);
    if (!book->spec.is_loose_sheet)
        report_set_page(&findings, volume == VOLUME_BOOK ? "page" : "answer page", number);
    report_merge(report, &findings);
    return page;
}
