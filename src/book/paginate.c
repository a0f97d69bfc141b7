#include "book/paginate.h"

#include "base/cancel.h"
#include "book/contents.h"
#include "book/examples.h"
#include "book/piece_grid.h"

typedef struct {
    Book *book;
    GArray *pages;        /* of the volume being filled */
    guint contents_lines; /* 0 until a first pass has counted the chapters */
    GridChooser grids;
} Paginator;

static int next_page_number(const Paginator *paginator) {
    return (int)paginator->pages->len + 1;
}

static void record_places(Book *book, const PagePlan *plan, int number) {
    for (guint i = plan->first; i < plan->first + plan->count; i++) {
        if (plan->kind == PAGE_PUZZLES && !book->spec.hides_puzzle_pages)
            book->places[i].page = number;
        else if (plan->kind == PAGE_ANSWERS && puzzle_has_answer(&book->puzzles[i]))
            book->places[i].answer_page = number;
    }
}

static void add_page(Paginator *paginator, PagePlan plan) {
    record_places(paginator->book, &plan, next_page_number(paginator));
    g_array_append_val(paginator->pages, plan);
}

static void add_blank(Paginator *paginator) {
    add_page(paginator, (PagePlan){.kind = PAGE_BLANK});
}

static void turn_to_right_hand(Paginator *paginator) {
    bool has_backs = book_has_spreads(paginator->book) || paginator->book->spec.single_sided;
    if (has_backs && next_page_number(paginator) % 2 == 0)
        add_blank(paginator);
}

/* In a single-sided book, a page that will be written on has a sheet to itself. */
static void add_page_to_write_on(Paginator *paginator, PagePlan plan) {
    if (paginator->book->spec.single_sided)
        turn_to_right_hand(paginator);
    add_page(paginator, plan);
    if (paginator->book->spec.single_sided)
        turn_to_right_hand(paginator);
}

/* The chapter begins on the next page to be added. */
static void add_chapter(Paginator *paginator, const char *name, guint first, guint count) {
    Chapter chapter = {name, next_page_number(paginator), first, count};
    g_array_append_val(paginator->book->chapters, chapter);
}

static const char *label(const Paginator *paginator, const char *name) {
    return words_label(paginator->book->design.words, name);
}

static void add_contents(Paginator *paginator, PagePlan plan) {
    guint per_page = contents_lines_per_page(paginator->book);
    for (plan.first = 0; plan.first < paginator->contents_lines; plan.first += per_page) {
        plan.count = MIN(per_page, paginator->contents_lines - plan.first);
        add_page(paginator, plan);
    }
}

/* The examples are shared evenly among as few pages as will hold them. */
static void add_how_to_play(Paginator *paginator, PagePlan plan) {
    guint count = example_count(paginator->book);
    guint per_page = examples_per_page(paginator->book);
    for (guint pages = MAX(1, (count + per_page - 1) / per_page); pages > 0; pages--) {
        plan.count = (count - plan.first + pages - 1) / pages;
        add_page(paginator, plan);
        plan.first += plan.count;
    }
}

static const struct {
    void (*add)(Paginator *paginator, PagePlan plan);
    bool is_on_right_hand;
    const char *chapter_label; /* if the contents list it */
} MATTER_RULES[] = {
    [MATTER_TITLE] = {add_page, .is_on_right_hand = true},
    [MATTER_COPYRIGHT] = {add_page},
    [MATTER_BELONGS_TO] = {add_page_to_write_on},
    [MATTER_HOW_TO_PLAY] = {add_how_to_play, .chapter_label = "how-to-play"},
    [MATTER_CONTENTS] = {add_contents, .is_on_right_hand = true},
    [MATTER_CLOSING] = {add_page},
    [MATTER_CERTIFICATE] = {add_page_to_write_on, .is_on_right_hand = true},
    [MATTER_BLANK] = {add_page},
    [MATTER_OWN] = {add_page},
};

