#pragma once

#include "plan/inputs.h"

/* A list of pages, each a built-in one by name or the user's own. Gives a GArray of Matter. */
GArray *matter_read(const Node *value, Inputs *inputs, Report *report);
/* The same, for pages that stand between mazes. */
GArray *matter_read_between(const Node *value, Inputs *inputs, Report *report);
