#pragma once

#include "maze/maze.h"

#include <mazepress.h>

/* Gates are not counted as exits. */
typedef struct {
    uint32_t with_exits[MOST_SIDES + 1]; /* cells, by how many they have */
    uint32_t passages, junctions;
    double corridor_length; /* the mean number of passages from one junction or dead end to the next */
} Stats;

Stats stats_of(const Maze *maze);

/* Adds `weight` times the maze's measures to `sum`, unless it has no ends or is too large to measure. */
void stats_add_challenge(const Maze *maze, double weight, MazepressChallenge *sum);

/* How unevenly an algorithm picks among the 192 mazes of 3x3. A uniform one stays under the limit
 * below. Like the Stats, it means nothing if cancelled. */
double chi_square_of(int algorithm, uint64_t seed);
#define UNIFORM_CHI_SQUARE 299
