/* The summary's sentences about the user's lists. Each array ends with NULL. */
#pragma once

#include "export/batch.h"

/* How each list was read. */
GPtrArray *notes_on_plan(const Plan *plan);
/* The same, and which questions the mazes had no room for. */
GPtrArray *notes_on_batch(const Batch *batch);
