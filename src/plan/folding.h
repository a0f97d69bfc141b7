/* Breaks a long name into pieces, a line each, since on one line its letters would be too small for a maze.
 */
#pragma once

enum { SHORTEST_FOLD = 4, LONGEST_FOLD = 12 };

/* With spaces put in, so that no piece has more letters than this. */
char *name_folded(const char *name, int most_letters);
/* The fold that suits a frame of this height, for a width of 100. */
char *name_folded_to_fit(const char *name, int proportion);
