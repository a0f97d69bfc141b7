#include "book/compose.h"

#include "book/describe.h"
#include "book/page_picture.h"
#include "book/pieces.h"
#include "book/preflight.h"
#include "book/shows.h"

#define CLEAR_OF_MARGINS 2.0

static const Part PAGE_PARTS[] = {
    [PAGE_DIVIDER] = PART_DIVIDER,

    [PAGE_ANSWER_DIVIDER] = PART_DIVIDER,
    [PAGE_ANSWERS] = PART_ANSWER_PAGE,
};

static const Part MATTER_PARTS[] = {
    [MATTER_TITLE] = PART_TITLE_PAGE,
    [MATTER_COPYRIGHT] = PART_COPYRIGHT_PAGE,
    [MATTER_BELONGS_TO] = PART_BELONGS_TO_PAGE,
    [MATTER_HOW_TO_PLAY] = PART_HOW_TO_PLAY_PAGE,
    [MATTER_CONTENTS] = PART_CONTENTS_PAGE,
    [MATTER_CLOSING] = PART_CLOSING_PAGE,
    [MATTER_CERTIFICATE] = PART_CERTIFICATE_PAGE,
    [MATTER_OWN] = PART_OWN_PAGE,
};

static void describe_page(const Book *book, const PagePlan *plan, int number, Values *values) {
    values_set_number(values, VALUE_PAGE, book->spec.is_loose_sheet ? 0 : number);
    if (plan->kind == PAGE_MATTER) {
        values->text[VALUE_HEADING] = plan->matter->heading;
        values->text[VALUE_TEXT] = plan->matter->text;
        values->text[VALUE_PICTURE] = plan->matter->picture ? "1" : NULL;
        values_set_number(values, VALUE_EXAMPLES, page_has_examples(plan) ? (int)plan->count : 0);
    } else if (plan->kind == PAGE_ANSWER_DIVIDER) {
        values->text[VALUE_SECTION] = words_label(book->design.words, "answers");
    } else if (plan->count > 0) {
        values->text[VALUE_SECTION] = book->puzzles[plan->first].section;
        values_set_number(values, VALUE_SECTION_NUMBER, book->places[plan->first].section_number);
        describe_range(&book->puzzles[plan->first], plan->count, values);
    }
}

/* An empty page, with the bleed round its trim. */
static Page *empty_page(const Book *book, bool left_hand) {
    const Printer *printer = book->design.printer;
    double bleed = book->spec.bleed ? printer->bleed : 0;
    double bleed_at_spine = printer->bleed_at_spine ? bleed : 0;
    double left = left_hand ? bleed : bleed_at_spine;
    Size sheet = {book->trim.width + bleed + bleed_at_spine, book->trim.height + 2 * bleed};
    Page *page = page_new(drawing_new(sheet));
    page->trim = (Box){left, bleed, left + book->trim.width, bleed + book->trim.height};
    return page;
}

/* A vendor does so only in a book with bleed. */
static bool prints_to_the_edge(const Book *book) {
    return book->spec.bleed || !book->design.printer->is_vendor;
}

static void draw_full_page_picture(const Book *book, const Drawing *picture, Drawing *sheet,
                                   Box within_margins) {
    if (prints_to_the_edge(book))
        fill_with_picture(sheet, picture, box_of_size(sheet->size));
    else
        drawing_place(sheet, picture, transform_fit(box_of_size(picture->size), within_margins));
}

/* It has the whole page, or where that cannot be printed, all that the vendor's margins leave. */
static void draw_page_background(const Composer *composer) {
    const Book *book = composer->book;
    Composer behind = *composer;
    LayoutContext *context = &behind.context;
    context->area = context->page->trim;
    if (!prints_to_the_edge(book)) {
        context->area =
            box_within_margins(context->area, least_margins(book, book_length(book)), context->left_hand);
        context->area = box_grow(context->area, -CLEAR_OF_MARGINS);
        context->bled = context->area;
    }
    composer_draw_part(&behind, PART_PAGE_BACKGROUND, context->area);
    drawing_send_back(composer_drawing(composer), 0, context->bled);
}

static bool has_background(const Book *book, const PagePlan *plan) {
    bool is_bare = plan->kind == PAGE_BLANK || (plan->matter && plan->matter->fills_page);
    return book->design.template->parts[PART_PAGE_BACKGROUND] && !is_bare;
}

/* An instruction is printed once for all the pieces, if the template has a place for it. */
static void draw_shared_page(Composer *composer, Box box) {
    const Element *part = composer->book->design.template->parts[PART_SHARED_PAGE];
    g_autofree char *instruction =
        element_prints(part, "{instruction}") ? common_instruction(composer) : NULL;
    composer->context.values.text[VALUE_INSTRUCTION] = instruction;
    composer->has_instruction = instruction != NULL;
    composer_draw_part(composer, PART_SHARED_PAGE, box);
}

static Page *compose(const Book *book, const PagePlan *plan, int number, Size *maze_room, Report *report) {
    bool left_hand = book_has_spreads(book) && number % 2 == 0;
    Page *page = empty_page(book, left_hand);
    Composer composer;
    composer_begin(&composer, book, plan, page, report);
    composer.maze_room = maze_room;
    composer.context.left_hand = left_hand;
    describe_page(book, plan, number, &composer.context.values);
    Box box = box_within_margins(page->trim, book->margins, left_hand);
    composer.page_number = number;
    composer.context.area = box;
    composer.context.bled = prints_to_the_edge(book) ? box_of_size(page->drawing->size) : box;
    if (has_background(book, plan) && !maze_room)
        draw_page_background(&composer);
    if (plan->matter && plan->matter->fills_page)
        draw_full_page_picture(book, plan->matter->picture, page->drawing, box);
    else if (plan->kind == PAGE_MATTER)
        composer_draw_part(&composer, MATTER_PARTS[plan->matter->kind], box);
    else if (plan->kind == PAGE_PUZZLES && page_slot_count(plan) == 1)
        draw_piece(&composer, &book->puzzles[plan->first], PART_PUZZLE_PAGE, box, book->zoom);
    else if (plan->kind == PAGE_PUZZLES)
        draw_shared_page(&composer, box);
    else if (plan->kind != PAGE_BLANK)
        composer_draw_part(&composer, PAGE_PARTS[plan->kind], box);
    return page;
}

Page *compose_page(const Book *book, const PagePlan *plan, int number, Report *report) {
    return compose(book, plan, number, NULL, report);
}

Size compose_maze_room(const Book *book, const PagePlan *plan) {
    Size room = {1, 1}; /* stays so if the words leave none */
    PagePlan first_only = *plan;
    first_only.count = 1;
    page_free(compose(book, &first_only, 1, &room, NULL));
    return room;
}
