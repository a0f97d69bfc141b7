/* A batch's mazes as pieces for a 3D printer. */
#pragma once

#include "export/batch.h"
#include "solid/solid.h"

/* Fills in those that are wanted, by puzzle. False if one fails or the work is cancelled. */
bool solids_make(const Batch *batch, Solid **solids, Report *report);
/* With the lengths that the user gave, which a page may have set aside. */
Look look_at_true_size(const Puzzle *puzzle, const EntrySpec *entry, bool has_grooves);
