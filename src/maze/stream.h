/* An Eller maze made and proved a row at a time, in memory that depends on the width alone. */
#pragma once

#include "maze/maze.h"

enum { MOST_STREAMED_COLUMNS = 1000000 };

/* Is given each row's open sides, gates included. Returns false to stop. */
typedef bool (*RowSink)(void *context, const uint8_t *exits, uint32_t columns, bool is_last);

/* Whether nothing in the recipe needs the whole maze at once. */
bool stream_suits(const Recipe *recipe);
/* `rows` replaces the recipe's own, which is only an int. Stops early if cancelled. */
void stream_maze(const Recipe *recipe, int64_t rows, RowSink sink, void *context, Report *report);
