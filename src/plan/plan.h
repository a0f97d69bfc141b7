/* A config with all that it names loaded: its roster, shapes, pictures and material. No maze is made yet. */
#pragma once

#include "base/workers.h"
#include "config/config.h"
#include "plan/avoided.h"
#include "plan/entry.h"
#include "plan/inputs.h"
#include "plan/picks.h"

typedef struct {
    const Host *host;
    const Config *config;
    Fonts *fonts;
    Inputs *inputs;
    BookSpec book;  /* with its own pages and pictures */
    Roster *roster; /* or NULL */
    Entry *entries; /* with a roster, all of the config's for the first pupil, then for the next */
    guint entry_count;
    guint maze_count;   /* over MOST_MAZES only if that has been reported */
    GHashTable *themes; /* by Document */
    Avoided *avoided;
    GArray *rerolled, *kept; /* of Pick */
    Recipe *approved;        /* by maze, of which each entry has its own part; or NULL */
} Plan;

/* Faults go to the report, and loading carries on past them so that one run tells them all. */
Plan *plan_new(const Host *host, const Config *config, Report *report);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

/* Moves diagnostics into `report`. One that only names a key, and one of the plan's entries, is placed where
 * the user wrote that key. */
void plan_locate(const Plan *plan, Report *from, Report *report);
/* Runs a task on the Host's threads, and places what it reports. False if it fails or is cancelled. */
bool plan_run(const Plan *plan, const Task *task, Report *report);

/* Whether the config may put another maze in place of one that its seed gives. */
static inline bool plan_replaces_mazes(const Plan *plan) {
    return plan->config->avoid || plan->approved || plan->rerolled->len > 0 || plan->kept->len > 0;
}

/* For report_set_entry. */
static inline int plan_entry_number(const Plan *plan, const Entry *entry) {
    return (int)(entry - plan->entries) + 1;
}
