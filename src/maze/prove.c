#include "maze/prove.h"

#include "maze/id.h"
#include "maze/search.h"

const char *prove(const Grid *grid, const uint8_t *open, uint32_t loops) {
    uint64_t open_sides = 0;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        if (open[cell] & ~grid->sides[cell])
            return "a passage leads nowhere";
        FOR_EACH_SIDE (side, open[cell]) {
            if (!(open[grid_next(grid, cell, side)] & SIDE(grid_back(grid, cell, side))))
                return "a passage is open from one side only";
            open_sides++;
        }
    }
    g_auto(Search) search = search_new(grid);
    search_run(&search, open, 0);
    if (search.reached < grid->cell_count)
        return "some cells cannot be reached";
    /* Connected, so each passage beyond a spanning tree's closes one loop. */
    return open_sides / 2 == (uint64_t)grid->cell_count - 1 + loops ? NULL
                                                                    : "it has the wrong number of loops";
}

void report_failed_proof(const Recipe *recipe, const char *flaw, Report *report) {
    diagnostic_hint(report_failure(report, "maze %s failed its proof: %s", id_of(recipe).text, flaw),
                    "this is a fault in Mazepress; please report the ID");
}

RowProof row_proof_new(uint32_t columns) {
    return (RowProof){columns, sets_new(columns),
                      memset(g_new(uint32_t, columns), 0xff, columns * sizeof(uint32_t)),
                      g_new(uint32_t, columns)};
}

void row_proof_clear(RowProof *proof) {
    g_free(proof->sets);
    g_free(proof->above);
    g_free(proof->heir);
}

static const char *join_row(const RowProof *proof, const uint8_t *open) {
    sets_reset(proof->sets, proof->columns);
    for (uint32_t x = 0; x < proof->columns; x++) {
        bool west = open[x] & SIDE(WEST), north = open[x] & SIDE(NORTH);
        if (west != (x > 0 && open[x - 1] & SIDE(EAST)) || north != (proof->above[x] != NO_CELL))
            return "a passage is open from one side only";
        if (north)
            sets_join(proof->sets, x, proof->above[x]);
        if (west && !sets_join(proof->sets, x, x - 1))
            return "it has a loop";
    }
    return open[proof->columns - 1] & SIDE(EAST) ? "a passage leads nowhere" : NULL;
}

const char *row_proof_add(RowProof *proof, const uint8_t *open, bool is_last) {
    const char *flaw = join_row(proof, open);
    if (flaw)
        return flaw;
    uint32_t sets = 0, sets_that_descend = 0;
    memset(proof->heir, 0xff, proof->columns * sizeof *proof->heir);
    for (uint32_t x = 0; x < proof->columns; x++) {
        sets += proof->sets[x] < 0;
        proof->above[x] = NO_CELL;
        if (open[x] & SIDE(SOUTH)) {
            uint32_t *heir = &proof->heir[sets_find(proof->sets, x)];
            sets_that_descend += *heir == NO_CELL;
            proof->above[x] = *heir = MIN(*heir, x);
        }
    }
    if (is_last && sets_that_descend)
        return "a passage leads nowhere";
    return sets == (is_last ? 1 : sets_that_descend) ? NULL : "some cells cannot be reached";
}