static void add_matter(Paginator *paginator, const Matter *matter) {
    const char *chapter_label = MATTER_RULES[matter->kind].chapter_label;
    if (MATTER_RULES[matter->kind].is_on_right_hand)
        turn_to_right_hand(paginator);
    if (matter->heading)
        add_chapter(paginator, matter->heading, 0, 0);
    else if (chapter_label)
        add_chapter(paginator, label(paginator, chapter_label), 0, 0);
    PagePlan plan = {.kind = matter->kind == MATTER_BLANK ? PAGE_BLANK : PAGE_MATTER, .matter = matter};
    MATTER_RULES[matter->kind].add(paginator, plan);
}

static void add_all_matter(Paginator *paginator, const GArray *pages) {
    for (guint i = 0; pages && i < pages->len; i++)
        add_matter(paginator, &g_array_index(pages, Matter, i));
}

/* `end` if there is none. */
static guint first_with_answer(const Book *book, guint first, guint end) {
    while (first < end && !puzzle_has_answer(&book->puzzles[first]))
        first++;
    return first;
}

static void add_answers(Paginator *paginator, guint first, guint end, int per_page) {
    first = first_with_answer(paginator->book, first, end);
    while (first < end && !cancelled()) {
        PagePlan plan = choose_grid(&paginator->grids, PAGE_ANSWERS, first, end, per_page);
        add_page(paginator, plan);
        first = first_with_answer(paginator->book, first + plan.count, end);
    }
}

static void add_answers_overleaf(Paginator *paginator, const PagePlan *puzzles) {
    const Book *book = paginator->book;
    guint end = puzzles->first + puzzles->count;
    if (book->puzzles[puzzles->first].name) /* a pupil must not get them on the back of the sheet */
        turn_to_right_hand(paginator);
    add_answers(paginator, puzzles->first, end, MIN(book->spec.per_page, book->spec.answers_per_page));
    if (end < book->puzzle_count)
        turn_to_right_hand(paginator);
}

static bool is_pupils_first(const Book *book, guint index) {
    const Puzzle *puzzle = &book->puzzles[index];
    return index == 0 || puzzle->opens_day || puzzle[-1].name != puzzle->name;
}

static bool has_pages_before(const Book *book, guint index) {
    const GArray *pages = book->puzzles[index].pages_before;
    return pages && pages->len > 0 && !book->spec.is_loose_sheet;
}

static void add_pages_before(Paginator *paginator, const Puzzle *puzzle) {
    add_all_matter(paginator, puzzle->pages_before);
    if (paginator->book->spec.answers == ANSWERS_NEXT_PAGE) /* so that the answer is still overleaf */
        turn_to_right_hand(paginator);
}

/* Where the puzzles end that may be on one page with `first`. Pupils share a page only if it is to be cut up:
 * when they have one maze each, printed on one side. */
static guint end_of_page(const Book *book, guint first, guint section_end) {
    bool is_only_maze =
        is_pupils_first(book, first) && (first + 1 == section_end || is_pupils_first(book, first + 1));
    bool is_shared = is_only_maze && !book_has_spreads(book);
    guint limit = MIN(section_end, first + (guint)book->spec.per_page);
    for (guint i = first + 1; i < limit; i++) {
        bool is_same_pupil = book->puzzles[i].name == book->puzzles[first].name;
        if (has_pages_before(book, i) || book->puzzles[i].opens_day)
            return i;
        if (!is_same_pupil && (!is_shared || book->puzzles[i].large_print))
            return i;
    }
    return limit;
}

static void add_puzzles(Paginator *paginator, guint first, guint end) {
    const Book *book = paginator->book;
    while (first < end && !cancelled()) {
        const Puzzle *puzzle = &book->puzzles[first];
        if (puzzle->name && is_pupils_first(book, first))
            turn_to_right_hand(paginator);
        if (has_pages_before(book, first))
            add_pages_before(paginator, puzzle);
        int per_page = puzzle->large_print ? 1 : book->spec.per_page;
        PagePlan plan =
            choose_grid(&paginator->grids, PAGE_PUZZLES, first, end_of_page(book, first, end), per_page);
        add_page_to_write_on(paginator, plan);
        if (book->spec.answers == ANSWERS_NEXT_PAGE)
            add_answers_overleaf(paginator, &plan);
        first += plan.count;
    }
}

