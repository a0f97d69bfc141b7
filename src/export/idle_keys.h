#pragma once

#include "plan/plan.h"

/* Warns of each key that the user set and that will have no effect. The design may be empty where there are
 * no pages. */
void warn_of_idle_keys(const Plan *plan, const Design *design, Report *report);
