#include "book/pieces.h"

#include "book/describe.h"
#include "book/page_maze.h"
#include "book/slots.h"
#include "book/story.h"
#include "puzzle/instruction.h"
#include "scene/scene.h"

/* Whole steps of shrinking, so that type which has to shrink stops no lower than a classmate's. */
#define LARGE_PRINT_ZOOM (1 / (SHRINK_STEP * SHRINK_STEP * SHRINK_STEP * SHRINK_STEP))
#define MOST_LABEL_ENLARGEMENT 0.1 /* which the margins of a cell can take */

static const PuzzlePlace *place_of(const Book *book, const Puzzle *puzzle) {
    return &book->places[puzzle - book->puzzles];
}

static void describe_in_book(const Book *book, const Puzzle *puzzle, const Id *id, Values *values) {
    const PuzzlePlace *place = place_of(book, puzzle);
    describe_puzzle(book->design.words, puzzle, id, values);
    values_set_number(values, VALUE_PUZZLE_PAGE, place->page);
    values_set_number(values, VALUE_ANSWER_PAGE,
                      book->spec.answers == ANSWERS_SEPARATE ? 0 : place->answer_page);
}

static char *fill_heading(const Words *words, const Puzzle *puzzle, const Values *values) {
    const char *usual = puzzle->name ? "{pupil-maze}" : "{numbered-maze}";
    char *heading = words_fill(words, puzzle->heading ? puzzle->heading : usual, values);
    return heading ? heading : g_strdup(words_label(words, "maze"));
}

char *puzzle_heading(const Book *book, const Puzzle *puzzle) {
    Values values = {0};
    Id id = id_of(&puzzle->maze->recipe);
    describe_book(&book->spec, book->design.words, book->puzzle_count, &values);
    describe_in_book(book, puzzle, &id, &values);
    return fill_heading(book->design.words, puzzle, &values);
}

/* A worksheet's topic is the user's heading, or else the book's title, or else the kind of puzzle. */
static void describe_topic(const Book *book, const Puzzle *puzzle, const char *heading, Values *values) {
    const PuzzleKind *row = puzzle->maze->recipe.kind;
    const char *kind = words_label(book->design.words, recipe_title(&puzzle->maze->recipe));
    values->text[VALUE_LESSON] = row->instruct || puzzle->instruction ? kind : NULL;
    if (puzzle->heading)
        values->text[VALUE_TOPIC] = heading;
    else
        values->text[VALUE_TOPIC] = book->spec.title ? book->spec.title : kind;
}

/* An answer must say whose it is, which the user's own heading may not. Gives its heading. */
static char *describe_owners(const Words *words, const Puzzle *puzzle, Values *values) {
    if (puzzle->owners) {
        values->text[VALUE_NAME] = puzzle->owners;
        values->text[VALUE_PUPILS] = puzzle->owners_list;
    }
    return words_fill(words, "{pupil-maze}", values);
}

/* Links cannot lead from one PDF to another. */
static void set_links(const Book *book, const Puzzle *puzzle, LayoutContext *context) {
    if (book->spec.answers == ANSWERS_SEPARATE)
        return;
    context->link_pages[LINK_TO_ANSWER] = place_of(book, puzzle)->answer_page;
    context->link_pages[LINK_TO_PUZZLE] = place_of(book, puzzle)->page;
}

static double label_size_in(Composer piece, const Puzzle *puzzle, Part part, Box box) {
    Size room = {1, 1};
    piece.maze_room = &room;
    piece.context.page = page_new(drawing_new(box_size(box)));
    composer_draw_part(&piece, part, box);
    page_free(piece.context.page);
    Look look = look_in_book(piece.book, puzzle, false);
    Metrics metrics = figure_fit(puzzle->maze, &look, room);
    return figure_label_size(puzzle->maze, &look, &metrics);
}

/* Larger words leave the maze less room, which must not make its labels smaller than a classmate's. */
static void enlarge_type(Composer *piece, Part part, Box box) {
    const Composer usual = *piece;
    piece->context.zoom *= LARGE_PRINT_ZOOM;
    piece->context.least_wording = LARGE_PRINT_LEAST_TYPE;
    if (piece->maze_room || !figure_has_labels(&piece->puzzle->maze->recipe))
        return;
    Puzzle classmates = *piece->puzzle;
    classmates.large_print = false;
    double wanted = label_size_in(usual, &classmates, part, box);
    double shortfall = wanted / label_size_in(*piece, piece->puzzle, part, box) - 1;
    while (shortfall > MOST_LABEL_ENLARGEMENT &&
           piece->context.zoom * SHRINK_STEP > usual.context.zoom * 0.99) {
        piece->context.zoom *= SHRINK_STEP;
        shortfall = wanted / label_size_in(*piece, piece->puzzle, part, box) - 1;
    }
    piece->label_enlargement = fmax(0, shortfall);
}

