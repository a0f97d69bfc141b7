#include "support/graph.h"

#include "kinds/table.h"

Graph graph_new(int cells) {
    return (Graph){cells, g_array_new(FALSE, FALSE, sizeof(int))};
}

void graph_join(Graph *graph, int a, int b) {
    assert_true(a >= 0 && b >= 0 && a < graph->cells && b < graph->cells);
    g_array_append_vals(graph->pairs, (int[]){a, b}, 2);
}

void graph_clear(Graph *graph) {
    g_array_unref(graph->pairs);
}

Graph graph_of_sides(const Grid *grid, const uint8_t *open) {
    Graph graph = graph_new((int)grid->cell_count);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, open[cell]) {
            assert_true(grid->sides[cell] & SIDE(side));
            uint32_t next = grid_next(grid, cell, side);
            assert_true(open[next] & SIDE(grid_back(grid, cell, side)));
            if (next > cell)
                graph_join(&graph, (int)cell, (int)next);
        }
    return graph;
}

Graph graph_of_json(const cJSON *maze) {
    Graph graph = graph_new(cJSON_GetArraySize(json_at(maze, "cells")));
    const cJSON *pair, *passages = json_at(maze, "passages");
    cJSON_ArrayForEach (pair, passages)
        graph_join(&graph, pair->child->valueint, pair->child->next->valueint);
    return graph;
}

static int end_at(const Graph *graph, guint index) {
    return g_array_index(graph->pairs, int, index);
}

static int root_of(int *parent, int cell) {
    while (parent[cell] != cell)
        cell = parent[cell] = parent[parent[cell]];
    return cell;
}

int graph_pieces(const Graph *graph) {
    g_autofree int *parent = g_new(int, graph->cells);
    int pieces = graph->cells;
    for (int cell = 0; cell < graph->cells; cell++)
        parent[cell] = cell;
    for (guint i = 0; i < graph->pairs->len; i += 2) {
        int a = root_of(parent, end_at(graph, i)), b = root_of(parent, end_at(graph, i + 1));
        pieces -= a != b;
        parent[a] = b;
    }
    return pieces;
}

int graph_loops(const Graph *graph) {
    return (int)graph->pairs->len / 2 - graph->cells + graph_pieces(graph);
}

int graph_distance(const Graph *graph, int from, int to) {
    g_autofree int *steps = g_new0(int, graph->cells);
    steps[from] = 1;
    for (int front = 1; front <= graph->cells && !steps[to]; front++)
        for (guint i = 0; i < graph->pairs->len; i++)
            if (steps[end_at(graph, i)] == front && !steps[end_at(graph, i ^ 1)])
                steps[end_at(graph, i ^ 1)] = front + 1;
    return steps[to] - 1;
}

bool graph_joins(const Graph *graph, int a, int b) {
    for (guint i = 0; i < graph->pairs->len; i++)
        if (end_at(graph, i) == a && end_at(graph, i ^ 1) == b)
            return true;
    return false;
}

void assert_solved(const cJSON *maze) {
    g_auto(Graph) graph = graph_of_json(maze);
    const cJSON *solution = json_at(maze, "solution"), *step = solution->child;
    assert_int_equal(step->valueint, json_int(maze, "start"));
    for (; step->next; step = step->next)
        assert_true(graph_joins(&graph, step->valueint, step->next->valueint));
    assert_int_equal(step->valueint, json_int(maze, "finish"));
    assert_int_equal(cJSON_GetArraySize(solution),
                     graph_distance(&graph, json_int(maze, "start"), step->valueint) + 1);
}

Recipe recipe_of(int algorithm, int columns, int rows, int seed) {
    Recipe recipe = DEFAULT_RECIPE;
    recipe.algorithm = algorithm;
    recipe.columns = columns;
    recipe.rows = rows;
    recipe.seed = seed;
    return recipe;
}

Maze *make_maze(Recipe recipe) {
    g_auto(Report) report = {0};
    recipe_normalize(&recipe);
    Maze *maze = puzzle_make_alone(&recipe, &report);
    assert_that(maze, "%s", report_format(&report));
    return maze;
}
