/* A book planned from its first maze alone, which stands in for the rest until they are asked for. One page
 * of a long book can so be shown in the time that its own mazes take. */
#pragma once

#include "export/publication.h"
#include "plan/making.h"

typedef struct {
    Making *making; /* owns the mazes */
    Batch batch;    /* a copy, which owns only its array of puzzles */
    Publication *publication;
} Draft;

/* NULL if it fails or is cancelled. `only` is as for publication_plan_pages. */
Draft *draft_new(const Batch *batch, uint64_t seed, const Pupil *only, Report *report);
/* Puts a puzzle's own maze in place of the stand-in. */
bool draft_make_maze(Draft *draft, guint index, Report *report);
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)
