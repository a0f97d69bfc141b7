/* One page at a time. */
#include "book/pages.h"
#include "base/cancel.h"
#include "book/cover.h"
#include "export/draft.h"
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

static size_t page_count(const Publication *publication, MazepressVolume volume) {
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

size_t mazepress_page_count(const MazepressProject *project, MazepressVolume volume) {
    return project->publication ? page_count(project->publication, volume) : 0;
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

/* One page of a publication. */
typedef struct {
    const Book *book;
    Volume volume;
    guint index;
    const PagePlan *plan; /* NULL for the cover */
} PageRef;

static PageRef find_page(const Publication *publication, MazepressVolume volume, size_t index) {
    PageRef ref = {publication->book, volume == MAZEPRESS_ANSWERS ? VOLUME_ANSWERS : VOLUME_BOOK,
                   (guint)index};
    for (guint i = 0; volume == MAZEPRESS_BOOK; i++) {
        ref.book = publication->printed->pdata[i];
        if (ref.index < book_length(ref.book))
            break;
        ref.index -= book_length(ref.book);
    }
    if (volume != MAZEPRESS_COVER)
        ref.plan = book_page_plan(ref.book, ref.volume, ref.index);
    return ref;
}

static bool shows_mazes(const PagePlan *plan) {
    return plan->kind == PAGE_PUZZLES || plan->kind == PAGE_ANSWERS;
}

/* All that is known before the page is laid out. */
static MazepressPage describe_page(PageRef ref) {
    MazepressPage facts = {0};
    if (!ref.plan)
        return facts;
    facts.is_left_hand = book_has_spreads(ref.book) && ref.index % 2 == 1;
    facts.shows_answers = ref.plan->kind == PAGE_ANSWERS;
    if (!shows_mazes(ref.plan))
        return facts;
    const Puzzle *shown = &ref.book->puzzles[ref.plan->first];
    facts.first_maze = puzzle_index(shown);
    while (facts.maze_count < ref.plan->count &&
           puzzle_index(&shown[facts.maze_count]) == facts.first_maze + facts.maze_count)
        facts.maze_count++;
    return facts;
}

static Margins margins_of(PageRef ref) {
    double margin = ref.book->design.printer->cover_margin;
    return ref.plan ? ref.book->margins : (Margins){margin, margin, margin, margin};
}

/* NULL if it fails or is cancelled. */
static Page *draw_and_describe(const Publication *publication, PageRef ref, MazepressPage *facts,
                               Report *report) {
    g_auto(Report) faults = {0};
    g_autoptr(Page) page =
        ref.plan ? book_page(ref.book, ref.volume, ref.index, &faults) : cover_wrap(ref.book, &faults);
    plan_locate(publication->batch->plan, &faults, report);
    *facts = describe_page(ref);
    if (page)
        describe_sheet(page, margins_of(ref), facts);
    return cancelled() || report_failed(report) ? NULL : g_steal_pointer(&page);
}

static const char *why_no_pages(const Project *project, MazepressVolume volume) {
    if (project->purpose != MAZEPRESS_FOR_BOOK)
        return "the project was not opened for a book";
    if (!config_has_pages(project->config))
        return "only a project whose outputs have pdf, pages or preview has any";
    if (project->only)
        return "with the key pupil, there are only that pupil's sheets";
    if (volume == MAZEPRESS_ANSWERS)
        return "the answers are a volume of their own with answers: separate";
    if (volume == MAZEPRESS_COVER)
        return "a book has a cover with cover: true";
    return "the volumes are the book, the answers and the cover";
}

static bool has_page(const Project *project, const Publication *publication, MazepressVolume volume,
                     size_t index, Report *report) {
    size_t count = page_count(publication, volume);
    if (count == 0)
        diagnostic_hint(report_error(report, (Place){0}, "this volume has no pages"), "%s",
                        why_no_pages(project, volume));
    else if (index >= count)
        report_error(report, (Place){0}, "there is no page at index %zu; the last is at %zu", index,
                     count - 1);
    return index < count;
}

static Page *draw_page(Project *project, MazepressVolume volume, size_t index, MazepressPage *facts,
                       Report *report) {
    *facts = (MazepressPage){0};
    if (!project_make(project, report) || !has_page(project, project->publication, volume, index, report))
        return NULL;
    return draw_and_describe(project->publication, find_page(project->publication, volume, index), facts,
                             report);
}

/* A cover shows the first, the middle and the last. */
static bool make_shown_mazes(Draft *draft, PageRef ref, Report *report) {
    const Puzzle *puzzles = ref.book->puzzles;
    guint last = ref.book->puzzle_count - 1;
    if (!ref.plan)
        return draft_make_maze(draft, puzzle_index(&puzzles[last / 2]), report) &&
               draft_make_maze(draft, puzzle_index(&puzzles[last]), report);
    for (guint i = 0; shows_mazes(ref.plan) && i < ref.plan->count; i++) {
        const Puzzle *puzzle = &puzzles[ref.plan->first + i];
        if (page_shows(ref.plan, puzzle) && !draft_make_maze(draft, puzzle_index(puzzle), report))
            return false;
    }
    return true;
}

static GBytes *draft_svg(Project *project, MazepressVolume volume, size_t index, MazepressPage *facts,
                         Report *report) {
    g_autoptr(Draft) draft = draft_new(project->batch, project->seed, project->only, report);
    if (!draft || !has_page(project, draft->publication, volume, index, report))
        return NULL;
    PageRef ref = find_page(draft->publication, volume, index);
    if (!make_shown_mazes(draft, ref, report))
        return NULL;
    g_autoptr(Page) page = draw_and_describe(draft->publication, ref, facts, report);
    return page ? svg_encode(page->drawing, report) : NULL;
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

bool mazepress_draft_page(MazepressProject *project, MazepressVolume volume, size_t index,
                          MazepressPage *page, MazepressBytes *svg, MazepressReport *report) {
    Call call = call_begin(project);
    *page = (MazepressPage){0};
    GBytes *drawn = NULL;
    if (project->purpose == MAZEPRESS_FOR_BOOK)
        drawn = draft_svg(project, volume, index, page, &call.report);
    else
        report_error(&call.report, (Place){0}, "there are no pages: %s", why_no_pages(project, volume));
    return call_end_with_bytes(&call, drawn, svg, report);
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
