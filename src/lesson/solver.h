#pragma once

#include "lesson/lesson.h"

/* Solves a lesson as a pupil would, from its printed labels and its rule. True if there is exactly one
 * route and it is the one in the key. It knows nothing of how the labels were chosen. */
bool lesson_is_sound(const Maze *maze);
