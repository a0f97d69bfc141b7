/* A kind of file that shows one maze. Each is a format_*.c, and a row of the table in formats.c. */
#pragma once

#include "export/publication.h"
#include "puzzle/kind.h"

/* One maze, as it is to be shown. */
typedef struct {
    const Publication *publication;
    guint index;
    bool solved;
} MazeView;

typedef struct {
    GBytes *(*encode)(const MazeView *view, Report *report);
    /* Why it cannot show such a maze, or NULL. A format that can show any has no such function. */
    const char *(*objection)(const Recipe *recipe);
    /* Only a format for cutters has this. It then stands for `encode` where a maze has the key `laser`. */
    GBytes *(*encode_cutting)(const Cutting *cutting, unsigned layers, const LaserSpec *spec, Report *report);
    const char *name;         /* in messages: "an SVG" */
    const char *extension;    /* NULL if it is the name of the output */
    const char *folder;       /* of a build's files, if that is not "mazes" or "cut" */
    const char *keys;         /* that it reads; a PDF's are those of book/keys.c */
    const char *cut_keys;     /* in place of those, where it shows a maze's cuts */
    bool shows_solution;      /* so a build writes it twice, without the solution and with it */
    bool must_be_asked_ahead; /* in `outputs`, since it needs what is prepared only then */
} Format;

extern const Format FORMAT_PDF, FORMAT_SVG, FORMAT_PNG, FORMAT_JSON, FORMAT_TXT, FORMAT_BITS, FORMAT_GIF,
    FORMAT_DXF, FORMAT_CUT_PDF, FORMAT_STL;

static inline const Puzzle *view_puzzle(const MazeView *view) {
    return &view->publication->batch->puzzles[view->index];
}

/* NULL for a maze that has no cut file. */
static inline Job *view_job(const MazeView *view) {
    return view->publication->jobs[view->index];
}

/* NULL for a maze that is not for a 3D printer. */
static inline const Solid *view_solid(const MazeView *view) {
    return view->publication->solids[view->index];
}
