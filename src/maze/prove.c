#include "maze/prove.h"

#include "base/long_loops.h"
#include "maze/id.h"
#include "maze/search.h"

const char *prove(const Grid *grid, const uint8_t *open, uint32_t loops) {
    uint64_t open_sides = 0;
    for (EACH_UNTIL_CANCELLED(cell, 0, grid->cell_count)) {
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
    if (cancelled())
        return NULL;
    if (search.reached < grid->cell_count)
        return "some cells cannot be reached";
    /* Connected, so each passage beyond a spanning tree's closes one loop. */
    uint64_t expected_passages = (uint64_t)grid->cell_count - 1 + loops;
    return open_sides / 2 == expected_passages ? NULL : "it has the wrong number of loops";
}

void report_failed_proof(const Recipe *recipe, const char *flaw, Report *report) {
    diagnostic_hint(report_failure(report, "maze %s failed its proof: %s", id_of(recipe).text, flaw),
                    "this is a fault in Mazepress; please report the ID");
}

RowProof row_proof_new(uint32_t columns) {
    RowProof proof = {
        .columns = columns,
        .sets = sets_new(columns),
        .above = g_new(uint32_t, columns),
        .first_descent = g_new(uint32_t, columns),
    };
    fill_with_no_cell(proof.above, columns);
    return proof;
}

void row_proof_clear(RowProof *proof) {
    g_free(proof->sets);
    g_free(proof->above);
    g_free(proof->first_descent);
}

static const char *join_row(const RowProof *proof, const uint8_t *open) {
    sets_reset(proof->sets, proof->columns);
    for (uint32_t x = 0; x < proof->columns; x++) {
        bool west = has_side(open[x], WEST);
        bool north = has_side(open[x], NORTH);
        bool opened_from_west = x > 0 && has_side(open[x - 1], EAST);
        bool opened_from_north = proof->above[x] != NO_CELL;
        if (west != opened_from_west || north != opened_from_north)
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
    uint32_t sets = 0;
    uint32_t sets_that_descend = 0;
    fill_with_no_cell(proof->first_descent, proof->columns);
    for (uint32_t x = 0; x < proof->columns; x++) {
        /* The counts add 0 or 1, since branches on a random maze would be mispredicted. */
        bool is_root = proof->sets[x] < 0;
        sets += is_root;
        proof->above[x] = NO_CELL;
        if (has_side(open[x], SOUTH)) {
            uint32_t *first = &proof->first_descent[sets_find(proof->sets, x)];
            bool is_first_descent = *first == NO_CELL;
            sets_that_descend += is_first_descent;
            *first = MIN(*first, x);
            proof->above[x] = *first;
        }
    }
    if (is_last && sets_that_descend)
        return "a passage leads nowhere";
    /* A set that does not descend is cut off for good, unless it is the whole of the last row. */
    uint32_t expected_sets = is_last ? 1 : sets_that_descend;
    return sets == expected_sets ? NULL : "some cells cannot be reached";
}
