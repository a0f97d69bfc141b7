#include "book/paginate.h"

#include "book/compose.h"
#include "figure/labels.h"

#define LEAST_ANSWER_CELL (2 * MM)
#define LEAST_ANSWER_TYPE 7.0 /* of a lesson's labels */

/* The ways to share a page, by rising number of pieces. */
static const struct {
    int columns, rows;
} SPREADS[] = {{1, 1}, {1, 2}, {2, 1}, {2, 2}, {2, 3}, {3, 2}, {3, 3}};

typedef struct {
    Book *book;
    GArray *leaves;
    guint chapter_count;                  /* as it will be in the end */
    Size rooms[2][G_N_ELEMENTS(SPREADS)]; /* for a puzzle's maze and an answer's, found when first needed */
} Paginator;

static void add(Paginator *paginator, Leaf leaf) {
    g_array_append_val(paginator->leaves, leaf);
    for (guint i = leaf.first; leaf.kind != LEAF_MATTER && i < leaf.first + leaf.count; i++) {
        const Book *book = paginator->book;
        if (leaf.kind == LEAF_PUZZLES && !book->spec.hides_puzzle_pages)
            book->places[i].page = (int)paginator->leaves->len;
        else if (leaf.kind == LEAF_ANSWERS && maze_has_ends(book->puzzles[i].maze))
            book->places[i].answer_page = (int)paginator->leaves->len;
    }
}

static void turn_to_right_hand(Paginator *paginator) {
    if (paginator->leaves->len % 2 &&
        (book_has_spreads(paginator->book) || paginator->book->spec.single_sided))
        add(paginator, (Leaf){LEAF_BLANK});
}

/* For a page that will be drawn on. */
static void add_with_blank_back(Paginator *paginator, Leaf leaf) {
    if (paginator->book->spec.single_sided)
        turn_to_right_hand(paginator);
    add(paginator, leaf);
    if (paginator->book->spec.single_sided)
        turn_to_right_hand(paginator);
}

/* It begins on the next page to be added. */
static void add_chapter(Paginator *paginator, const char *name, guint first, guint count) {
    g_array_append_val(paginator->book->chapters,
                       ((Chapter){name, (int)paginator->leaves->len + 1, first, count}));
}

static const char *label(const Paginator *paginator, const char *name) {
    return words_label(paginator->book->design.words, name);
}

static void add_matter(Paginator *paginator, const Matter *matter) {
    Leaf leaf = {matter->kind == MATTER_BLANK ? LEAF_BLANK : LEAF_MATTER, .matter = matter};
    if (matter->kind == MATTER_TITLE || matter->kind == MATTER_CONTENTS || matter->kind == MATTER_CERTIFICATE)
        turn_to_right_hand(paginator);
    if (matter->heading || matter->kind == MATTER_HOW_TO_PLAY)
        add_chapter(paginator, matter->heading ? matter->heading : label(paginator, "how-to-play"), 0, 0);
    if (matter->kind == MATTER_BELONGS_TO || matter->kind == MATTER_CERTIFICATE) {
        add_with_blank_back(paginator, leaf);
    } else if (matter->kind == MATTER_CONTENTS) {
        guint lines =
            (guint)fmax(4, paginator->book->trim.height * 0.68 / fmax(34, 40 * paginator->book->zoom));
        for (; leaf.first < paginator->chapter_count; leaf.first += lines) {
            leaf.count = MIN(lines, paginator->chapter_count - leaf.first);
            add(paginator, leaf);
        }
    } else {
        add(paginator, leaf);
    }
}

static void add_all_matter(Paginator *paginator, const GArray *pages) {
    for (guint i = 0; pages && i < pages->len; i++)
        add_matter(paginator, &g_array_index(pages, Matter, i));
}

