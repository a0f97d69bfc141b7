#pragma once

#include "plan/plan.h"

/* Reports all that can be known to be wrong with a plan before any maze is made. */
void plan_check(const Plan *plan, Report *report);
