/* One maze of a run, with all that decides whether a key has an effect on it. */
#pragma once

#include "plan/plan.h"

typedef struct {
    const Plan *plan;
    const Design *design;
    const Entry *entry;
    int index;
    Recipe recipe;
    Look look;
} KeyUse;

/* For the config's own outputs, or for a caller that prints words whatever those are. */
static inline bool sets_pages(const Config *config) {
    return config_has_pages(config) || config->sets_text;
}
