/* Which way a text is read. */
#pragma once

#include <stdbool.h>

/* Whether its first letter is of a script that runs from right to left, as Hebrew and Arabic do. */
bool text_runs_leftward(const char *text);
