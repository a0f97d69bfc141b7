/* A kind of puzzle: one row of the table in kinds/table.c. Everything else asks the row, through
 * `recipe->kind`, and knows no kind by name. A member may be left out unless it says that it is needed. */
#pragma once

#include "maze/level.h"
#include "puzzle/material.h"
#include "puzzle/spec.h"

struct PuzzleSource; /* puzzle/source.h */
struct Instruction;  /* puzzle/instruction.h */
struct TextForm;     /* puzzle/text_form.h */
struct Artist;       /* figure/artist.h */

/* The keys of any maze that has walls, and of one that an algorithm carves. */
#define WALL_KEYS "grid|style|wall-width"
#define CARVING_KEYS "algorithm|difficulty|shape|shape-text|braid|weave|ends|start|finish"

/* The room on the page for a puzzle whose size is left to us. */
typedef struct {
    int proportion; /* its height, for a width of 100 */
    bool shares_its_page;
} Room;

/* How many cells a kind needs. A thickness is that of a silhouette's limbs, in tenths of a cell. */
typedef struct {
    int least_thickness, usual_thickness;
    int usual_cells;
    int margin; /* cells on each side of the silhouette; with one, the size is even */

    /* For a kind whose score is not that of an ordinary maze. */
    int least_cells;
    int maze_share; /* of its score, in percent, that an ordinary maze with as many cells would have */
    int64_t (*cells_for_score)(const Recipe *recipe, int score); /* for one that is like no maze */
    int slack; /* by which its score may miss a target, in percent, since it cannot be tuned as finely */

    double least_mark;     /* the width under which its marks are hard to make out, in points */
    double least_corridor; /* where a pencil's is too little, in points */
} Sizing;

/* What a lesson's labels need. These figures decide mazes, so they are not measured from a font. */
typedef struct {
    double pitch; /* of its cells, in ems of its smallest type */
    int least_cells;
    int cells_for_ten_items; /* of its material */
} LabelNeeds;

/* What a kind's walls are as a cut file. */
typedef struct {
    void (*check)(const Recipe *recipe, Report *report);
    /* Their centre lines, in cell widths, if those are not the sides of the grid's cells. */
    void (*trace_walls)(const Maze *maze, Path *path);
    bool is_for_a_finger; /* so that, given depth, it is rounded grooves unless the user says otherwise */
} CutForm;

/* A small puzzle that shows the rule, solved, on the page that tells how to play. */
typedef struct {
    int columns, rows, seed;
} Example;

/* NULL, with a report, if the puzzle cannot be made; or if the work was cancelled. */
typedef Maze *(*Maker)(const Recipe *recipe, Grid *grid, Report *report);

typedef struct PuzzleKind {
    /* Names, all needed. `label` is what a page calls it, and "LABEL-rule" is its instruction. */
    const char *label;
    const char *description;                    /* in messages: "a block maze" */
    const char *chosen_by;                      /* as a user would write it: "grid: block" */
    const char *summary;                        /* of a kind that `puzzle` names, for `mazepress list` */
    const char *(*title)(const Recipe *recipe); /* a label that says more than `label` does, or NULL */

    /* Which recipes are of this kind: by its number for `lesson` or for `puzzle`, which IDs hold, or else by
     * `claims`. */
    int lesson, puzzle;
    bool (*claims)(const Recipe *recipe);
    const struct PuzzleKind *joins[2]; /* kinds that claim its recipes too, since it is both at once */

    /* Keys. One that some kind declares has no effect on a kind that does not. */
    const char *keys;
    const char *(*unused_keys)(const Recipe *recipe); /* those of its own that this recipe does not read */
    /* Sets the recipe's numbers. It is not called for a recipe from an ID. */
    void (*read_keys)(const struct PuzzleSource *source, Recipe *recipe, Report *report);
    /* The user's words or questions, which an ID is too short to hold; NULL if there are none. */
    Material *(*read_material)(const struct PuzzleSource *source, const Recipe *recipe, Report *report);
    /* Needed. Copies what the kind reads of `given`, so that one puzzle has one ID. */
    void (*keep)(Recipe *recipe, const Recipe *given);

    /* Size. Without `choose_size`, it is the most that suits the page and the difficulty. */
    const Sizing *sizing;
    void (*choose_size)(Recipe *recipe, Room room);
    bool has_own_size;             /* what `choose_size` gives is the only size that it can have */
    const LabelNeeds *label_needs; /* of a lesson, if they are not those of plain tiles */
    /* The width of a cell, in ems of the least type, that this recipe's labels need. */
    double (*label_pitch)(const Recipe *recipe);
    void (*after_sizing)(Recipe *recipe, const PuzzleSpec *spec);

    /* Making. `make` is by ID revision, and a revision that changes nothing for this kind has no maker. */
    void (*check)(const Recipe *recipe, Report *report);
    Maker make[REVISION_COUNT];
    bool (*is_revised)(const Recipe *recipe); /* false for one that every revision makes alike */
    const char *(*prove)(const Maze *maze);   /* needed; NULL, or what is wrong */
    Level (*grade)(const Maze *maze);
    bool has_levels; /* of its own, which `difficulty` or a roster chooses though it has no score */
    /* It is nothing but an algorithm's walls, so it can be animated, compared with another by its walls,
     * and tuned to be fair within a class. */
    bool is_only_walls;
    bool has_few_mazes; /* so a run repeats one once it has found no other */

    /* Showing. */
    double wall_share;           /* of a cell that a solid wall takes; 0 where walls are lines of any width */
    const struct Artist *artist; /* needed */
    /* With this, the puzzle makes no sense without its instruction, which is then always printed. */
    void (*instruct)(const Maze *maze, struct Instruction *instruction);
    const Example *example;
    bool takes_themes_form;   /* of a kind that `puzzle` names: a theme may choose its grid, shape and ends */
    const char *mark_picture; /* the name of a picture that would be taken for one of its marks */
    const char *why_no_quick_key; /* for a kind whose route cannot spell a code */

    /* Exporting. A format whose member is left out is refused. */
    void (*append_json)(const Maze *maze, GString *out); /* members beyond those that every maze has */
    const struct TextForm *text;
    void (*append_bits)(const Maze *maze, GString *out);
    const CutForm *cut;
} PuzzleKind;

static inline bool kind_is_lesson(const PuzzleKind *kind) {
    return kind->lesson != 0;
}
