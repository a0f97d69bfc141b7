/* All that determines one maze. Its text form is the ID, so the numbers of these enums never change. */
#pragma once

#include "carve/carve.h"
#include "grid/kinds.h"
#include "grid/shape.h"

typedef enum { ENDS_TOP_BOTTOM, ENDS_CORNERS, ENDS_RANDOM, ENDS_FARTHEST, ENDS_CENTER, ENDS_NONE } Ends;
const char *ends_choices(int index);

typedef enum {
    LESSON_NONE,
    LESSON_MULTIPLES,
    LESSON_COUNTING,
    LESSON_ALPHABET,
    LESSON_LETTER,
    LESSON_WORDS,
    LESSON_MESSAGE,
    LESSON_QUESTIONS
} Lesson;
enum { SUM_ADD, SUM_SUBTRACT, SUM_MULTIPLY, SUM_DIVIDE, SUM_COUNT };
typedef enum { PILLARS_KEEP, PILLARS_OPEN } Pillars;

/* Column and row from 1. With no row, the column is the cell's number plus 1. All zero means "not given". */
typedef struct {
    int column, row;
} CellName;

enum { SEED_BITS = 28, INPUT_BITS = 20 };

typedef struct {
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
    int input;          /* a hash of what the user supplied, which an ID is too short to hold */

    int lesson, step;
    int from;                    /* where counting begins, or the letter to find */
    int operations, least, most; /* of generated sums: a bit for each operation, and the range or 0 */
    int material_hash;

    const Shape *silhouette; /* that `shape` or `picture` stands for */
    const struct Material *material;
} Recipe;

#define DEFAULT_RECIPE ((Recipe){.carve = DEFAULT_CARVE_OPTIONS})

typedef enum { STREAM_CARVE, STREAM_ENDS, STREAM_WEAVE, STREAM_BRAID, STREAM_SWAPS, STREAM_LABELS } Stream;

static inline int recipe_seed(uint64_t hash) {
    return (int)(hash >> (64 - SEED_BITS));
}

static inline int recipe_input(uint64_t hash) {
    return (int)(hash >> (64 - INPUT_BITS));
}

static inline Random recipe_random(const Recipe *recipe, Stream stream, uint64_t draft) {
    return random_stream((uint64_t)recipe->seed, draft << 8 | stream);
}

static inline bool recipe_has_no_walls(const Recipe *recipe) {
    return recipe->lesson && recipe->lesson != LESSON_MESSAGE;
}

static inline bool recipe_has_products(const Recipe *recipe) {
    return recipe->operations & (1 << SUM_MULTIPLY | 1 << SUM_DIVIDE);
}

static inline bool recipe_is_tuned(const Recipe *recipe) {
    return recipe->level || recipe->target;
}

/* A whole rectangle of squares or blocks. */
static inline bool recipe_is_plain(const Recipe *recipe) {
    return (recipe->grid == GRID_SQUARE || recipe->grid == GRID_BLOCK) && !recipe->shape && !recipe->weave;
}

/* "none" for a picture or a lesson without walls, which no algorithm carves. */
const char *recipe_algorithm_name(const Recipe *recipe);
/* Resets the options that the recipe has no use for, so that one maze has one ID. */
void recipe_normalize(Recipe *recipe);
/* Reports what is past a limit or cannot go together, without building anything. */
bool recipe_check(const Recipe *recipe, Report *report);
/* The grid to make the maze on, or NULL with a report. */
Grid *recipe_grid(const Recipe *recipe, Report *report);
/* Equal for recipes that can share a grid. */
uint64_t recipe_grid_key(const Recipe *recipe);
