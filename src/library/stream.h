#pragma once

#include "plan/plan.h"

/* Whether the config's one maze can be made a row at a time. */
bool can_stream(const Plan *plan);
