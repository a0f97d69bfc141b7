/* Mazes that stay whatever the seed and the other keys become. */
#pragma once

#include "plan/inputs.h"
#include "plan/picks.h"

/* As much of a plan as they are loaded with. */
typedef struct {
    const Host *host;
    const Config *config;
    Inputs *inputs;
    Entry *entries;
    guint entry_count, maze_count;
} Keeper;

/* Gives each entry its part of the mazes of `same-mazes-as`. The caller frees the whole, which may be NULL.
 */
Recipe *load_approved(const Keeper *keeper, Report *report);
/* Gives the Picks of `keep` that can be kept. */
GArray *load_kept(const Keeper *keeper, Report *report);
