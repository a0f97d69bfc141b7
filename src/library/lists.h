#pragma once

#include "base/spelling.h"

#include <mazepress.h>
#include <stddef.h>

/* One of the choices, with its description and its file if a list has them. False past the last. */
bool item_of(Choices choices, size_t index, MazepressItem *item);
