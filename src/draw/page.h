/* A Drawing as a page of a document. */
#pragma once

#include "draw/drawing.h"

typedef struct {
    Box area;
    int page; /* from 1 */
} Link;

typedef struct {
    char *name;
    bool is_nested; /* under the last one that was not */
} Bookmark;

typedef struct {
    Drawing *drawing; /* its size is the sheet's, bleed included */
    Box trim;
    GArray *links, *bookmarks;
} Page;

Page *page_new(Drawing *drawing);
void page_add_bookmark(Page *page, const char *name, bool is_nested);
void page_free(Page *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Page, page_free)
