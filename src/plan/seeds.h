/* How each maze's seed comes from the book's. Stored configs depend on every bit of this, so it never
 * changes. */
#pragma once

#include "plan/plan.h"

/* One for each of the plan's entries. It depends on the keys that shape the entry, and on its rank among the
 * entries that are alike in those; so adding, moving or editing one leaves the others as they are. */
uint64_t *entry_seeds(const Plan *plan, uint64_t book_seed);
/* Attempts after the first, which is 0, stand in for a maze that will not do. */
int maze_seed(uint64_t entry_seed, guint index, guint attempt);
