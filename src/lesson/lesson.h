/* Mazes that teach. All but the message are grids of labels without walls, where a rule decides each step. */
#pragma once

#include "lesson/material.h"
#include "maze/maze.h"

enum { MOST_LESSON_SIDE = 20, MOST_MESSAGE_SIDE = 100, MOST_LESSON_NUMBER = 1000000 };

const char *lesson_choices(int index);

/* Gives a recipe whose size is 0 one that suits its lesson. */
void lesson_choose_size(Recipe *recipe, int proportion, bool shares_its_page);
/* Where counting begins if the teacher does not say. */
int lesson_usual_from(const Recipe *recipe);
/* Reports why the lesson cannot be made, as far as that can be told without trying. */
bool lesson_check(const Recipe *recipe, Report *report);
/* Makes it, and has the solver prove that its labels allow exactly one route. */
Maze *lesson_make(const Recipe *recipe, Grid *grid, Report *report);
