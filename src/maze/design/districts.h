/* A grid divided into connected districts of much the same size, so that a route can be planned in the
 * large. */
#pragma once

#include "base/random.h"
#include "maze/maze.h"

/* A set of districts is a word, with a bit for each. */
enum { START_DISTRICT, FINISH_DISTRICT, MOST_DISTRICTS = 64 };
#define DISTRICT(number) (UINT64_C(1) << (number))

typedef struct {
    uint64_t neighbours;
    uint32_t size;
    Spot center; /* a rough spot */
} District;

typedef struct {
    uint8_t *of; /* by cell */
    District list[MOST_DISTRICTS];
    unsigned count;
} Districts;

/* The maze's two ends must be different cells. A small grid may get fewer districts than are wanted. */
Districts districts_new(const Maze *maze, unsigned wanted, Random *random);
void districts_clear(Districts *districts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Districts, districts_clear)
