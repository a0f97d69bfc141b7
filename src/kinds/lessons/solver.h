/* Solves a lesson as a pupil would, from its printed labels and its rule. It knows nothing of how the labels
 * were chosen. */
#pragma once

#include "maze/maze.h"

/* A member that is left out allows anything. */
typedef struct {
    /* Whether a cell with this label may be the route's cell number `index`. */
    bool (*may_enter)(const Recipe *recipe, const char *label, uint32_t index);
    bool (*may_leave)(const Maze *maze, uint32_t cell, unsigned side);
} LessonRule;

/* NULL if there is exactly one route and it is the maze's solution; otherwise what is wrong. */
const char *lesson_prove(const Maze *maze, const LessonRule *rule);

/* False if the label is anything but a whole number. */
bool label_as_number(const char *label, int64_t *number);
