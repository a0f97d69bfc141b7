#pragma once

#include "puzzle/material.h"
#include "puzzle/source.h"

/* The teacher's own questions, from the file that the key `questions` names. NULL if it cannot be read. */
Material *question_file_read(const PuzzleSource *source, Report *report);
