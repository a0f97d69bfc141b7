#include "laser/wall_rules.h"

#include "laser/block_lines.h"

WallRules wall_rules_of(const Maze *maze) {
    if (maze->recipe.grid == GRID_BLOCK)
        return (WallRules){.fixed_share = 0.5, .units_per_cell = 2, .trace_lines = trace_block_lines};
    return (WallRules){.units_per_cell = 1};
}
