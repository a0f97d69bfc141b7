/* A config as small specs, one for each layer. They hold what was written, and name files without reading
 * them. Every text and Node belongs to the Config; one is NULL if its key was not given. */
#pragma once

#include "book/book.h"
#include "config/edition.h"
#include "config/outputs.h"
#include "config/values.h"
#include "laser/spec.h"
#include "lists/roster.h"
#include "puzzle/spec.h"
#include "solid/spec.h"

enum { MOST_KEYS = 160, MOST_MAZES = 100000 };

typedef struct {
    Look look; /* the keys that go into each maze's Look as they are */
    Cycle styles;
    const Node *start_images, *finish_images;
    const Node *photos; /* NULL for none */
    const Node *theme_name;
    const Document *theme; /* NULL for none */
    bool has_quick_key;
} LookSpec;

/* The words round a maze. */
typedef struct {
    const char *section;
    const char *name; /* of whom a piece is for */
    const Node *heading, *instruction;
    const Node *days;
    const Node *pages_before;
} CaptionSpec;

/* Where a key got its value. A flag counts as the top level. */
typedef enum { FROM_DEFAULT, FROM_TEMPLATE, FROM_TOP_LEVEL, FROM_ENTRY } Origin;

/* An entry of `mazes`, with the top level's keys under its own. */
typedef struct {
    PuzzleSpec puzzle;
    LookSpec look;
    LaserSpec cut;
    SolidSpec solid;
    CaptionSpec captions;
    bool fits_sizes; /* as the edition or least-corridor asks */
    /* Each by row of KEYS. A value is NULL unless the user wrote it. */
    const Node *values[MOST_KEYS];
    uint8_t origins[MOST_KEYS];
    bool faulty; /* a key could not be read, so further checks would mislead */
} EntrySpec;

/* What pages are set with. */
typedef struct {
    const Node *template, *font, *labels, *printer, *paper_stock, *color_profile;
    int language;
    bool is_formal;
    bool black_ink;
} DesignSpec;

/* The book's own pages and pictures, which go into the BookSpec once they are loaded. */
typedef struct {
    const Node *front_matter, *back_matter, *cover_art, *back_art, *cover_picture;
} ContentSpec;

typedef enum { ORDER_BY_PUPIL, ORDER_BY_DAY } SheetOrder;

typedef struct {
    const Node *file, *encoding;
    TableLayout layout;
    const Node *pupil; /* whose sheets alone are wanted */
    int order;         /* a SheetOrder */
    bool has_same_maze;
} RosterSpec;

typedef struct {
    const Edition *edition;
    BookSpec book; /* its page is the first of `pages` */
    PageSizes pages;
    DesignSpec design;
    ContentSpec content;
    RosterSpec roster;
    FilesSpec files;
    const Node *mazes; /* as written, or made from `rows` */
    const Node *rows, *avoid, *same_mazes_as;
    GPtrArray *row_notes; /* on how `rows` was read, or NULL */

    EntrySpec top;      /* its `values` and `origins` have the whole book's keys too */
    EntrySpec *entries; /* a copy of the top level, if there is no `mazes` */
    guint entry_count;

    TemplateFiles *template_files; /* NULL if they could not be read */
    GPtrArray *documents;
    bool sets_text; /* for a caller that prints words whatever the outputs are */
} Config;
