#include "draw/page.h"

static void bookmark_clear(void *bookmark) {
    g_free(((Bookmark *)bookmark)->name);
}

Page *page_new(Drawing *drawing) {
    Page *page = g_new(Page, 1);
    *page = (Page){drawing, box_of_size(drawing->size), g_array_new(FALSE, FALSE, sizeof(Link)),
                   g_array_new(FALSE, FALSE, sizeof(Bookmark))};
    g_array_set_clear_func(page->bookmarks, bookmark_clear);
    return page;
}

void page_add_bookmark(Page *page, const char *name, bool is_nested) {
    g_array_append_val(page->bookmarks, ((Bookmark){g_strdup(name), is_nested}));
}

void page_free(Page *page) {
    if (!page)
        return;
    drawing_free(page->drawing);
    g_array_unref(page->links);
    g_array_unref(page->bookmarks);
    g_free(page);
}
