#include "book/contents.h"

#include "book/describe.h"

#define SHARE_OF_PAGE 0.68 /* that the lines are taken to have, below the heading */
#define USUAL_PITCH 40.0
#define LEAST_PITCH 34.0
#define MOST_PITCH (0.72 * INCH)

enum { LEAST_LINES = 4 };

guint contents_lines_per_page(const Book *book) {
    double pitch = fmax(LEAST_PITCH, USUAL_PITCH * book->zoom);
    return (guint)fmax(LEAST_LINES, book->trim.height * SHARE_OF_PAGE / pitch);
}

static void draw_line(const Composer *page, const Chapter *chapter, Box box) {
    Composer line = *page;
    Values *values = &line.context.values;
    values->text[VALUE_SECTION] = chapter->name;
    values_set_number(values, VALUE_PAGE, chapter->page);
    describe_range(&page->book->puzzles[chapter->first], chapter->count, values);
    line.context.link_pages[LINK_TO_PUZZLE] = chapter->page;
    composer_draw_part(&line, PART_CONTENTS_LINE, box);
}

void show_contents(const Composer *composer, const Element *element G_GNUC_UNUSED, Box box) {
    const Book *book = composer->book;
    const PagePlan *plan = composer->plan;
    if (plan->kind != PAGE_MATTER)
        return;
    double pitch = fmin(box_height(box) / MAX(1, plan->count), MOST_PITCH * book->zoom);
    for (guint i = 0; i < plan->count; i++) {
        Box line = {box.left, box.top + i * pitch, box.right, box.top + (i + 1) * pitch};
        draw_line(composer, book_chapter(book, plan->first + i), line);
    }
}
