/* What stands in a maze's cells and gives it a rule. */
#pragma once

#include <stdint.h>

typedef enum {
    CELL_HAZARD,
    CELL_ITEM,
    CELL_START,
    CELL_KEY,
    CELL_DOOR,
    CELL_STAIRS,
    CELL_ROLE_COUNT
} CellRole;

typedef struct {
    uint32_t cell;
    CellRole role;
    char label; /* a capital or 0; a key shares it with its door, and the foot of a stair with its head */
} CellMark;
