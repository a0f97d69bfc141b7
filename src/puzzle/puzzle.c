#include "puzzle/puzzle.h"

#include "base/cancel.h"
#include "maze/prove.h"

Maze *puzzle_make(const Recipe *recipe, Grid *grid, Report *report) {
    const PuzzleKind *kind = recipe->kind;
    g_autoptr(Maze) maze = kind->make[recipe->revision](recipe, grid, report);
    if (!maze)
        return NULL;
    const char *flaw = kind->prove(maze);
    if (cancelled())
        return NULL;
    if (flaw) {
        report_failed_proof(recipe, flaw, report);
        return NULL;
    }
    return g_steal_pointer(&maze);
}

int kind_revision(const PuzzleKind *kind, int wanted) {
    for (int revision = wanted; revision >= 0; revision--)
        if (kind->make[revision])
            return revision;
    /* The kind is newer than the edition that asks for it. */
    int first = wanted;
    while (!kind->make[first])
        first++;
    return first;
}

const char *recipe_algorithm_name(const Recipe *recipe) {
    return kind_reads(recipe->kind, "algorithm") ? choice_name(algorithm_choices, recipe->algorithm) : "none";
}