/* Takes up to `pieces` puzzles. On an answer page, one without ends takes no place. */
static Leaf fill_leaf(const Book *book, LeafKind kind, guint first, guint end, size_t spread) {
    Leaf leaf = {kind, first, 0, SPREADS[spread].columns, SPREADS[spread].rows};
    for (int placed = 0; placed < leaf.columns * leaf.rows && first + leaf.count < end; leaf.count++)
        placed += leaf_shows(&leaf, &book->puzzles[first + leaf.count]);
    return leaf;
}

static double smallest_cell(Paginator *paginator, const Leaf *leaf, size_t spread) {
    const Book *book = paginator->book;
    Size *room = &paginator->rooms[leaf->kind == LEAF_ANSWERS][spread];
    if (room->width == 0)
        *room = compose_room(book, leaf);
    double smallest = INFINITY;
    for (guint i = leaf->first; i < leaf->first + leaf->count; i++)
        if (leaf_shows(leaf, &book->puzzles[i])) {
            Look look = compose_look(book, &book->puzzles[i], leaf->kind == LEAF_ANSWERS);
            look.cell_size = look.width = 0;
            const Maze *maze = book->puzzles[i].maze;
            Metrics metrics = figure_fit(maze, &look, *room);
            double legibility =
                maze->labels ? label_size(maze, &look, &metrics) / LEAST_ANSWER_TYPE * LEAST_ANSWER_CELL
                             : INFINITY;
            smallest = fmin(smallest, fmin(metrics.corridor, legibility));
        }
    return smallest;
}

/* The most pieces, up to `wanted`, whose cells are not under `least_cell`, turned the way that suits them. */
static Leaf best_leaf(Paginator *paginator, LeafKind kind, guint first, guint end, int wanted,
                      double least_cell) {
    Leaf best = fill_leaf(paginator->book, kind, first, end, 0);
    double best_cell = -1;
    for (size_t spread = G_N_ELEMENTS(SPREADS) - 1; spread > 0; spread--) {
        int pieces = SPREADS[spread].columns * SPREADS[spread].rows;
        if (pieces > wanted || (best_cell >= 0 && pieces < best.columns * best.rows))
            continue;
        Leaf leaf = fill_leaf(paginator->book, kind, first, end, spread);
        double cell = smallest_cell(paginator, &leaf, spread);
        /* Pieces that run along the page fill it better, which is worth slightly smaller cells. */
        bool along =
            (leaf.rows > leaf.columns) == (paginator->book->trim.height > paginator->book->trim.width);
        if (cell >= least_cell && cell * (along ? 1.2 : 1) > best_cell) {
            best = leaf;
            best_cell = cell * (along ? 1.2 : 1);
        }
    }
    return best;
}

static guint first_with_answer(const Book *book, guint first, guint end) {
    while (first < end && !maze_has_ends(book->puzzles[first].maze))
        first++;
    return first;
}

static void add_answers(Paginator *paginator, guint first, guint end, int wanted) {
    while ((first = first_with_answer(paginator->book, first, end)) < end) {
        Leaf leaf = best_leaf(paginator, LEAF_ANSWERS, first, end, wanted, LEAST_ANSWER_CELL);
        add(paginator, leaf);
        first += leaf.count;
    }
}

/* Pupils share a sheet only if it is to be cut up: one maze each, printed on one side. */
static guint end_of_sheet(const Book *book, guint first, guint end) {
    const Puzzle *puzzles = book->puzzles;
    guint last = first + 1;
    bool is_shared = !book_has_spreads(book) && (last == end || puzzles[last].name != puzzles[first].name) &&
                     (first == 0 || puzzles[first - 1].name != puzzles[first].name);
    while (last < MIN(end, first + (guint)book->spec.per_page) &&
           (puzzles[last].name == puzzles[first].name || (is_shared && !puzzles[last].large_print)))
        last++;
    return last;
}