char *common_instruction(const Composer *page) {
    const Book *book = page->book;
    bool is_cut_apart = book->design.template->cut_lines;
    if (is_cut_apart && !pieces_are_small(book->trim, page_slot_count(page->plan)))
        return NULL;
    g_autofree char *common = NULL;
    for (guint i = page->plan->first; i < page->plan->first + page->plan->count; i++) {
        const Puzzle *puzzle = &book->puzzles[i];
        if (!is_cut_apart && !puzzle->maze->recipe.kind->instruct && !puzzle->instruction)
            return NULL;
        Values values = page->context.values;
        Id id = id_of(&puzzle->maze->recipe);
        describe_in_book(book, puzzle, &id, &values);
        g_autofree char *own = instruction_of(book->design.words, puzzle->maze, puzzle->instruction, &values);
        if (!own || (common && strcmp(own, common) != 0))
            return NULL;
        if (!common)
            common = g_steal_pointer(&own);
    }
    return g_steal_pointer(&common);
}

void draw_piece(const Composer *page, const Puzzle *puzzle, Part part, Box box, double zoom) {
    const Book *book = page->book;
    Composer piece = *page;
    LayoutContext *context = &piece.context;
    Values *values = &context->values;
    piece.puzzle = puzzle;
    context->zoom = zoom;
    context->stars = level_stars(level_shown(puzzle));
    set_links(book, puzzle, context);

    Id id = id_of(&puzzle->maze->recipe);
    describe_in_book(book, puzzle, &id, values);
    g_autofree char *story = story_of(context->words, puzzle, values);
    values->text[VALUE_STORY] = story;
    g_autofree char *heading = fill_heading(context->words, puzzle, values);
    const char *themed =
        puzzle->scene && !puzzle->instruction ? scene_rule(puzzle->scene, puzzle->maze) : NULL;
    g_autofree char *instruction =
        themed ? g_strdup(themed) : instruction_of(context->words, puzzle->maze, puzzle->instruction, values);
    g_autofree char *pupils_heading =
        part == PART_ANSWER && puzzle->name ? describe_owners(context->words, puzzle, values) : NULL;
    values->text[VALUE_HEADING] = pupils_heading ? pupils_heading : heading;
    values->text[VALUE_INSTRUCTION] = page->has_instruction ? NULL : instruction;
    describe_topic(book, puzzle, heading, values);
    if (puzzle->large_print && part != PART_ANSWER)
        enlarge_type(&piece, part, box);
    composer_draw_part(&piece, part, box);
}

static void draw_cut_lines(const Composer *composer, Box box, const Slots *slots) {
    Drawing *drawing = composer_drawing(composer);
    Paint paint = {.stroke = BLACK, .width = 0.75, .dash = 7};
    for (int column = 1; column < composer->plan->columns; column++) {
        double x = slot_box(slots, column).left - slots->gap / 2;
        drawing_add_line(drawing, (Point){x, box.top + 1}, (Point){x, box.bottom - 1}, paint);
    }
    for (int row = 1; row < composer->plan->rows; row++) {
        double y = slot_box(slots, row * slots->columns).top - slots->gap / 2;
        drawing_add_line(drawing, (Point){box.left + 1, y}, (Point){box.right - 1, y}, paint);
    }
}

void show_pieces(const Composer *composer, const Element *element G_GNUC_UNUSED, Box box) {
    const Book *book = composer->book;
    const Template *template = book->design.template;
    const PagePlan *plan = composer->plan;
    Slots slots = slots_in(box, plan->columns, plan->rows, template->gap * book->zoom);
    if (template->cut_lines && plan->kind == PAGE_PUZZLES)
        draw_cut_lines(composer, box, &slots);
    /* Type shrinks far more slowly than the pieces do, so that it stays easy to read. */
    double zoom = book->zoom / pow(page_slot_count(plan), 0.2);
    Part part = plan->kind == PAGE_ANSWERS ? PART_ANSWER : PART_PUZZLE;
    int slot = 0;
    for (guint i = plan->first; i < plan->first + plan->count; i++) {
        if (!page_shows(plan, &book->puzzles[i]))
            continue;
        draw_piece(composer, &book->puzzles[i], part, slot_box(&slots, slot), zoom);
        slot++;
    }
}
