/* No maze twice in a run, and none that the config says to avoid. */
#pragma once

#include "plan/making.h"

/* Makes another in place of each maze that repeats an earlier one or is to be avoided. The rest stay as they
 * are. */
bool make_distinct(Making *making, Report *report);
/* Then follows `reroll` and `keep`, in the same way. */
bool make_picked(Making *making, Report *report);
