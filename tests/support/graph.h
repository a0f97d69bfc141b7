/* A maze as plain pairs of cells, judged by code that shares nothing with the product's. */
#pragma once

#include "maze/maze.h"
#include "support/program.h"

typedef struct {
    int cells;
    GArray *pairs; /* of int, two to a passage */
} Graph;

Graph graph_new(int cells);
void graph_join(Graph *graph, int a, int b);
Graph graph_of_sides(const Grid *grid, const uint8_t *open);
Graph graph_of_json(const cJSON *maze);
int graph_pieces(const Graph *graph);
int graph_loops(const Graph *graph);
/* In passages; -1 if there is no way. */
int graph_distance(const Graph *graph, int from, int to);
bool graph_joins(const Graph *graph, int a, int b);
void graph_clear(Graph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Graph, graph_clear)

#define assert_perfect(graph, what)                                                                          \
    assert_that(graph_pieces(graph) == 1 && graph_loops(graph) == 0, "%s has %d pieces and %d loops", what,  \
                graph_pieces(graph), graph_loops(graph))

/* The file's solution is a shortest walk from its start to its finish. */
void assert_solved(const cJSON *maze);
/* A maze that must be possible. */
Maze *make_maze(Recipe recipe);
Recipe recipe_of(int algorithm, int columns, int rows, int seed);
