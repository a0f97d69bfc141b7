#include "book/compose.h"

#include "book/composer.h"
#include "book/describe.h"

static Size fit(const Scene *scene, const Element *element, Size room) {
    const Composer *composer = (const Composer *)scene;
    return element->show == SHOW_MAZE && !composer->room ? fit_maze(composer, room) : room;
}

static void show(const Scene *scene, const Element *element, Box box) {
    const Composer *composer = (const Composer *)scene;
    const Matter *matter = composer->leaf->matter;
    if (element->show == SHOW_MAZE)
        show_maze(composer, box);
    else if (element->show == SHOW_PIECES)
        show_pieces(composer, box);
    else if (element->show == SHOW_CONTENTS)
        show_contents(composer, box);
    else if (element->show == SHOW_EXAMPLE)
        show_example(composer, box);
    else if (element->show == SHOW_SAMPLES)
        show_samples(composer, element, box);
    else if (element->show == SHOW_PATTERN)
        show_pattern(composer, element, box);
    else if (matter && matter->picture)
        drawing_place(scene->page->drawing, matter->picture,
                      transform_fit(box_of_size(matter->picture->size), box));
}

void composer_begin(Composer *composer, const Book *book, const Leaf *leaf, Page *page, Report *report) {
    const Design *design = &book->design;
    Scene scene = {page,
                   design->typesetter,
                   design->words,
                   .zoom = book->zoom,
                   .least_line = design->printer->least_line,
                   .least_type = design->printer->least_type,
                   .fit = fit,
                   .show = show};
    *composer = (Composer){scene, book, leaf, .report = report};
    describe_book(&book->spec, design->words, book->puzzle_count, &composer->scene.values);
}

void composer_set_part(Composer *composer, Part part, Box box) {
    if (layout_part(&composer->scene, composer->book->design.template->parts[part], box) || composer->room)
        return;
    diagnostic_hint(report_blame(composer->report, NULL,
                                 "the text of %s does not fit, even in its smallest type",
                                 part_choices((int)part)),
                    "shorten it, use a larger page, or put fewer on a page");
}

static void describe_leaf(Composer *composer, int number) {
    const Book *book = composer->book;
    const Leaf *leaf = composer->leaf;
    Values *values = &composer->scene.values;
    values_set_number(values, VALUE_PAGE, book->spec.is_loose_sheet ? 0 : number);
    if (leaf->kind == LEAF_MATTER) {
        values->text[VALUE_HEADING] = leaf->matter->heading;
        values->text[VALUE_TEXT] = leaf->matter->text;
        values_set_number(values, VALUE_PICTURE, leaf->matter->picture != NULL);
    } else if (leaf->kind == LEAF_ANSWER_DIVIDER) {
        values->text[VALUE_SECTION] = words_label(book->design.words, "answers");
    } else if (leaf->count) {
        const Puzzle *first = &book->puzzles[leaf->first];
        values->text[VALUE_SECTION] = first->section;
        values_set_number(values, VALUE_SECTION_NUMBER, book->places[leaf->first].section_number);
        values_set_number(values, VALUE_FIRST, first->number);
        values_set_number(values, VALUE_LAST, leaf->count > 1 ? first[leaf->count - 1].number : 0);
    }
}

static Page *sheet_for(const Book *book, bool left_hand) {
    const Printer *printer = book->design.printer;
    double bleed = book->spec.bleed ? printer->bleed : 0, at_spine = printer->bleed_at_spine ? bleed : 0,
           left = left_hand ? bleed : at_spine;
    Page *page =
        page_new(drawing_new((Size){book->trim.width + bleed + at_spine, book->trim.height + 2 * bleed}));
    page->trim = (Box){left, bleed, left + book->trim.width, bleed + book->trim.height};
    return page;
}

static Part part_for(const Leaf *leaf) {
    static const Part PARTS[] = {[LEAF_DIVIDER] = PART_DIVIDER,
                                 [LEAF_PUZZLES] = PART_SHARED_PAGE,
                                 [LEAF_ANSWER_DIVIDER] = PART_DIVIDER,
                                 [LEAF_ANSWERS] = PART_ANSWER_PAGE};
    static const Part MATTER[] = {
        [MATTER_TITLE] = PART_TITLE_PAGE,
        [MATTER_COPYRIGHT] = PART_COPYRIGHT_PAGE,
        [MATTER_BELONGS_TO] = PART_BELONGS_TO_PAGE,
        [MATTER_HOW_TO_PLAY] = PART_HOW_TO_PLAY_PAGE,
        [MATTER_CONTENTS] = PART_CONTENTS_PAGE,
        [MATTER_CLOSING] = PART_CLOSING_PAGE,
        [MATTER_CERTIFICATE] = PART_CERTIFICATE_PAGE,
        [MATTER_OWN] = PART_OWN_PAGE,
    };
    return leaf->kind == LEAF_MATTER ? MATTER[leaf->matter->kind] : PARTS[leaf->kind];
}

Page *compose_page(const Book *book, const Leaf *leaf, int number, Size *room, Report *report) {
    bool left_hand = book_has_spreads(book) && number % 2 == 0;
    Page *page = sheet_for(book, left_hand);
    Composer composer;
    composer_begin(&composer, book, leaf, page, report);
    composer.room = room;
    composer.scene.left_hand = left_hand;
    describe_leaf(&composer, number);
    Box box = box_within_margins(page->trim, book->margins, left_hand);
    if (leaf->matter && leaf->matter->fills_page && (book->spec.bleed || !book->design.printer->is_vendor))
        fill_with_picture(page->drawing, leaf->matter->picture, box_of_size(page->drawing->size));
    else if (leaf->kind == LEAF_PUZZLES && leaf->columns * leaf->rows == 1)
        set_puzzle(&composer, &book->puzzles[leaf->first], PART_PUZZLE_PAGE, box, book->zoom);
    else if (leaf->kind != LEAF_BLANK)
        composer_set_part(&composer, part_for(leaf), box);
    return page;
}

Size compose_room(const Book *book, const Leaf *leaf) {
    Size room = {1, 1};
    Leaf first_only = *leaf;
    first_only.count = 1;
    page_free(compose_page(book, &first_only, 1, &room, NULL));
    return room;
}
