/* Which recipe each maze of a run has. How seeds are derived here must never change. */
#pragma once

#include "config/config.h"

typedef struct {
    uint64_t seed; /* from the book's seed, the keys that shape the entry, and its rank among its like */
    guint first;   /* of its puzzles */
    int failed;    /* so that one fault is not met again by each of its mazes */
} EntryPlan;

typedef struct {
    const Config *config;
    Puzzle *puzzles;
    guint count;
    EntryPlan *entries;
    GMutex lock;
    GHashTable *grids; /* by recipe_grid_key */
} Plan;

Plan *plan_new(const Config *config, Puzzle *puzzles, guint count, uint64_t seed);
Recipe plan_recipe(const Plan *plan, guint index);
/* Any thread may call this. */
Maze *plan_make(Plan *plan, guint index, Report *report);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)
