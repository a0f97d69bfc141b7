/* The value of every key, for the top level of a config or for one of its entries. */
#pragma once

#include "base/field.h"
#include "book/book.h"
#include "laser/spec.h"
#include "lesson/lesson.h"
#include "lists/roster.h"

enum { MOST_KEYS = 128, MOST_MAZES = 100000 };
#define MOST_SEED ((INT64_C(1) << 53) - 1) /* the most that JSON readers hold exactly */

typedef enum {
    OUTPUT_PDF,
    OUTPUT_SVG,
    OUTPUT_PNG,
    OUTPUT_JSON,
    OUTPUT_TXT,
    OUTPUT_BITS,
    OUTPUT_GIF,
    OUTPUT_DXF,
    OUTPUT_PREVIEW,
    OUTPUT_COUNT
} Output;

typedef struct {
    enum { SEED_UNSET, SEED_GIVEN, SEED_NEW } source;
    uint64_t value;
} Seed;

typedef struct {
    int columns;
    int64_t rows; /* a streamed maze may have any number */
} Extent;

/* A level, or a ramp of scores in tenths. One score is a ramp that does not rise. */
typedef struct {
    Level level;
    Range scores;
} Difficulty;

/* Texts and Nodes belong to the Config. */
typedef struct {
    Recipe recipe; /* what all of an entry's mazes have in common */
    Cycle algorithms, grids, styles;
    const Node *shape_names, *shape_text, *picture_name, *image_names[2]; /* the start's, and the finish's */
    const Drawing *images[2][LONGEST_CYCLE];
    const Shape *shapes[LONGEST_CYCLE], *picture; /* that those name; a shape is NULL for none */
    int shape_count;
    Extent size;
    Difficulty difficulty;
    const Node *id; /* if set, `recipe` is the whole of it */
    int count;
    Seed seed;
    const char *section;
    const Node *heading, *instruction;
    const char *text;
    const Node *words, *decoys, *questions;
    Range range;
    const Pupil *pupil; /* a roster repeats each entry for each pupil */
    Look look;
    LaserSpec laser;

    BookSpec book;
    const Node *mazes, *avoid, *template, *font, *labels;
    const Node *printer, *paper_stock, *front_matter, *back_matter, *cover_art, *back_art;
    const Node *roster, *roster_encoding, *reprint;
    RosterLayout roster_layout;
    int language, dpi;
    unsigned outputs; /* a bit for each Output */
    bool text_as_outlines;

    const Node *given[MOST_KEYS]; /* by row of KEYS: the value as written, or NULL */
    bool is_set[MOST_KEYS];       /* by the user or by the template */
    bool faulty;                  /* a key could not be read, so further checks would mislead */
} Settings;

/* The value as the user wrote it, or NULL if the key has its default. */
const Node *settings_given(const Settings *settings, const char *key);
/* Whether the user or the template has chosen its value. */
bool settings_is_set(const Settings *settings, const char *key);

/* With the pupil's name in place of its placeholders. NULL, with a report, makes the entry faulty. */
char *settings_fill_name(Settings *entry, const Node *pattern, Report *report);

Look settings_look(const Settings *settings, int index);
/* A DXF of a maze without `laser` has its lines. */
LaserSpec settings_laser(const Settings *entry, const Settings *top);

static inline bool settings_shapes_a_name(const Settings *settings) {
    return settings->pupil && settings->shape_text && strchr(settings->shape_text->text, '{');
}

static inline bool settings_wants(const Settings *settings, Output output) {
    return settings->outputs >> output & 1;
}

static inline bool settings_has_pages(const Settings *settings) {
    return settings_wants(settings, OUTPUT_PDF) || settings_wants(settings, OUTPUT_PREVIEW) ||
           settings->reprint;
}

static inline bool settings_has_cut_files(const Settings *settings) {
    return settings_wants(settings, OUTPUT_SVG) || settings_wants(settings, OUTPUT_DXF);
}
