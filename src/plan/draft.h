/* Single mazes of a run, made without the rest. */
#pragma once

#include "plan/making.h"

/* Makes this maze if it is not there. It is the one that the whole run would have, unless that would replace
 * it as a repeat or as avoided, or move it within a ramp. */
bool make_alone(Making *making, guint index, Report *report);
