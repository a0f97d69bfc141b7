#include "laser/wall_rules.h"

#include "puzzle/kind.h"

WallRules wall_rules_of(const Maze *maze) {
    const PuzzleKind *kind = maze->recipe.kind;
    WallRules rules = {kind->wall_share, TILINGS[maze->recipe.grid].span};
    if (kind->cut) /* a test piece may be asked for beside a kind that has no cut file */
        rules.trace_lines = kind->cut->trace_walls;
    return rules;
}
