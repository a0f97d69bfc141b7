#pragma once

#include "plan/plan.h"

/* Work that can be done while the mazes are made. */
typedef struct {
    void (*run)(const void *context);
    const void *context;
} SideJob;

/* Makes all of a checked plan's mazes: proved, graded, and no two alike. NULL if that fails or is cancelled.
 * The caller frees each, and the array. */
Maze **plan_make_mazes(const Plan *plan, uint64_t seed, SideJob meanwhile, Report *report);
