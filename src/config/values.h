/* The kinds of value that only a config has. */
#pragma once

#include "base/field.h"
#include "base/geometry.h"

enum { MOST_PAGE_SIZES = 8 };

/* The sizes in which a book is made. */
typedef struct {
    int count;
    Size sizes[MOST_PAGE_SIZES];
    char names[MOST_PAGE_SIZES][32]; /* fit for a file's name */
} PageSizes;

extern const FieldType FIELD_EXTENT;     /* Extent */
extern const FieldType FIELD_SEED;       /* Seed */
extern const FieldType FIELD_CELL;       /* CellName */
extern const FieldType FIELD_PAGE;       /* Size */
extern const FieldType FIELD_PAGES;      /* PageSizes */
extern const FieldType FIELD_DIFFICULTY; /* Difficulty */
extern const FieldType FIELD_ISBN;       /* const char * */
extern const FieldType FIELD_RANGE;      /* Range */
extern const FieldType FIELD_ROWS;       /* int: a count, or yes for 1 and no for 0 */
extern const FieldType FIELD_MIX;        /* CarveOptions, of which it sets `newest` and `oldest` */
extern const FieldType FIELD_ALLOWANCE;  /* double: a length, or a switch for 5 mm or 0 */
extern const FieldType FIELD_PIECES;     /* int */

const char *page_choices(int index);
Size page_size(int index);
