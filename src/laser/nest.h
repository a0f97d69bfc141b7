/* Kits' parts laid out in rows on sheets. Lids, which are of another material, have sheets of their own. */
#pragma once

#include "laser/job_parts.h"

typedef struct {
    const Job *job;
    KitPiece piece;
    Transform transform;
} NestedPart;

typedef struct {
    const LaserSpec *spec; /* of its first part */
    bool is_for_lids;
    GArray *parts; /* of NestedPart */
    Box row;       /* what the last row takes up so far */
} Sheet;

/* Gives Sheets. Jobs that are NULL or not kits are skipped. */
GArray *nest(Job *const *jobs, guint count);
Cutting *sheet_cutting(const Sheet *sheet);
/* All of the sheets in one cutting, each cropped to its parts, one below another. */
Cutting *sheets_together(const GArray *sheets);
