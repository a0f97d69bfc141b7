/* All that determines one maze. Its text form is the ID, so the numbers of these enums never change. */
#pragma once

#include "carve/carve.h"
#include "grid/kinds.h"
#include "grid/shape.h"

/* An ID names the revision of the code that makes it, so that better code need not change old mazes. */
enum { REVISION_COUNT = 2 };

typedef enum {
    ENDS_TOP_BOTTOM,
    ENDS_CORNERS,
    ENDS_RANDOM,
    ENDS_FARTHEST,
    ENDS_CENTER,
    ENDS_NONE,
    ENDS_BOTTOM_TOP,
    ENDS_LEFT_RIGHT,
    ENDS_RIGHT_LEFT,
    ENDS_COUNT
} Ends;

static inline bool ends_are_at_sides(Ends ends) {
    return ends == ENDS_LEFT_RIGHT || ends == ENDS_RIGHT_LEFT;
}

const char *ends_choices(int index);

typedef enum { PILLARS_KEEP, PILLARS_OPEN } Pillars;

/* A wide road for the very young: through a grid's cells, or along the strokes of a text. */
typedef enum { TRACK_NONE, TRACK_OF_CELLS, TRACK_OF_STROKES } Track;
enum { MOST_FORKS = 3 };

/* Column and row from 1. With no row, the column is the cell's number plus 1. All zero means "not given". */
typedef struct {
    int column, row;
} CellName;

enum { MOST_DESIGNED_CELLS = MOST_MESH_CELLS };
enum { SEED_BITS = 28, INPUT_BITS = 20 };
enum { LEAST_FLOORS = 2, MOST_FLOORS = 4 };

typedef struct {
    int revision;
    int seed;
    int algorithm, columns, rows;
    int grid, pillars;
    int ends;
    CellName start, finish;
    CarveOptions carve;
    int shape, picture; /* each SHAPE_NONE, SHAPE_OWN or a built-in's number */
    int braid, weave;   /* in percent */
    int level, target;  /* a Level to aim at, or else a score in tenths */
    int window;         /* if not 0, one more than the tenths by which the target may be missed */
    int input;          /* a hash of the user's own shape or picture, which an ID is too short to hold */
    int lesson, step;
    int from;                    /* where counting begins, or the letter to find */
    int operations, least, most; /* of generated questions: a bit for each topic, and the range or 0 */
    int topic_level, currency;   /* of those too: a Level, and the number of a currency or 0 */
    int material_hash;
    int puzzle; /* the number of its kind; 0 for a maze without further rules */
    int floors; /* each of the recipe's size; 0 for a puzzle that is all in one piece */
    int track, forks;
    int terms;               /* that are counted; 0 leaves that to the size */
    int number, denominator; /* whose factors or equals are to be found */

    /* An ID does not hold these three, which are found from the rest. */
    const struct PuzzleKind *kind; /* set by recipe_normalize */
    const Shape *silhouette;       /* that `shape` or `picture` stands for */
    const struct Material *material;
} Recipe;

#define DEFAULT_RECIPE ((Recipe){.carve = DEFAULT_CARVE_OPTIONS})

typedef enum {
    STREAM_CARVE,
    STREAM_ENDS,
    STREAM_WEAVE,
    STREAM_BRAID,
    STREAM_SWAPS,
    STREAM_LABELS,
    STREAM_RULE,
    STREAM_DESIGN
} Stream;

static inline int recipe_seed(uint64_t hash) {
    return (int)(hash >> (64 - SEED_BITS));
}

static inline int recipe_input(uint64_t hash) {
    return (int)(hash >> (64 - INPUT_BITS));
}

static inline Random recipe_random(const Recipe *recipe, Stream stream, uint64_t draft) {
    return random_stream((uint64_t)recipe->seed, draft << 8 | stream);
}

static inline bool recipe_is_tuned(const Recipe *recipe) {
    return recipe->level || recipe->target;
}

static inline bool recipe_is_designed(const Recipe *recipe) {
    return ALGORITHMS[recipe->algorithm].is_designed;
}

static inline bool recipe_has_rings(const Recipe *recipe) {
    return TILINGS[recipe->grid].has_rings;
}

/* A whole rectangle of squares or blocks. */
static inline bool recipe_is_plain(const Recipe *recipe) {
    return TILINGS[recipe->grid].rectangle && !recipe->shape && !recipe->weave;
}

/* The number of the Shape that `silhouette` must be, or SHAPE_NONE. */
static inline int recipe_silhouette_number(const Recipe *recipe) {
    return recipe->shape ? recipe->shape : recipe->picture;
}

/* Copies what decides a maze's walls and ends, apart from its algorithm. */
void recipe_copy_walls(Recipe *recipe, const Recipe *given);
/* Copies the algorithm, and those of its options that it reads. */
void recipe_copy_algorithm(Recipe *recipe, const Recipe *given);

/* Reports what is past a limit or cannot go together in any kind of puzzle, without building anything. */
void recipe_check(const Recipe *recipe, Report *report);
/* The grid to make the maze on, or NULL with a report. */
Grid *recipe_grid(const Recipe *recipe, Report *report);
/* Equal for recipes that can share a grid. */
uint64_t recipe_grid_hash(const Recipe *recipe);
