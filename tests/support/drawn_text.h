/* Mazes read back from characters. */
#pragma once

#include "support/graph.h"

/* From `+--+` and `|`. Counts the gaps in the border, and the cells marked as the solution. */
Graph graph_of_text(const char *drawn, int *gates, int *marked);
/* The open blocks of `bits`, each joined to its open neighbours. */
Graph graph_of_bits(const char *bits);
