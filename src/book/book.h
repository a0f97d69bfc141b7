/* Mazes as a book: which page holds what, and what each page looks like. */
#pragma once

#include "book/template.h"
#include "draw/page.h"
#include "figure/figure.h"

enum { MOST_PAGES = 30000 };

typedef enum { ANSWERS_END, ANSWERS_NEXT_PAGE, ANSWERS_SEPARATE, ANSWERS_NONE } Answers;
typedef enum { ORIENTATION_AS_GIVEN, ORIENTATION_PORTRAIT, ORIENTATION_LANDSCAPE } Orientation;
typedef enum { MATTER_TITLE } Matter;

/* What the user asked of the book. */
typedef struct {
    const char *title, *subtitle, *author;
    Size page;
    int orientation;
    int per_page, answers_per_page, answers;
    unsigned matter; /* a bit for each Matter */
    bool dividers;
    bool is_loose_sheet; /* so its pages have no numbers */
} BookSpec;

/* What the book is set with. */
typedef struct {
    const Template *template;
    const Words *words;
    Typesetter *typesetter;
} Design;

typedef struct {
    const Maze *maze;
    Look look;
    const char *section; /* a section begins wherever this pointer changes */
    const char *heading; /* with placeholders; NULL for the usual */
    int entry;           /* of the config */
    int number;
    int section_number, page, answer_page; /* set by book_new; 0 for none */
} Puzzle;

typedef enum {
    LEAF_BLANK,
    LEAF_TITLE,
    LEAF_DIVIDER,
    LEAF_PUZZLES,
    LEAF_ANSWER_DIVIDER,
    LEAF_ANSWERS
} LeafKind;

/* The plan of one page. */
typedef struct {
    LeafKind kind;
    guint first, count; /* the puzzles that it shows or introduces */
    int columns, rows;  /* of its pieces */
} Leaf;

typedef enum { VOLUME_BOOK, VOLUME_ANSWERS, VOLUME_COUNT } Volume;

typedef struct {
    BookSpec spec;
    Design design;
    Puzzle *puzzles;
    guint puzzle_count;
    Size trim;
    Margins margins;
    double zoom;
    GArray *leaves[VOLUME_COUNT];
} Book;

/* The page as it is turned. */
Size book_trim(const BookSpec *spec);
/* How much larger than on a letter page things should be. */
double page_zoom(Size page);

/* Quick refusals, for before any maze is made. */
void book_check_cells(const BookSpec *spec, double cells, Report *report);
bool book_check_length(guint pages, Report *report);

/* Plans the pages, and tells each puzzle where it is. The puzzles must outlive the book. */
Book *book_new(const BookSpec *spec, const Design *design, Puzzle *puzzles, guint count, Report *report);
void book_free(Book *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Book, book_free)

/* Draws a page, counted from 0, and reports what is wrong with it. Any thread may call this. */
Page *book_page(const Book *book, Volume volume, guint index, Report *report);

static inline const Leaf *book_leaf(const Book *book, Volume volume, guint index) {
    return &g_array_index(book->leaves[volume], Leaf, index);
}
