/* What differs between editions, all in one place. A config that names none is of the first, for ever.
 * docs/configs.md has the same table for users. */
#pragma once

#include "base/field.h"

typedef struct {
    int number;
    int revision;         /* the latest revision of IDs that its mazes may have */
    bool lists_run_on;    /* a ramp or a list at the top level does not begin again in each entry */
    bool finds_figures;   /* in a shape's picture, on any plain ground; outline art is filled */
    bool uses_font_files; /* shape-text is in the very file that `font` names, and not just its family */
    bool fits_sizes;      /* a size that we choose keeps corridors and labels large enough on the page */
    bool designs_mazes;   /* unless the algorithm is named, it is `designed` */
    bool keeps_to_trims;  /* a page that is not on the vendor's list is an error, and not a warning */
    bool marks_ends;      /* a cut file shows the markers and pictures that the user names */
    bool staggers_kits;   /* round kits are nested in staggered rows */
    const char *later_defaults; /* a template's section that is read after `defaults`, or NULL */
} Edition;

/* From 1; NULL past the latest. */
const Edition *edition_numbered(int number);
/* The first whose mazes may have this revision. */
const Edition *edition_of_revision(int revision);

extern const FieldType FIELD_EDITION; /* const Edition * */
const char *edition_choices(int index);
