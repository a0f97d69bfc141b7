/* Sizes for mazes whose size was not given. All is exact, since a size decides a maze. */
#pragma once

#include "base/geometry.h"
#include "maze/recipe.h"

/* In cell widths: the room between one floor and the one above it, and that for a caption on its left. */
enum { FLOOR_GAP = 1, FLOOR_CAPTION = 2 };

/* How many of its floors stand across the page, and how many down. */
Spot recipe_arrangement(const Recipe *recipe);
/* Sets a size with about this many cells. `proportion` is the height of its frame for a width of 100. */
void recipe_fit_cells(Recipe *recipe, int64_t cells, int proportion);
/* The fewest cells at which the recipe's shape or picture comes out well; 1 if it has none. */
int64_t recipe_least_cells(const Recipe *recipe);
/* Those that suit its difficulty, its shape or its picture. */
int64_t recipe_usual_cells(const Recipe *recipe);
/* About how many cells it has at its size. */
int64_t recipe_cells(const Recipe *recipe);
/* Those that would fit a frame, whose sides are in hundredths of the least pitch of a corridor. It goes by
 * the recipe's present size. */
int64_t recipe_cells_within(const Recipe *recipe, Spot frame);
/* The most width and height that it has at its size, in cell widths. */
Size recipe_extent(const Recipe *recipe);
/* The narrowest opening that it can have, in thousandths of a cell's width. */
int recipe_least_door(const Recipe *recipe);
