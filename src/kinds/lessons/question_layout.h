/* How a board shares each cell between its box and the answers on its links. */
#pragma once

#include "maze/maze.h"

/* Sizes are in cell widths. */
typedef struct {
    Size box, question_room, answer_room;
    double usual_type;   /* of answers */
    double legible_type; /* that they should have nonetheless, in points */
} QuestionLayout;

QuestionLayout question_layout(const Maze *maze);
