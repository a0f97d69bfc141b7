/* A book as data: what was asked for, its puzzles, and which page holds what. make.h makes one, and pages.h
 * draws it. */
#pragma once

#include "book/printer.h"
#include "book/template.h"
#include "draw/page.h"
#include "figure/figure.h"
#include "maze/level.h"

enum { MOST_PAGES = 30000 };

#define LEAST_LABEL_TYPE 10.0
#define LARGE_PRINT_LEAST_TYPE 16.0
#define TYPE_TOLERANCE 0.01
#define LEAST_CORRIDOR (0.5 * MM)

typedef enum { ANSWERS_END, ANSWERS_NEXT_PAGE, ANSWERS_SEPARATE, ANSWERS_NONE } Answers;
typedef enum { ORIENTATION_AS_GIVEN, ORIENTATION_PORTRAIT, ORIENTATION_LANDSCAPE } Orientation;

typedef enum { FLIP_SHORT_EDGE, FLIP_LONG_EDGE } Flip;
typedef enum { COVER_STANDARD, COVER_BANNER, COVER_POSTER, COVER_SCENE } CoverDesign;
typedef enum { STARS_ABSOLUTE, STARS_RELATIVE } Stars;

typedef enum {
    MATTER_TITLE,
    MATTER_COPYRIGHT,
    MATTER_BELONGS_TO,
    MATTER_HOW_TO_PLAY,
    MATTER_CONTENTS,
    MATTER_CLOSING,
    MATTER_CERTIFICATE,
    MATTER_BLANK,
    MATTER_OWN,
} MatterKind;

/* A page before the puzzles, between them, or after the answers. */
typedef struct {
    int kind; /* a MatterKind */

    /* Only MATTER_OWN has these. */
    const char *heading, *text;
    const Drawing *picture;
    bool fills_page;
} Matter;

/* `pages` may be NULL. */
bool matter_has(const GArray *pages, MatterKind kind);

/* What the user asked of the book. A length of 0 is left to the template and the printer. */
typedef struct {
    const char *title, *subtitle, *author, *isbn, *blurb, *ages;
    int year, volume;
    Size page;
    int orientation; /* an Orientation */
    double margin, gutter;
    int per_page, answers_per_page;
    bool has_answers_per_page;                /* the user wrote it, so it is kept to for longer */
    int stars;                                /* a Stars */
    int answers;                              /* an Answers */
    const GArray *front_matter, *back_matter; /* of Matter; each may be NULL */
    bool dividers, duplex, single_sided, bleed, booklet;
    int flip;                /* a Flip */
    bool is_loose_sheet;     /* so its pages have no numbers, and are not counted */
    bool hides_puzzle_pages; /* for answers to puzzles that are printed elsewhere: every place's page is 0 */

    bool cover, cover_text;
    int binding; /* a Binding */
    double spine_width;
    Size cover_size; /* of a hardcover's whole sheet */
    const Drawing *cover_art, *back_art, *cover_picture;
    int cover_design; /* a CoverDesign */
    Color cover_color, cover_accent;
} BookSpec;

/* What the book's pages are drawn with. */
typedef struct {
    const Template *template;
    const Printer *printer;
    const Words *words;
    Typesetter *typesetter;
    const char *library; /* the credit for the picture library, or NULL if none of it is used */
} Design;

typedef struct Puzzle {
    const Maze *maze;
    Look look;
    const struct Scene *scene; /* that it lies in, or NULL */
    const char *section;       /* a section begins wherever this pointer changes */
    const char *heading;       /* with placeholders; NULL for the usual */
    int entry;                 /* of the config */
    int number;
    const char *instruction;       /* with placeholders; NULL for the usual */
    const char *name, *first_name; /* of its pupil, or NULL; a pupil's sheets begin wherever `name` changes */
    bool large_print;
    bool is_for_the_young;      /* a lesson that was asked for at one of the two first levels */
    Level level_in_book;        /* with relative stars; otherwise none */
    const GArray *pages_before; /* of Matter, or NULL */
    const char *day;            /* its name, or NULL */

    /* Only the book of a whole class has these. */
    bool opens_day;                     /* so it begins a sheet */
    const struct Puzzle *answered_with; /* an earlier one that is the same, or NULL */
    const char *owners;                 /* whose answer it is, where that is more than one pupil's */
    const char *owners_list;            /* their first names, unless they are the whole class */
} Puzzle;

