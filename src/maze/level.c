#include "maze/level.h"

#include "base/spelling.h"

DEFINE_CHOICES(level_choices, "none", "beginner", "easy", "medium", "hard", "expert")

/* In tenths. Each band is twice the one before. */
static int band_top(Level level) {
    return level == LEVEL_EXPERT ? INT32_MAX : (300 << level) - 1;
}

Level maze_level(const Maze *maze) {
    Level level = LEVEL_BEGINNER;
    while (maze->score > band_top(level))
        level++;
    return maze_has_ends(maze) && !maze->recipe.picture ? level : LEVEL_NONE;
}
