/* What differs between editions, all in one place. A config that names none is of the first, for ever.
 * docs/configs.md has the same table for users. */
#pragma once

#include "base/field.h"

typedef struct {
    int number;
    int revision;      /* the latest revision of IDs that its mazes may have */
    bool lists_run_on; /* a ramp or a list at the top level does not begin again in each entry */
} Edition;

extern const FieldType FIELD_EDITION; /* const Edition * */
const char *edition_choices(int index);
