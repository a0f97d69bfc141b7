/* No maze twice in a run, and none that the config says to avoid. */
#pragma once

#include "batch/plan.h"

typedef struct Avoided Avoided;

/* Reads the IDs and manifests that the key `avoid` lists. */
Avoided *avoided_load(const Config *config, Report *report);
void avoided_free(Avoided *avoided);

/* Draws afresh each maze that repeats an earlier one or is to be avoided. The others stay as they are. */
bool make_distinct(Plan *plan, const Avoided *avoided, Report *report);
