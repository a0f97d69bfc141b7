#include "book/examples.h"

#include "book/ornaments.h"
#include "book/slots.h"
#include "kinds/table.h"
#include "puzzle/instruction.h"

#define LEAST_ZOOM_FOR_FOUR 0.85

enum { MOST_TO_A_PAGE = 4 };

/* Of each kind that has an example, the book's first puzzle. Blocks and pictures go by the plain maze's rule.
 */
static GPtrArray *first_of_each_kind(const Book *book) {
    GPtrArray *firsts = g_ptr_array_new();
    uint64_t seen = 0;
    for (const Puzzle *puzzle = book->puzzles; puzzle < book->puzzles + book->puzzle_count; puzzle++) {
        const PuzzleKind *kind = puzzle->maze->recipe.kind;
        if (kind_is_lesson(kind) || seen >> kind->puzzle & 1)
            continue;
        seen |= UINT64_C(1) << kind->puzzle;
        g_ptr_array_add(firsts, (void *)puzzle);
    }
    if (seen == 1)
        g_ptr_array_set_size(firsts, 0);
    return firsts;
}

guint example_count(const Book *book) {
    g_autoptr(GPtrArray) firsts = first_of_each_kind(book);
    return firsts->len;
}

guint examples_per_page(const Book *book) {
    bool is_large_print = reader_least_type(book, NULL) >= LARGE_PRINT_LEAST_TYPE;
    guint most = book->zoom >= LEAST_ZOOM_FOR_FOUR ? MOST_TO_A_PAGE : 2;
    return is_large_print ? most / 2 : most;
}

static Maze *make_example(int puzzle) {
    const Example *example = kind_numbered(puzzle)->example;
    Recipe recipe = DEFAULT_RECIPE;
    recipe.puzzle = puzzle;
    recipe.algorithm = BACKTRACKER;
    recipe.columns = example->columns;
    recipe.rows = example->rows;
    recipe.seed = example->seed;
    recipe.level = LEVEL_BEGINNER;
    recipe_normalize(&recipe);
    g_auto(Report) none = {0};
    return puzzle_make_alone(&recipe, &none);
}

/* As the template sets a puzzle that shares its page, but solved, and with no number, level or ID. With
 * `room`, it is only measured. */
static void draw_example(const Composer *page, const Puzzle *example, Box box, double zoom, Size *room) {
    Composer piece = *page;
    piece.puzzle = example;
    piece.context.zoom = zoom;
    piece.maze_room = room;
    if (room)
        piece.context.page = page_new(drawing_new(box_size(box)));

    const Words *words = page->context.words;
    Values *values = &piece.context.values;
    const char *name = words_label(words, example->maze->recipe.kind->label);
    g_autofree char *rule = instruction_of(words, example->maze, NULL, values);
    values->text[VALUE_HEADING] = name;
    values->text[VALUE_TOPIC] = name;
    values->text[VALUE_LESSON] = name;
    values->text[VALUE_INSTRUCTION] = rule;
    composer_draw_part(&piece, PART_PUZZLE, box);
    if (room)
        page_free(piece.context.page);
}

/* The most, up to `zoom`, at which a long rule need not shrink by itself, and so differ from its neighbours.
 * If it does, it leaves the same room as it would a step smaller. */
static double zoom_that_holds(const Composer *page, const Puzzle *example, Box box, double zoom) {
    enum { MOST_STEPS = 6 };
    Size room = {0, 0};
    draw_example(page, example, box, zoom, &room);
    for (int step = 0; step < MOST_STEPS; step++) {
        Size next = {0, 0};
        draw_example(page, example, box, zoom * SHRINK_STEP, &next);
        if (fabs(next.height - room.height) > 1e-6)
            break;
        zoom *= SHRINK_STEP;
    }
    return zoom;
}

/* An odd one stands in the middle of its row. */
static Box example_box(const Composer *page, Box box, guint index) {
    int count = (int)page->plan->count;
    int columns = count > 2 || (count == 2 && box_width(box) > box_height(box)) ? 2 : 1;
    double gap = page->book->design.template->gap * page->book->zoom;
    Slots slots = slots_in(box, columns, (count + columns - 1) / columns, gap);
    if ((int)index + 1 == count && count % columns)
        slots.corner.x += slots.pitch.width / 2;
    return slot_box(&slots, (int)index);
}

void show_example(const Composer *composer, const Element *element G_GNUC_UNUSED, Box box) {
    const Book *book = composer->book;
    const PagePlan *plan = composer->plan;
    if (!page_has_examples(plan) || composer->puzzle) {
        draw_plain_example(composer, box);
        return;
    }
    g_autoptr(GPtrArray) models = first_of_each_kind(book);
    Maze *mazes[MOST_TO_A_PAGE] = {0};
    Puzzle examples[MOST_TO_A_PAGE];
    double zoom = book->zoom / pow(plan->count, 0.2);
    for (guint i = 0; i < plan->count; i++) {
        const Puzzle *model = models->pdata[plan->first + i];
        mazes[i] = make_example(model->maze->recipe.puzzle);
        examples[i] = (Puzzle){mazes[i], look_scalable(model->look), .entry = model->entry};
        if (mazes[i])
            zoom = zoom_that_holds(composer, &examples[i], example_box(composer, box, i), zoom);
    }
    for (guint i = 0; i < plan->count; i++) {
        if (mazes[i])
            draw_example(composer, &examples[i], example_box(composer, box, i), zoom, NULL);
        maze_free(mazes[i]);
    }
}
