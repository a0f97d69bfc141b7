/* One page at a time. */
#include "book/pages.h"
#include "base/cancel.h"
#include "book/cover.h"
#include "library/call.h"
#include "library/mazes.h"
#include "output/pixels.h"
#include "output/svg.h"

static size_t printed_length(const Publication *publication) {
    size_t count = 0;
    for (guint i = 0; i < publication->printed->len; i++)
        count += book_length(publication->printed->pdata[i]);
    return count;
}

size_t mazepress_page_count(const MazepressProject *project, MazepressVolume volume) {
    const Publication *publication = project->publication;
    if (!publication)
        return 0;
    const Book *book = publication->book;
    switch (volume) {
    case MAZEPRESS_BOOK:
        return printed_length(publication);
    case MAZEPRESS_ANSWERS:
        return book ? book->page_plans[VOLUME_ANSWERS]->len : 0;
    case MAZEPRESS_COVER:
        return book && book->spec.cover ? 1 : 0;
    }
    return 0;
}

static MazepressBox public_box(Box box) {
    return (MazepressBox){box.left, box.top, box.right, box.bottom};
}

static void describe_sheet(const Page *page, Margins margins, MazepressPage *facts) {
    facts->width = page->drawing->size.width;
    facts->height = page->drawing->size.height;
    facts->trim = public_box(page->trim);
    facts->within_margins = public_box(box_within_margins(page->trim, margins, facts->is_left_hand));
}

static Page *draw_cover(const Book *book, MazepressPage *facts, Report *report) {
    Page *page = cover_wrap(book, report);
    double margin = book->design.printer->cover_margin;
    if (page)
        describe_sheet(page, (Margins){margin, margin, margin, margin}, facts);
    return page;
}

static Page *draw_inside_page(const Publication *publication, Volume volume, guint index,
                              MazepressPage *facts, Report *report) {
    const Book *book = publication->book;
    for (guint i = 0; volume == VOLUME_BOOK; i++) {
        book = publication->printed->pdata[i];
        if (index < book_length(book))
            break;
        index -= book_length(book);
    }
    const PagePlan *plan = book_page_plan(book, volume, index);
    facts->is_left_hand = book_has_spreads(book) && index % 2 == 1;
    facts->shows_answers = plan->kind == PAGE_ANSWERS;
    if (plan->kind == PAGE_PUZZLES || plan->kind == PAGE_ANSWERS) {
        facts->first_maze = (size_t)(book->puzzles - publication->batch->puzzles) + plan->first;
        facts->maze_count = plan->count;
    }
    Page *page = book_page(book, volume, index, report);
    if (page)
        describe_sheet(page, book->margins, facts);
    return page;
}

static const char *why_no_pages(const Project *project, MazepressVolume volume) {
    if (project->purpose != MAZEPRESS_FOR_BOOK)
        return "the project was not opened for a book";
    if (!config_has_pages(project->config))
        return "only a project whose outputs have pdf or preview has any";
    if (project->only)
        return "with the key pupil, there are only that pupil's sheets";
    if (volume == MAZEPRESS_ANSWERS)
        return "the answers are a volume of their own with answers: separate";
    if (volume == MAZEPRESS_COVER)
        return "a book has a cover with cover: true";
    return "the volumes are the book, the answers and the cover";
}

static bool has_page(const Project *project, MazepressVolume volume, size_t index, Report *report) {
    size_t count = mazepress_page_count(project, volume);
    if (count == 0)
        diagnostic_hint(report_error(report, (Place){0}, "this volume has no pages"), "%s",
                        why_no_pages(project, volume));
    else if (index >= count)
        report_error(report, (Place){0}, "there is no page at index %zu; the last is at %zu", index,
                     count - 1);
    return index < count;
}

/* NULL if it fails or is cancelled. */
static Page *draw_page(Project *project, MazepressVolume volume, size_t index, MazepressPage *facts,
                       Report *report) {
    *facts = (MazepressPage){0};
    if (!project_make(project, report) || !has_page(project, volume, index, report))
        return NULL;
    g_auto(Report) faults = {0};
    g_autoptr(Page) page = NULL;
    Volume inside = volume == MAZEPRESS_ANSWERS ? VOLUME_ANSWERS : VOLUME_BOOK;
    if (volume == MAZEPRESS_COVER)
        page = draw_cover(project->publication->book, facts, &faults);
    else
        page = draw_inside_page(project->publication, inside, (guint)index, facts, &faults);
    plan_locate(project->plan, &faults, report);
    return cancelled() || report_failed(report) ? NULL : g_steal_pointer(&page);
}

bool mazepress_page(MazepressProject *project, MazepressVolume volume, size_t index, MazepressPage *page,
                    MazepressReport *report) {
    Call call = call_begin(project);
    g_autoptr(Page) drawn = draw_page(project, volume, index, page, &call.report);
    return call_end(&call, drawn != NULL, report);
}

bool mazepress_page_svg(MazepressProject *project, MazepressVolume volume, size_t index, MazepressBytes *svg,
                        MazepressReport *report) {
    Call call = call_begin(project);
    g_autoptr(Page) page = draw_page(project, volume, index, &(MazepressPage){0}, &call.report);
    return call_end_with_bytes(&call, page ? svg_encode(page->drawing, &call.report) : NULL, svg, report);
}

bool mazepress_page_pixels(MazepressProject *project, MazepressVolume volume, size_t index, double dpi,
                           MazepressPixels *pixels, MazepressReport *report) {
    Call call = call_begin(project);
    g_autoptr(Page) page = NULL;
    if (dpi > 0 && isfinite(dpi))
        page = draw_page(project, volume, index, &(MazepressPage){0}, &call.report);
    else
        report_error(&call.report, (Place){0}, "a page cannot be drawn at %g dpi", dpi);
    *pixels = (MazepressPixels){0};
    MazepressPixels drawn = {0};
    bool done =
        page && pixels_draw(page->drawing, dpi, &drawn.width, &drawn.height, &drawn.data, &call.report);
    if (call_end(&call, done, report)) {
        *pixels = drawn;
        return true;
    }
    if (done)
        free(drawn.data);
    return false;
}
