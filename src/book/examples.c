#include "book/examples.h"

#include "book/ornaments.h"
#include "book/slots.h"
#include "kinds/table.h"
#include "puzzle/instruction.h"

#define LEAST_ZOOM_FOR_FOUR 0.85

/* Of each kind that has an example, the book's first puzzle. Blocks and pictures go by the plain maze's rule.
 */
static GPtrArray *first_of_each_kind(const Book *book) {
    GPtrArray *firsts = g_ptr_array_new();
    uint64_t seen = 0;
    for (const Puzzle *puzzle = book->puzzles; puzzle < book->puzzles + book->puzzle_count; puzzle++) {
        const PuzzleKind *kind = puzzle->maze->recipe.kind;
        if (kind->lesson || seen >> kind->puzzle & 1)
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
    guint most = book->zoom >= LEAST_ZOOM_FOR_FOUR ? 4 : 2;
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

/* As the template sets a puzzle that shares its page, but solved, and with no number, level or ID. */
static void draw_example(const Composer *page, const Puzzle *model, Box box, double zoom) {
    g_autoptr(Maze) maze = make_example(model->maze->recipe.puzzle);
    if (!maze)
        return;
    Puzzle puzzle = {maze, look_scalable(model->look), .entry = model->entry};
    Composer piece = *page;
    piece.puzzle = &puzzle;
    piece.context.zoom = zoom;

    const Words *words = page->context.words;
    Values *values = &piece.context.values;
    const char *name = words_label(words, maze->recipe.kind->label);
    g_autofree char *rule = instruction_of(words, maze, NULL, values);
    values->text[VALUE_HEADING] = name;
    values->text[VALUE_TOPIC] = name;
    values->text[VALUE_LESSON] = name;
    values->text[VALUE_INSTRUCTION] = rule;
    composer_draw_part(&piece, PART_PUZZLE, box);
}

void show_example(const Composer *composer, const Element *element G_GNUC_UNUSED, Box box) {
    const Book *book = composer->book;
    const PagePlan *plan = composer->plan;
    if (!page_has_examples(plan) || composer->puzzle) {
        draw_plain_example(composer, box);
        return;
    }
    g_autoptr(GPtrArray) models = first_of_each_kind(book);
    bool is_wide = box_width(box) > box_height(box);
    int columns = plan->count > 2 || (plan->count == 2 && is_wide) ? 2 : 1;
    int rows = ((int)plan->count + columns - 1) / columns;
    Slots slots = slots_in(box, columns, rows, book->design.template->gap * book->zoom);
    for (guint i = 0; i < plan->count; i++) {
        Box slot = slot_box(&slots, (int)i);
        if (i + 1 == plan->count && (int)plan->count % columns) { /* the odd one stands in the middle */
            slot.left += slots.pitch.width / 2;
            slot.right += slots.pitch.width / 2;
        }
        draw_example(composer, models->pdata[plan->first + i], slot, book->zoom / pow(plan->count, 0.2));
    }
}
