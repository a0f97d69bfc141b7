#include "maze/level.h"

#include "base/spelling.h"

DEFINE_CHOICES(level_choices, "none", "beginner", "easy", "medium", "hard", "expert", "preschool")
DEFINE_CHOICES(rising_level_choices, "none", "preschool", "beginner", "easy", "medium", "hard", "expert")

/* Each level is twice the one before. */
Range level_band(Level level) {
    int least = level == LEVEL_BEGINNER ? 0 : 150 << level;
    int most = level == LEVEL_EXPERT ? INT32_MAX : (300 << level) - 1;
    return (Range){least, most};
}

int level_middle(Level level) {
    return 225 << level;
}

Level level_with_score(int score) {
    Level level = LEVEL_BEGINNER;
    while (score > level_band(level).most)
        level++;
    return level;
}

Level level_of_score(const Maze *maze) {
    return maze_has_ends(maze) ? level_with_score(maze->score) : LEVEL_NONE;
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
    if (recipe->level)
        return level_band(recipe->level);
    int reach = recipe->target * 49 / 1000; /* just under 5%, since a ramp's targets are rounded */
    return (Range){recipe->target - reach, recipe->target + reach};
}

Maze *maze_nearer(Range aim, Maze *first, Maze *second) {
    if (first && abs(range_miss(aim, first->score)) <= abs(range_miss(aim, second->score))) {
        maze_free(second);
        return first;
    }
    maze_free(first);
    return second;
}

/* The targets rise by a constant ratio. Libraries differ in the last bit of pow, so this searches instead:
 * the score halfway between two others is the square root of their product. */
static int ramp_target(Range ramp, int64_t index, int64_t steps) {
    enum { PRECISION = 1024, HALVINGS = 30 };
    int64_t low = (int64_t)ramp.least * PRECISION;
    int64_t high = (int64_t)ramp.most * PRECISION;
    for (int i = 0; i < HALVINGS; i++) {
        int64_t halfway = whole_root(low * high);
        index *= 2;
        if (index >= steps) {
            low = halfway;
            index -= steps;
        } else {
            high = halfway;
        }
    }
    return (int)((high + PRECISION / 2) / PRECISION);
}

void recipe_set_ramp(Recipe *recipe, Range ramp, int index, int count) {
    int steps = MAX(1, count - 1);
    recipe->target = ramp_target(ramp, index, steps);

    int gap = INT32_MAX; /* to the nearer neighbour's target */
    if (index > 0)
        gap = recipe->target - ramp_target(ramp, index - 1, steps);
    if (index + 1 < count)
        gap = MIN(gap, ramp_target(ramp, index + 1, steps) - recipe->target);
    bool aims_would_overlap = gap / 2 < usual_reach(recipe->target);
    recipe->window = aims_would_overlap ? MAX(0, gap / 2) + 1 : 0;
}
