/* What the lessons share whose stones are some of the numbers in a range. */
#pragma once

#include "kinds/lessons/stones.h"

#define NUMBER_SET_KEYS "range|difficulty|wall-width"

typedef enum { NUMBER_IS_MEMBER, NUMBER_IS_NEAR_MISS, NUMBER_IS_PLAIN_MISS } NumberClass;

void number_set_read_keys(const struct PuzzleSource *source, Recipe *recipe, Report *report);
/* `ranges` is by Level, for a recipe that has none. */
void number_set_keep(Recipe *recipe, const Recipe *given, const Range *ranges);
void number_set_check(const Recipe *recipe, Report *report);
/* Near misses are dealt more often than plain ones. */
void number_set_gather(const Recipe *recipe, NumberClass (*classify)(int number), Stones *stones,
                       Random *random);
