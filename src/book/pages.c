#include "book/pages.h"

#include "book/compose.h"
#include "book/preflight.h"

static void add_bookmarks(const Book *book, const Leaf *leaf, int number, Page *page) {
    for (guint i = 0; i < book->chapters->len; i++)
        if (g_array_index(book->chapters, Chapter, i).page == number)
            page_add_bookmark(page, g_array_index(book->chapters, Chapter, i).name, false);
    for (guint i = 0; leaf->kind == LEAF_PUZZLES && i < leaf->count; i++) {
        g_autofree char *heading = compose_heading(book, &book->puzzles[leaf->first + i]);
        page_add_bookmark(page, heading, true);
    }
}

Page *book_page(const Book *book, Volume volume, guint index, Report *report) {
    g_auto(Report) findings = {0};
    const Leaf *leaf = book_leaf(book, volume, index);
    Page *page = compose_page(book, leaf, (int)index + 1, NULL, &findings);
    if (volume == VOLUME_BOOK && book->design.printer->navigation)
        add_bookmarks(book, leaf, (int)index + 1, page);
    preflight_page(book, page, index % 2, &findings);
    if (!book->spec.is_loose_sheet)
        report_set_page(&findings, volume == VOLUME_BOOK ? "page" : "answer page", (int)index + 1);
    report_merge(report, &findings);
    return page;
}
