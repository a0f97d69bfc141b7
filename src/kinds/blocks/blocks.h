/* What a block maze shares with a picture in blocks. */
#pragma once

#include "puzzle/kind.h"
#include "puzzle/text_form.h"

#define BLOCK_WALL_SHARE 0.5

extern const TextForm BLOCK_TEXT;
extern const CutForm BLOCK_CUT;
/* A row to a line: 1 for a wall and 0 for an open block. */
void blocks_append_bits(const Maze *maze, GString *out);
void blocks_append_json(const Maze *maze, GString *out);
