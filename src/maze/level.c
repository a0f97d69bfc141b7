#include "maze/level.h"

#include "base/spelling.h"

DEFINE_CHOICES(level_choices, "none", "beginner", "easy", "medium", "hard", "expert")

/* Each level is twice the one before. */
static Range band_of(Level level) {
    return (Range){level == LEVEL_BEGINNER ? 0 : 150 << level,
                   level == LEVEL_EXPERT ? INT32_MAX : (300 << level) - 1};
}

int level_middle(Level level) {
    return 225 << level;
}

Level maze_level(const Maze *maze) {
    Level level = LEVEL_BEGINNER;
    while (maze->score > band_of(level).most)
        level++;
    return maze_has_ends(maze) && !maze->recipe.picture && !recipe_has_no_walls(&maze->recipe) ? level
                                                                                               : LEVEL_NONE;
}

static int usual_reach(int target) {
    return target * 4 / 100;
}

Range recipe_aim(const Recipe *recipe) {
    if (recipe->level)
        return (Range){200 << recipe->level, 250 << recipe->level};
    int reach = recipe->window ? recipe->window - 1 : usual_reach(recipe->target);
    return (Range){recipe->target - reach, recipe->target + reach};
}

Range recipe_tolerance(const Recipe *recipe) {
    int reach = recipe->target * 49 / 1000; /* which leaves room for the rounding of a ramp's targets */
    return recipe->level ? band_of(recipe->level) : (Range){recipe->target - reach, recipe->target + reach};
}

/* By halving the ratio again and again, since libraries differ in the last bit of pow. */
static int ramp_target(Range ramp, int64_t index, int64_t steps) {
    enum { PRECISION = 1024, HALVINGS = 30 };
    int64_t low = (int64_t)ramp.least * PRECISION, high = (int64_t)ramp.most * PRECISION;
    for (int i = 0; i < HALVINGS; i++) {
        bool upper = (index *= 2) >= steps;
        *(upper ? &low : &high) = whole_root(low * high);
        index -= upper ? steps : 0;
    }
    return (int)((high + PRECISION / 2) / PRECISION);
}

void recipe_set_ramp(Recipe *recipe, Range ramp, int index, int count) {
    int steps = MAX(1, count - 1), gap = INT32_MAX;
    recipe->target = ramp_target(ramp, index, steps);
    if (index > 0)
        gap = recipe->target - ramp_target(ramp, index - 1, steps);
    if (index + 1 < count)
        gap = MIN(gap, ramp_target(ramp, index + 1, steps) - recipe->target);
    recipe->window = gap / 2 < usual_reach(recipe->target) ? MAX(0, gap / 2) + 1 : 0;
}
