#include "laser/wall_rules.h"

#include "puzzle/kind.h"

WallRules wall_rules_of(const Maze *maze) {
    const PuzzleKind *kind = maze->recipe.kind;
    return (WallRules){kind->wall_share, TILINGS[maze->recipe.grid].span, kind->cut->trace_walls};
}