/* Where a puzzle is in a book. Each number counts from 1, and is 0 for none. */
typedef struct {
    int section_number, page, answer_page;
} PuzzlePlace;

typedef enum {
    PAGE_BLANK,
    PAGE_MATTER,
    PAGE_DIVIDER,
    PAGE_PUZZLES,
    PAGE_ANSWER_DIVIDER,
    PAGE_ANSWERS
} PageKind;

/* What one page is to hold. */
typedef struct {
    PageKind kind;
    guint first,
        count; /* the puzzles that it shows or introduces, its examples, or its lines of the contents */
    int columns, rows; /* of its pieces */
    bool is_thinned;   /* it has fewer answers than were asked for, so that they can be followed */
    const Matter *matter;
} PagePlan;

static inline int page_slot_count(const PagePlan *plan) {
    return plan->columns * plan->rows;
}

static inline bool puzzle_has_answer(const Puzzle *puzzle) {
    return maze_has_ends(puzzle->maze) && !puzzle->answered_with;
}

/* A page of answers passes over the puzzles in its range that have none. */
static inline bool page_shows(const PagePlan *plan, const Puzzle *puzzle) {
    return plan->kind != PAGE_ANSWERS || puzzle_has_answer(puzzle);
}

static inline bool page_has_examples(const PagePlan *plan) {
    return plan->matter && plan->matter->kind == MATTER_HOW_TO_PLAY && plan->count > 0;
}

/* A line of the contents, and a bookmark. */
typedef struct {
    const char *name;
    int page;
    guint first, count; /* of its puzzles */
} Chapter;

/* Each volume is a PDF. The second has pages only if the answers are separate. */
typedef enum { VOLUME_BOOK, VOLUME_ANSWERS, VOLUME_COUNT } Volume;

typedef struct {
    BookSpec spec;
    Design design;
    const Puzzle *puzzles;
    PuzzlePlace *places; /* one for each puzzle */
    guint puzzle_count;
    Size trim; /* of a page, once the bleed is cut off */
    Margins margins;
    double zoom;
    GArray *page_plans[VOLUME_COUNT]; /* of PagePlan */
    GArray *chapters;                 /* of Chapter */
} Book;

/* The same puzzle pages as loose sheets: no front or back matter, dividers, answers or page numbers. */
BookSpec book_spec_loose(const BookSpec *spec);
/* The page as it is turned or, in a booklet, folded. */
Size book_trim(const BookSpec *spec);
/* How much larger than on a letter page things should be. */
double page_zoom(Size page);

/* Whether the pieces of such a page are too small to repeat an instruction, even if they are to be cut apart.
 */
bool pieces_are_small(Size page, int per_page);

/* The smallest type that a puzzle's reader should be given. Without a puzzle, it is the book's reader. */
double reader_least_type(const Book *book, const Puzzle *puzzle);
double reader_least_label(const Book *book, const Puzzle *puzzle);

/* Quick refusals, for before any maze is made. */
void book_check_cells(const BookSpec *spec, double cells, Report *report);
bool book_check_length(guint pages, Report *report);
/* The fewest pages that the longer volume can have. */
guint book_least_length(const BookSpec *spec, guint puzzles);

void book_free(Book *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Book, book_free)

static inline const PagePlan *book_page_plan(const Book *book, Volume volume, guint index) {
    return &g_array_index(book->page_plans[volume], PagePlan, index);
}

static inline const Chapter *book_chapter(const Book *book, guint index) {
    return &g_array_index(book->chapters, Chapter, index);
}

static inline guint book_length(const Book *book) {
    return book->page_plans[VOLUME_BOOK]->len;
}

/* Whether pages face each other, with mirrored margins and blank backs. */
static inline bool book_has_spreads(const Book *book) {
    return book->design.printer->is_vendor || book->spec.booklet ||
           (book->spec.duplex && !book->design.printer->navigation);
}
