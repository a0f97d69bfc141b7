/* The questions from which a board is dealt. */
#pragma once

#include "maze/recipe.h"

enum { QUESTION, ANSWER, FIRST_MISTAKE }; /* the items of a card, which is a GStrv */

/* Up to `wanted` cards in a random order, no two with the same question: of the recipe's topics, or from the
 * teacher's file. */
GPtrArray *question_deck_new(const Recipe *recipe, guint wanted, Random *random);
/* How many different questions the recipe has, counting no further than `enough`. */
guint question_deck_count(const Recipe *recipe, guint enough);
/* Moves pairs of cards that have the same answer to the front, up to `wanted` pairs with different answers,
 * and gives how many. */
guint question_deck_pair(GPtrArray *deck, guint wanted);
/* Right and wrong ones together. */
guint question_deck_count_answers(const GPtrArray *deck);
