#include "maze/stream.h"

#include "base/long_loops.h"
#include "carve/eller.h"
#include "maze/ends.h"
#include "maze/id.h"
#include "maze/prove.h"

/* A recipe suits if it keeps its ID when all that a stream cannot do is left out. */
bool stream_suits(const Recipe *recipe) {
    Recipe plain = DEFAULT_RECIPE;
    plain.algorithm = ELLER;
    plain.seed = recipe->seed;
    plain.columns = recipe->columns;
    plain.rows = recipe->rows;
    plain.carve = recipe->carve;
    if (recipe->ends == ENDS_CORNERS || recipe->ends == ENDS_NONE)
        plain.ends = recipe->ends;
    return strcmp(id_of(&plain).text, id_of(recipe).text) == 0;
}

static void open_gate(uint8_t *row, const End *end, uint32_t columns) {
    if (end->has_gate)
        row[end->gate.cell % columns] |= SIDE(end->gate.side);
}

void stream_maze(const Recipe *recipe, int64_t rows, RowSink sink, void *context, Report *report) {
    uint32_t columns = (uint32_t)recipe->columns;
    /* These ends depend only on the first row and the last, so a grid of just those gives the same. */
    g_autoptr(Grid) edges = grid_rectangle(columns, (uint32_t)MIN(rows, 2));
    Maze ends = {.recipe = *recipe, .grid = edges};
    ends_place(&ends, recipe_random(recipe, STREAM_ENDS, 0));

    g_auto(EllerRows) eller = eller_rows_new(columns, &recipe->carve, recipe_random(recipe, STREAM_CARVE, 0));
    g_auto(RowProof) proof = row_proof_new(columns);
    g_autofree uint8_t *row = g_malloc(columns);
    uint32_t tally = 0;
    for (int64_t y = 0; y < rows; y++) {
        bool is_last = y == rows - 1;
        eller_rows_next(&eller, is_last, row);
        if (cancelled_after(&tally, columns))
            return;
        const char *flaw = row_proof_add(&proof, row, is_last);
        if (flaw) {
            report_failed_proof(recipe, flaw, report);
            return;
        }
        if (y == 0)
            open_gate(row, &ends.start, columns);
        if (is_last)
            open_gate(row, &ends.finish, columns);
        if (!sink(context, row, columns, is_last))
            return;
    }
}
