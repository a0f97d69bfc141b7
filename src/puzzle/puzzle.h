/* What is done alike for every kind of puzzle. Each recipe here has been through recipe_normalize. */
#pragma once

#include "base/key_list.h"
#include "puzzle/kind.h"

/* Makes the puzzle with the maker of the recipe's revision, and proves it. NULL with a report if either
 * fails; or if the work was cancelled. */
Maze *puzzle_make(const Recipe *recipe, Grid *grid, Report *report);

/* The earliest revision that makes the same puzzles of this kind as `wanted` does. */
int kind_revision(const PuzzleKind *kind, int wanted);

/* "none" for a kind that no algorithm carves. */
const char *recipe_algorithm_name(const Recipe *recipe);

/* LEVEL_NONE for a puzzle that the score does not suit. */
static inline Level maze_level(const Maze *maze) {
    return maze->recipe.kind->grade ? maze->recipe.kind->grade(maze) : LEVEL_NONE;
}

/* The label by which a page calls such a puzzle. */
static inline const char *recipe_title(const Recipe *recipe) {
    const char *title = recipe->kind->title ? recipe->kind->title(recipe) : NULL;
    return title ? title : recipe->kind->label;
}

/* The key to blame for what a kind cannot do. */
static inline const char *kind_key(const PuzzleKind *kind) {
    return kind->puzzle ? "puzzle" : "lesson";
}

static inline double kind_least_mark(const PuzzleKind *kind) {
    return kind->sizing ? kind->sizing->least_mark : 0;
}

static inline double kind_least_corridor(const PuzzleKind *kind) {
    return kind->sizing ? kind->sizing->least_corridor : 0;
}

static inline bool kind_reads(const PuzzleKind *kind, const char *key) {
    return key_list_has(kind->keys, key);
}
