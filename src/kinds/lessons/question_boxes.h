#pragma once

#include "figure/artist.h"

/* Questions in boxes, with an answer on each line between two boxes. */
extern const Artist QUESTION_BOXES_ARTIST;
