/* A piece that has depth, routed or printed: a plate with flat terraces that rise from it or sink into it. */
#pragma once

#include "laser/scaled_maze.h"

#define TERRACE_SPACING (0.2 * MM) /* the least from one terrace's edge to another's */

/* The title's terrace has the marks that stand outside the maze too, and TERRACE_MARKS those in its floor. */
typedef enum { TERRACE_PLATE, TERRACE_MAZE, TERRACE_TITLE, TERRACE_MARKS, TERRACE_COUNT } TerraceKind;
typedef enum { OF_PLASTIC, OF_WOOD } Stuff;

/* It lies within the terrace that it starts from, and its edges touch no other's. */
typedef struct {
    Lines *edges;  /* as region_edges gives them */
    double height; /* of its face, above the table */
} Terrace;

typedef struct {
    Terrace terraces[TERRACE_COUNT]; /* one that the piece lacks has no edges */
    Lines *solution;
    Stuff stuff;
    double cell_size; /* as the key measures it */
} Relief;

Relief *relief_new(const ScaledMaze *scaled, Stuff stuff, Region plate, double height);
void relief_set(Relief *relief, TerraceKind kind, Region region, double height);
void relief_free(Relief *relief);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Relief, relief_free)

/* The terrace that a finger or a ball runs on: the grooves, or the plate between the walls. */
static inline TerraceKind relief_floor(const Relief *relief) {
    return relief->terraces[TERRACE_MAZE].height < relief->terraces[TERRACE_PLATE].height ? TERRACE_MAZE
                                                                                          : TERRACE_PLATE;
}

/* The terrace that another starts from. TERRACE_COUNT stands for the table. */
static inline TerraceKind relief_parent(const Relief *relief, TerraceKind kind) {
    if (kind == TERRACE_PLATE)
        return TERRACE_COUNT;
    return kind == TERRACE_MARKS ? relief_floor(relief) : TERRACE_PLATE;
}

/* The height that a terrace's sides start from. */
static inline double relief_start(const Relief *relief, TerraceKind kind) {
    return kind == TERRACE_PLATE ? 0 : relief->terraces[relief_parent(relief, kind)].height;
}

double relief_height(const Relief *relief);
double relief_volume(const Relief *relief);