/* Puzzles without a section are a chapter only at the start of the book. */
static void open_section(Paginator *paginator, guint first, guint end) {
    const Book *book = paginator->book;
    const char *name = book->puzzles[first].section;
    if (!name && first > 0)
        return;
    turn_to_right_hand(paginator);
    add_chapter(paginator, name ? name : label(paginator, "mazes"), first, end - first);
    if (!name || !book->spec.dividers)
        return;
    add_page(paginator, (PagePlan){.kind = PAGE_DIVIDER, .first = first, .count = end - first});
    if (book->spec.answers == ANSWERS_NEXT_PAGE) /* so that an answer is overleaf, and not in sight */
        turn_to_right_hand(paginator);
}

static guint end_of_section(const Book *book, guint first) {
    guint end = first + 1;
    while (end < book->puzzle_count && book->puzzles[end].section == book->puzzles[first].section)
        end++;
    return end;
}

static void add_sections(Paginator *paginator) {
    Book *book = paginator->book;
    int section_number = 0;
    guint first = 0;
    while (first < book->puzzle_count) {
        guint end = end_of_section(book, first);
        if (book->puzzles[first].section) {
            section_number++;
            for (guint i = first; i < end; i++)
                book->places[i].section_number = section_number;
        }
        open_section(paginator, first, end);
        add_puzzles(paginator, first, end);
        first = end;
    }
}

/* Those that come together, at the end or in a volume of their own. */
static void add_collected_answers(Paginator *paginator) {
    const Book *book = paginator->book;
    guint count = book->puzzle_count;
    if (first_with_answer(book, 0, count) == count)
        return;
    if (book->spec.answers == ANSWERS_SEPARATE) {
        paginator->pages = book->page_plans[VOLUME_ANSWERS];
        add_answers(paginator, 0, count, book->spec.answers_per_page);
        paginator->pages = book->page_plans[VOLUME_BOOK];
    } else if (book->spec.answers == ANSWERS_END) {
        turn_to_right_hand(paginator);
        add_chapter(paginator, label(paginator, "answers"), 0, 0);
        if (book->spec.dividers && book->puzzles[count - 1].section)
            add_page(paginator, (PagePlan){.kind = PAGE_ANSWER_DIVIDER, .count = count});
        add_answers(paginator, 0, count, book->spec.answers_per_page);
    }
}

static void record_shared_answers(Book *book) {
    for (guint i = 0; i < book->puzzle_count; i++) {
        const Puzzle *original = book->puzzles[i].answered_with;
        if (original)
            book->places[i].answer_page = book->places[original - book->puzzles].answer_page;
    }
}

static void plan_all_pages(Paginator *paginator) {
    Book *book = paginator->book;
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++)
        g_array_set_size(book->page_plans[volume], 0);
    g_array_set_size(book->chapters, 0);
    add_all_matter(paginator, book->spec.front_matter);
    add_sections(paginator);
    add_collected_answers(paginator);
    record_shared_answers(book);
    add_all_matter(paginator, book->spec.back_matter);
}

static void add_printers_blanks(Paginator *paginator) {
    const Book *book = paginator->book;
    const Printer *printer = book->design.printer;
    if (printer->last_page_blank &&
        book_page_plan(book, VOLUME_BOOK, book_length(book) - 1)->kind != PAGE_BLANK)
        add_blank(paginator);
    if (printer->even_pages && book_length(book) % 2 != 0)
        add_blank(paginator);
}

void paginate(Book *book) {
    const BookSpec *spec = &book->spec;
    Paginator paginator = {.book = book, .pages = book->page_plans[VOLUME_BOOK], .grids = {.book = book}};
    plan_all_pages(&paginator);
    /* The length of the contents is known only now, and moves every page after them. */
    if (matter_has(spec->front_matter, MATTER_CONTENTS) || matter_has(spec->back_matter, MATTER_CONTENTS)) {
        paginator.contents_lines = book->chapters->len;
        plan_all_pages(&paginator);
    }
    if (!spec->is_loose_sheet && !cancelled())
        add_printers_blanks(&paginator);
}
