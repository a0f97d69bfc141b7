/* The mazes of a run, while they are being made. */
#pragma once

#include "plan/grids.h"
#include "plan/plan.h"

typedef struct {
    const Plan *plan;
    Grids *grids;
    /* By entry. */
    uint64_t *seeds;
    int *targets; /* for a pupil's mazes that have no difficulty of their own */
    int *failed;  /* so that one fault is not met again by each of the entry's mazes */
    /* By maze. */
    const Entry **entries;
    Maze **mazes;
    uint64_t *fingerprints; /* NULL if there is nothing to compare a maze with */
    guint *attempts;        /* the last that was made */
    GHashTable *seen;       /* the fingerprints of all that the run has, or has turned down */
} Making;

Making *making_new(const Plan *plan, uint64_t seed);
void making_free(Making *making);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Making, making_free)

/* Whether the maze's first attempt is the one that same-mazes-as gives. */
static inline bool making_is_approved(const Making *making, guint index) {
    const Entry *entry = making->entries[index];
    return index < entry->first + (guint)entry->approved_count;
}

/* Attempts after the first, which is 0, stand in for a maze that will not do. */
Recipe making_recipe(const Making *making, guint index, guint attempt);
/* Takes the maze, in place of any that was there. */
void making_put(Making *making, guint index, Maze *maze);
void making_swap(Making *making, guint one, guint other);
/* Makes a maze, in place of any that was there. Any thread may call this. */
bool making_attempt(Making *making, guint index, guint attempt, Report *report);
/* Makes a pupil's own copy of a maze that is shared, once its original is settled. */
bool making_copy(Making *making, guint index, Report *report);
/* Once all are made, since grading tries other sizes on the way. Each shape is told once, at its worst. */
void making_warn_of_lost_shapes(const Making *making, Report *report);
