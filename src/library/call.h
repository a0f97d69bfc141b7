/* What every public function that does work begins and ends with. */
#pragma once

#include "library/project.h"

typedef struct {
    Project *project;
    const Host *watched_before;
    Report report; /* its own, so that what the caller's report held already cannot fail it */
    bool was_cancelled;
} Call;

Call call_begin(Project *project);
/* Moves the diagnostics to `report`, which may be NULL, and gives whether the call succeeded. Those of a
 * cancelled call may be about half-made things, so one failure stands for them all. */
bool call_end(Call *call, bool done, Report *report);
/* The same for a call that makes bytes, which it takes, and which are NULL if it could not. */
bool call_end_with_bytes(Call *call, GBytes *made, MazepressBytes *bytes, Report *report);
/* Takes what was made, and gives it to the caller only if the call succeeded. */
void hand_over_bytes(GBytes *made, bool succeeded, MazepressBytes *bytes);
