/* Which recipe each maze of a run has. How seeds are derived here must never change. */
#pragma once

#include "config/config.h"

typedef struct {
    uint64_t seed; /* from the book's seed, the keys that shape the entry, and its rank among its like */
    guint first;   /* of its puzzles */
    int target;    /* for a pupil's mazes that have no difficulty of their own */
    int failed;    /* so that one fault is not met again by each of its mazes */
} EntryPlan;

typedef struct {
    const Config *config;
    Puzzle *puzzles;
    guint count;
    EntryPlan *entries;
    uint64_t *fingerprints; /* by puzzle; NULL if there is nothing to compare a maze with */
    GMutex lock;
    GHashTable *grids; /* by recipe_grid_key */
} Plan;

Plan *plan_new(const Config *config, Puzzle *puzzles, guint count, uint64_t seed);
/* Attempts after the first, which is 0, stand in for a maze that will not do. */
Recipe plan_recipe(const Plan *plan, guint index, guint attempt);
/* Any thread may call these three. */
Maze *plan_make(Plan *plan, guint index, guint attempt, Report *report);
Maze *plan_make_recipe(Plan *plan, const Recipe *recipe, Report *report);
/* Takes the maze for a puzzle, in place of any that it had. */
void plan_keep(Plan *plan, guint index, Maze *maze);
/* Mends the rare step down that is left where a ramp's targets are too close to be met exactly. */
void plan_sort_ramps(Plan *plan);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)
