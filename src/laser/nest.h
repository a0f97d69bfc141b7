/* Parts laid out in rows on sheets. Kits have sheets of their own, and so have their lids, which are of
 * another material. */
#pragma once

#include "laser/job_parts.h"

typedef struct {
    const Job *job;
    guint maze; /* the job's index */
    KitPiece piece;
    Transform transform;
} NestedPart;

typedef enum { SHEET_OF_KITS, SHEET_OF_LIDS, SHEET_OF_FLAT_PIECES } SheetKind;

typedef struct {
    const LaserSpec *spec; /* of its first part */
    SheetKind kind;
    guint number;  /* from 1, among kits' sheets or among the others */
    GArray *parts; /* of NestedPart */
    Box taken;     /* by them all */
    double area;   /* of them all */
} Sheet;

/* Gives Sheets, with the kits' first. A job may be NULL. A flat piece is nested only if it has a `sheet`. */
GArray *nest(Job *const *jobs, guint count);
Cutting *sheet_cutting(const Sheet *sheet);
/* All of the sheets in one cutting, each cropped to its parts, one below another. */
Cutting *sheets_together(const GArray *sheets);

static inline const Sheet *sheet_at(const GArray *sheets, guint index) {
    return &g_array_index(sheets, Sheet, index);
}

/* From 0 to 1. */
static inline double sheet_share_used(const Sheet *sheet) {
    Size size = laser_sheet(sheet->spec);
    return sheet->area / (size.width * size.height);
}
