/* What the lessons' makers share. Each gives false if this try has come to nothing. */
#pragma once

#include "lesson/lesson.h"

/* Sets the maze's solution and ends: a walk of exactly that length, from the top row to the bottom. With
 * `keeps_apart` it never runs beside itself. */
bool route_lay(Maze *maze, uint32_t length, bool keeps_apart, Random *random);

/* Each is given a maze with its route and empty labels. */
bool label_multiples(Maze *maze, Random *random);
bool label_letter(Maze *maze, Random *random);
bool label_sequence(Maze *maze, Random *random);
bool label_questions(Maze *maze, Random *random);

Maze *message_make(const Recipe *recipe, Grid *grid, Report *report);
uint32_t message_letters(const Material *material);

/* With a true minus sign. */
char *number_label(int64_t number);
/* A question that the recipe allows, its answer, and likely mistakes. */
char **sum_new(const Recipe *recipe, Random *random);
