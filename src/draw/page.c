#include "draw/page.h"

Page *page_new(Drawing *drawing) {
    Page *page = g_new(Page, 1);
    *page = (Page){drawing, box_of_size(drawing->size), g_array_new(FALSE, FALSE, sizeof(Link)), NULL, false};
    return page;
}

void page_free(Page *page) {
    if (!page)
        return;
    drawing_free(page->drawing);
    g_array_unref(page->links);
    g_free(page->bookmark);
    g_free(page);
}
