/* Which cells of a puzzle get the letters of its quick key. */
#pragma once

#include "maze/maze.h"

/* Each is of cells, as uint32_t. */
typedef struct {
    GArray *code;   /* on the route, in its order */
    GArray *decoys; /* off it */
} LetterPlaces;

/* A small puzzle may have few of either, or none. */
LetterPlaces letter_places_choose(const Maze *maze, Random *random);
void letter_places_clear(LetterPlaces *places);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LetterPlaces, letter_places_clear)
