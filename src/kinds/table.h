/* The table of puzzle kinds, and which of them a recipe is. */
#pragma once

#include "puzzle/puzzle.h"

/* Ends with NULL. */
extern const PuzzleKind *const KINDS[];
/* "none", and then the lessons by their numbers. */
const char *lesson_choices(int index);
/* "maze", and then the kinds with rules of their own, by their numbers. */
const char *puzzle_choices(int index);
/* NULL if there is none of that number. */
const PuzzleKind *kind_numbered(int puzzle);

/* NULL only for a lesson or a puzzle that this release does not have. */
const PuzzleKind *kind_of(const Recipe *recipe);
/* Sets the recipe's kind, and resets all that the kind has no use for, so that one puzzle has one ID. */
void recipe_normalize(Recipe *recipe);
/* False, with a report, if the text is not the ID of a puzzle that this release can make. */
bool recipe_of_id(const char *text, Place place, Recipe *recipe, Report *report);
/* Reports what is past a limit or cannot go together, without building anything. */
bool puzzle_check(const Recipe *recipe, Report *report);
/* Checks a normalized recipe, builds a grid for it alone, and makes it. */
Maze *puzzle_make_alone(const Recipe *recipe, Report *report);
