/* Single mazes that the keys `reroll`, `avoid` and `keep` pick out by their numbers. */
#pragma once

#include "config/config.h"
#include "plan/entry.h"

typedef struct {
    const Entry *entry;
    guint index; /* in the whole batch */
    Place place;
    const Node *id; /* of a maze that is kept; NULL for one that is rerolled */
    Recipe recipe;  /* of the ID, once it is loaded */
} Pick;

/* Gives arrays of Pick, in the order written. `entries` has all of the config's for each pupil in turn. */
GArray *picks_to_reroll(const Host *host, const Config *config, const Entry *entries, guint entry_count,
                        Report *report);
GArray *picks_to_keep(const Config *config, const Entry *entries, guint entry_count, Report *report);

static inline Pick *pick_at(const GArray *picks, guint index) {
    return &g_array_index(picks, Pick, index);
}
