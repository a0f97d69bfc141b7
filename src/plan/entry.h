/* An entry of the config for one pupil, or for everyone, with all that its keys name loaded. */
#pragma once

#include "config/specs.h"
#include "plan/frame.h"

/* The keys whose values are taken in turn. */
typedef enum {
    RUN_PUZZLES,
    RUN_LESSONS,
    RUN_ALGORITHMS,
    RUN_GRIDS,
    RUN_ENDS,
    RUN_SHAPES,
    RUN_STYLES,
    RUN_START_IMAGES,
    RUN_FINISH_IMAGES,
    RUN_PHOTOS,
    RUN_DAYS,
    RUN_RAMP,
    RUN_COUNT
} RunningKey;

/* The mazes that share a list or a ramp: how many come before this entry's, and how many there are. */
typedef struct {
    int before, total;
} Turns;

typedef struct Entry {
    const EntrySpec *spec;
    const Pupil *pupil; /* or NULL */
    guint first;        /* the index of its first maze in the whole batch */
    Recipe recipe;      /* what its mazes have in common; with an ID, all of it */
    /* With a list of lessons, the like for each of them, by its number; otherwise NULL. Classmates share it.
     */
    GArray *lesson_recipes;
    Frame frame;
    Turns turns[RUN_COUNT];
    const Shape **shapes; /* each NULL for none */
    int shape_count;
    const Shape *picture;
    /* Those of their lists that it uses, from its first maze's on. */
    const Drawing **start_images, **finish_images;
    const Photo **photos;
    const Drawing **track_images; /* in pairs, for tracks that have no others; or NULL */
    const struct Theme *theme;    /* or NULL */
    GArray *pages_before;         /* of Matter, or NULL */
    const Recipe *approved;       /* of its first mazes, from same-mazes-as */
    int approved_count;
    bool is_a_board; /* for a ball, a finger or a bit, which need wide cells and so few of them */
    bool is_shared;  /* by the pupils of a level, as same-maze asks */
    const struct Entry *original; /* an earlier pupil's, whose mazes it repeats; or NULL */
    bool faulty;                  /* a key or a file could not be read, so further checks would mislead */
} Entry;

static inline int entry_count(const Entry *entry) {
    return entry->spec->puzzle.count;
}

/* Which item of a list of `length` the entry's maze takes. */
static inline int entry_turn(const Entry *entry, RunningKey key, int index, int length) {
    return (entry->turns[key].before + index) % length;
}

static inline int entry_lesson_count(const Entry *entry) {
    return entry->lesson_recipes ? entry->spec->puzzle.lessons.count : 1;
}

/* What those of its mazes have in common that take this item of its list of lessons. */
static inline const Recipe *entry_lesson_recipe(const Entry *entry, int item) {
    if (!entry->lesson_recipes)
        return &entry->recipe;
    return &g_array_index(entry->lesson_recipes, Recipe, entry->spec->puzzle.lessons.items[item]);
}

/* The index in the whole batch of the first maze that is the same as the one at `index`. */
static inline guint entry_original_maze(const Entry *entry, guint index) {
    return entry->original ? entry->original->first + (index - entry->first) : index;
}

/* A maze that is shared is of one size for all. */
static inline bool entry_is_sized_for_large_print(const Entry *entry) {
    return entry->pupil && entry->pupil->large_print && !entry->is_shared;
}

/* Whether its maze is in the shape of its pupil's name. */
static inline bool entry_shapes_a_name(const Entry *entry) {
    const Node *pattern = entry->spec->puzzle.shape_text;
    return entry->pupil && pattern && strchr(pattern->text, '{');
}
