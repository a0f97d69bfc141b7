#include "carve/carve.h"

#include "carve/carver.h"

const Algorithm ALGORITHMS[ALGORITHM_COUNT] = {
    [HUNT_AND_KILL] = {"hunt-and-kill|hunt-kill", carve_hunt_and_kill,
                       "long winding corridors, few dead ends", "hunt-scan|hunt-rate"},
    [BACKTRACKER] = {"backtracker|dfs|recursive-backtracker", carve_backtracker,
                     "winding corridors and the longest solution"},
    [ELLER] = {"eller|ellers", carve_eller, "made row by row, so it can be endless",
               "eller-order|eller-join|eller-descend"},
    [KRUSKAL] = {"kruskal|kruskals", carve_kruskal, "an even scatter of short dead ends"},
    [PRIM] = {"prim|prims", carve_prim, "spreads from one cell; a direct solution"},
    [TRUE_PRIM] = {"true-prim", carve_true_prim, "Kruskal's texture, grown from one cell"},
    [WILSON] = {"wilson|wilsons", carve_wilson, "every possible maze equally likely", .walk_steps = 10,
                .uniform = true},
    [ALDOUS_BRODER] = {"aldous-broder", carve_aldous_broder, "Wilson's mazes, by one slow walk",
                       .walk_steps = 100, .uniform = true},
    [DIVISION] = {"division|recursive-division", carve_division, "long straight walls and nested rooms",
                  .builds_walls = true},
    [SIDEWINDER] = {"sidewinder", carve_sidewinder, "one open edge; easy from the far side"},
    [BINARY_TREE] = {"binary-tree", carve_binary_tree, "two open edges and a diagonal grain"},
    [GROWING_TREE] = {"growing-tree", carve_growing_tree, "a blend of the backtracker and Prim",
                      "growing-mix"},
    [DESIGNED] = {"designed", carve_backtracker, "a roaming route and tempting wrong turns",
                  .is_designed = true},
};

const char *algorithm_choices(int index) {
    return index < ALGORITHM_COUNT ? ALGORITHMS[index].name : NULL;
}

uint8_t *carve(const Grid *grid, int algorithm, const CarveOptions *options, Random random, Tracer *tracer) {
    Carver carver = {
        .grid = grid,
        .cell_count = grid->cell_count,
        .columns = grid->columns,
        .sides = grid->sides,
        .steps = grid->steps,
        .links = grid->links,
        .open = table_new(uint8_t, grid->cell_count),
        .options = *options,
        .random = random,
        .tracer = tracer,
    };
    ALGORITHMS[algorithm].carve(&carver);
    return carver.open;
}
