/* The state of drawing one page of a book. */
#pragma once

#include "book/book.h"
#include "book/layout_context.h"

typedef struct {
    LayoutContext context; /* first, so that layout's callbacks can find the rest */
    const Book *book;
    const PagePlan *plan;
    int page_number;      /* 0 on the cover */
    const Puzzle *puzzle; /* the one being drawn, or NULL */
    Size *maze_room;      /* if not NULL, the page is only being measured, and the maze's room is put here */
    bool has_instruction; /* the page has one for all its pieces */
    double label_enlargement; /* as in a Look */
    double horizon;           /* of a landscape that fills the cover; otherwise 0 */
    Report *report;
} Composer;

static inline Drawing *composer_drawing(const Composer *composer) {
    return composer->context.page->drawing;
}

/* Lays out one of the template's parts, and reports it if it does not fit. */
void composer_draw_part(Composer *composer, Part part, Box box);
