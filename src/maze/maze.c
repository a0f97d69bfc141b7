#include "maze/maze.h"

Maze *maze_new(const Recipe *recipe, Grid *grid) {
    Maze *maze = g_new(Maze, 1);
    *maze = (Maze){.recipe = *recipe, .grid = grid_ref(grid)};
    return maze;
}

Maze *maze_new_board(const Recipe *recipe, Grid *grid) {
    Maze *maze = maze_new(recipe, grid);
    maze->open = g_memdup2(grid->sides, grid->cell_count);
    maze->loops = (grid->columns - 1) * (grid->rows - 1);
    maze->labels = g_new0(char *, grid->cell_count);
    maze->labels_decide = true;
    return maze;
}

Maze *maze_copy(const Maze *maze) {
    Maze *copy = g_memdup2(maze, sizeof *maze);
    grid_ref(copy->grid);
    copy->open = g_memdup2(maze->open, maze->grid->cell_count);
    copy->solution = g_memdup2(maze->solution, maze->solution_length * sizeof *maze->solution);
    return copy;
}

void maze_add_mark(Maze *maze, uint32_t cell, CellRole role, char label) {
    maze->marks = g_renew(CellMark, maze->marks, maze->mark_count + 1);
    maze->marks[maze->mark_count++] = (CellMark){cell, role, label};
}

void maze_free(Maze *maze) {
    if (!maze)
        return;
    for (uint32_t cell = 0; maze->labels && cell < maze->grid->cell_count; cell++)
        g_free(maze->labels[cell]);
    for (uint32_t wall = 0; maze->exit_labels && wall < wall_of(maze->grid->cell_count, 0); wall++)
        g_free(maze->exit_labels[wall]);
    g_free(maze->labels);
    g_free(maze->exit_labels);
    g_free(maze->marks);
    g_free(maze->quick_key);
    grid_unref(maze->grid);
    g_free(maze->open);
    g_free(maze->solution);
    g_free(maze);
}
