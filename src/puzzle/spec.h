/* What a config's entry asks of its puzzles, before any file is read or any size chosen. */
#pragma once

#include "base/field.h"
#include "lists/reading.h"
#include "maze/level.h"

enum { MOST_LESSON_NUMBER = 1000000 };
#define MOST_SEED ((INT64_C(1) << 53) - 1) /* the most that JSON readers hold exactly */

typedef struct {
    enum { SEED_UNSET, SEED_GIVEN, SEED_NEW } source;
    uint64_t value;
} Seed;

/* 0 columns leaves the size to be chosen. */
typedef struct {
    int columns;
    int64_t rows; /* a streamed maze may have any number */
} Extent;

/* A level, or a ramp of scores in tenths. One score is a ramp whose `most` is 0. A ramp that begins with
 * preschool has that level too. */
typedef struct {
    Level level;
    Range scores;
} Difficulty;

static inline bool difficulty_is_ramp(Difficulty difficulty) {
    return difficulty.scores.most > difficulty.scores.least;
}

static inline bool difficulty_is_set(Difficulty difficulty) {
    return difficulty.level || difficulty.scores.least;
}

/* A Node or a text is NULL if its key was not given. */
typedef struct {
    Recipe recipe;                     /* the keys that go into each recipe as they are */
    bool has_ends, has_step, has_from; /* whether those were given, or are left to suit the puzzle */
    const Node *id, *reroll, *keep;
    int count;
    Seed seed;
    Extent size;
    Difficulty difficulty;
    Cycle puzzles, lessons, algorithms, grids, ends;
    const Node *shapes, *shape_text, *picture;

    const char *text;
    const Node *words, *decoys, *questions;
    TableLayout question_layout;
    Range range;
    const Node *number;
    int to;
    bool has_to;
    Place to_place;
    Place text_place, lesson_place; /* for messages */
} PuzzleSpec;

static inline bool spec_has_shape_text(const PuzzleSpec *spec) {
    return spec->shape_text && *spec->shape_text->text;
}
