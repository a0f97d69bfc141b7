#include "kinds/rules/bypasses.h"

#include "maze/search.h"

enum { SHORTEST_LOOP = 8, LEAST_SPAN = 3 };

static RoutePlace *route_places(const Maze *maze) {
    g_auto(Search) search = search_new(maze->grid);
    search_run(&search, maze->open, maze->start.gate.cell);
    RoutePlace *places = g_new0(RoutePlace, maze->grid->cell_count);
    uint32_t step = 0;
    for (uint32_t i = 0; i < search.reached; i++) {
        uint32_t cell = search.order[i];
        if (step < maze->solution_length && cell == maze->solution[step]) {
            places[cell] = (RoutePlace){step++, 0};
            continue;
        }
        RoutePlace parent = places[search_parent(&search, cell)];
        places[cell] = (RoutePlace){parent.step, parent.depth + 1};
    }
    return places;
}

GArray *bypasses_of(const Maze *maze) {
    const Grid *grid = maze->grid;
    g_autofree RoutePlace *places = route_places(maze);
    GArray *bypasses = g_array_new(FALSE, FALSE, sizeof(Bypass));
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, grid->sides[cell] & ~maze->open[cell]) {
            Bypass bypass = {wall_of(cell, side), places[cell], places[grid_next(grid, cell, side)]};
            int span = bypass_span(&bypass);
            if (span >= LEAST_SPAN && span + bypass_length(&bypass) >= SHORTEST_LOOP)
                g_array_append_val(bypasses, bypass);
        }
    return bypasses;
}

void bypass_open(Maze *maze, const Bypass *bypass) {
    maze_set_side(maze, wall_cell(bypass->wall), wall_side(bypass->wall), true);
    maze->loops++;
}
