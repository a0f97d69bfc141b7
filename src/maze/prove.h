#pragma once

#include "base/sets.h"
#include "maze/recipe.h"

/* What is wrong with the maze. NULL if every cell can be reached and there are exactly `loops` loops, and
 * also if cancelled. */
const char *prove(const Grid *grid, const uint8_t *open, uint32_t loops);
void report_failed_proof(const Recipe *recipe, const char *flaw, Report *report);

/* The same proof of a perfect rectangle, given a row at a time. */
typedef struct {
    uint32_t columns;
    Sets *sets; /* of the current row's cells, as the rows so far connect them */
    /* By column. If the cell above opens downward: the first such column of its set. Otherwise NO_CELL. */
    uint32_t *above;
    uint32_t *first_descent; /* by set: the first of its columns that opens downward */
} RowProof;

RowProof row_proof_new(uint32_t columns);
const char *row_proof_add(RowProof *proof, const uint8_t *open, bool is_last);
void row_proof_clear(RowProof *proof);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RowProof, row_proof_clear)