static void add_section(Paginator *paginator, guint first, guint end) {
    const Book *book = paginator->book;
    if (book->puzzles[first].section || first == 0)
        turn_to_right_hand(paginator);
    if (book->puzzles[first].section || first == 0)
        add_chapter(paginator,
                    book->puzzles[first].section ? book->puzzles[first].section : label(paginator, "mazes"),
                    first, end - first);
    if (book->puzzles[first].section && book->spec.dividers) {
        add(paginator, (Leaf){LEAF_DIVIDER, first, end - first});
        if (book->spec.answers == ANSWERS_NEXT_PAGE) /* so that an answer is overleaf, and not in sight */
            turn_to_right_hand(paginator);
    }
    while (first < end) {
        const Puzzle *puzzle = &book->puzzles[first];
        if (puzzle->name && (first == 0 || puzzle[-1].name != puzzle->name))
            turn_to_right_hand(paginator);
        Leaf leaf = best_leaf(paginator, LEAF_PUZZLES, first, end_of_sheet(book, first, end),
                              puzzle->large_print ? 1 : book->spec.per_page, 0);
        add_with_blank_back(paginator, leaf);
        if (book->spec.answers == ANSWERS_NEXT_PAGE) {
            if (puzzle->name) /* a pupil must not get it on the back of the sheet */
                turn_to_right_hand(paginator);
            add_answers(paginator, first, first + leaf.count,
                        MIN(book->spec.per_page, book->spec.answers_per_page));
            if (first + leaf.count < book->puzzle_count)
                turn_to_right_hand(paginator);
        }
        first += leaf.count;
    }
}

static void add_sections(Paginator *paginator) {
    const Puzzle *puzzles = paginator->book->puzzles;
    int number = 0;
    for (guint first = 0, end; first < paginator->book->puzzle_count; first = end) {
        number += puzzles[first].section != NULL;
        for (end = first;
             end < paginator->book->puzzle_count && puzzles[end].section == puzzles[first].section; end++)
            paginator->book->places[end].section_number = puzzles[first].section ? number : 0;
        add_section(paginator, first, end);
    }
}

static void add_answer_key(Paginator *paginator) {
    const Book *book = paginator->book;
    if (book->spec.answers == ANSWERS_NONE || book->spec.answers == ANSWERS_NEXT_PAGE ||
        first_with_answer(book, 0, book->puzzle_count) == book->puzzle_count)
        return;
    if (book->spec.answers == ANSWERS_SEPARATE) {
        paginator->leaves = book->leaves[VOLUME_ANSWERS];
    } else {
        turn_to_right_hand(paginator);
        add_chapter(paginator, label(paginator, "answers"), 0, 0);
        if (book->spec.dividers && book->puzzles[book->puzzle_count - 1].section)
            add(paginator, (Leaf){LEAF_ANSWER_DIVIDER, 0, book->puzzle_count});
    }
    add_answers(paginator, 0, book->puzzle_count, book->spec.answers_per_page);
    paginator->leaves = book->leaves[VOLUME_BOOK];
}

static void add_all(Paginator *paginator) {
    Book *book = paginator->book;
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++)
        g_array_set_size(book->leaves[volume], 0);
    g_array_set_size(book->chapters, 0);
    add_all_matter(paginator, book->spec.front_matter);
    add_sections(paginator);
    add_answer_key(paginator);
    add_all_matter(paginator, book->spec.back_matter);
}

void paginate(Book *book) {
    const Printer *printer = book->design.printer;
    Paginator paginator = {book, book->leaves[VOLUME_BOOK]};
    add_all(&paginator);
    if (matter_has(book->spec.front_matter, MATTER_CONTENTS) ||
        matter_has(book->spec.back_matter, MATTER_CONTENTS)) { /* whose length is known only now */
        paginator.chapter_count = book->chapters->len;
        add_all(&paginator);
    }
    if (book->spec.is_loose_sheet)
        return;
    if (printer->last_page_blank && book_leaf(book, VOLUME_BOOK, book_length(book) - 1)->kind != LEAF_BLANK)
        add(&paginator, (Leaf){LEAF_BLANK});
    if (printer->even_pages && book_length(book) % 2)
        add(&paginator, (Leaf){LEAF_BLANK});
}
