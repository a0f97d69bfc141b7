#include "book/shows.h"

#include "book/contents.h"
#include "book/describe.h"
#include "book/examples.h"
#include "book/ornaments.h"
#include "book/page_maze.h"
#include "book/page_picture.h"
#include "book/pieces.h"

static const struct {
    void (*draw)(const Composer *composer, const Element *element, Box box);
    Size (*fit)(const Composer *composer, Size room); /* NULL if it is taken to fill its room */
} SHOWS[SHOW_KINDS] = {
    [SHOW_MAZE] = {show_maze, fit_maze}, [SHOW_PIECES] = {show_pieces},     [SHOW_PATTERN] = {show_pattern},
    [SHOW_EXAMPLE] = {show_example},     [SHOW_CONTENTS] = {show_contents}, [SHOW_PICTURE] = {show_picture},
    [SHOW_SAMPLES] = {show_samples},     [SHOW_CAST] = {show_cast},
};

static Size fit(const LayoutContext *context, const Element *element, Size room) {
    if (element->kind != ELEMENT_SHOW || !SHOWS[element->show].fit)
        return room;
    return SHOWS[element->show].fit((const Composer *)context, room);
}

static void show(const LayoutContext *context, const Element *element, Box box) {
    SHOWS[element->show].draw((const Composer *)context, element, box);
}

void composer_begin(Composer *composer, const Book *book, const PagePlan *plan, Page *page, Report *report) {
    const Design *design = &book->design;
    *composer = (Composer){.context = {.page = page,
                                       .typesetter = design->typesetter,
                                       .words = design->words,
                                       .zoom = book->zoom,
                                       .least_line = design->printer->least_line,
                                       .least_type = design->printer->least_type,
                                       .fit = fit,
                                       .show = show},
                           .book = book,
                           .plan = plan,
                           .report = report};
    describe_book(&book->spec, design->words, book->puzzle_count, &composer->context.values);
    composer->context.values.text[VALUE_LIBRARY] = design->library;
}
