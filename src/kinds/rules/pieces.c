#include "kinds/rules/pieces.h"

#include "base/sets.h"
#include "maze/search.h"

void pieces_cut(Maze *maze, uint32_t root, uint32_t size) {
    g_auto(Search) search = search_new(maze->grid);
    search_run(&search, maze->open, root);
    g_autofree uint32_t *beyond =
        g_new0(uint32_t, maze->grid->cell_count); /* cells that still hang from each */
    uint32_t left = search.reached;
    for (uint32_t i = search.reached - 1; i > 0; i--) {
        uint32_t cell = search.order[i];
        uint32_t cells = beyond[cell] + 1;
        if (cells >= size && left - cells > size / 2) {
            maze_set_side(maze, cell, search.homeward[cell], false);
            left -= cells;
        } else {
            beyond[search_parent(&search, cell)] += cells;
        }
    }
}

static Sets *joined_cells(const Maze *maze) {
    Sets *sets = sets_new(maze->grid->cell_count);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        FOR_EACH_SIDE (side, maze->open[cell])
            sets_join(sets, cell, grid_next(maze->grid, cell, side));
    return sets;
}

uint32_t *pieces_of(const Maze *maze) {
    g_autofree Sets *sets = joined_cells(maze);
    uint32_t *pieces = g_new(uint32_t, maze->grid->cell_count);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        pieces[cell] = sets_find(sets, cell);
    return pieces;
}

void pieces_join(Maze *maze, const GArray *walls) {
    g_autofree Sets *sets = joined_cells(maze);
    for (guint i = 0; i < walls->len; i++) {
        uint32_t wall = g_array_index(walls, uint32_t, i);
        if (sets_join(sets, wall_cell(wall), grid_cell_behind(maze->grid, wall)))
            maze_set_side(maze, wall_cell(wall), wall_side(wall), true);
    }
}

GArray *shuffled_walls(const Maze *maze, Random *random) {
    const Grid *grid = maze->grid;
    GArray *walls = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, grid->sides[cell] & ~maze->open[cell]) {
            uint32_t wall = wall_of(cell, side);
            if (grid_cell_behind(grid, wall) > cell)
                g_array_append_val(walls, wall);
        }
    random_shuffle(random, (uint32_t *)walls->data, walls->len);
    return walls;
}
