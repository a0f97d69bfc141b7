/* The named bands of the difficulty score, and what a recipe aims at. Scores are in tenths. */
#pragma once

#include "maze/maze.h"

/* IDs hold these numbers. Preschool, the easiest, is not a band of scores but a kind of puzzle, so no recipe
 * has it as its `level`. */
typedef enum {
    LEVEL_NONE,
    LEVEL_BEGINNER,
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
    LEVEL_EXPERT,
    LEVEL_PRESCHOOL
} Level;
const char *level_choices(int index);
/* The same names, from the easiest up. */
const char *rising_level_choices(int index);

/* None for preschool. */
static inline int level_stars(Level level) {
    return level == LEVEL_PRESCHOOL ? 0 : (int)level;
}

enum { MOST_TARGET = 1000000 };
/* The stretch of a ramp that begins with preschool, in which it has tracks. */
enum { LEAST_PRESCHOOL_TARGET = 180, MOST_PRESCHOOL_TARGET = 319 };

/* Both ends are included. */
typedef struct {
    int least, most;
} Range;

Range level_band(Level level);
Level level_with_score(int score);
/* LEVEL_NONE for a maze without ends. */
Level level_of_score(const Maze *maze);
int level_middle(Level level);

/* The score that a tuned recipe is after. */
static inline int recipe_wanted_score(const Recipe *recipe) {
    return recipe->level ? level_middle((Level)recipe->level) : recipe->target;
}

/* Where tuning tries to land. */
Range recipe_aim(const Recipe *recipe);
/* What will still do: a level's band, or within 5% of a target. */
Range recipe_tolerance(const Recipe *recipe);
/* Sets the target of maze `index` of `count` on a ramp, with an aim that does not overlap its neighbours'. */
void recipe_set_ramp(Recipe *recipe, Range ramp, int index, int count);

/* Keeps the maze whose score is nearer the aim, or the first if they tie, and frees the other. The first may
 * be NULL. */
Maze *maze_nearer(Range aim, Maze *first, Maze *second);

/* 0 within the range, negative below it and positive above. */
static inline int range_miss(Range range, int score) {
    return score - CLAMP(score, range.least, range.most);
}
