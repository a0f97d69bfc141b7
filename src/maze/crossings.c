#include "maze/crossings.h"

/* A bridge has lost sides, and beyond two of them are the mouths of its tunnel. */
static bool is_bridge(const Grid *grid, uint32_t cell) {
    FOR_EACH_SIDE (side, grid->base->sides[cell] & ~grid->sides[cell]) {
        uint32_t mouth = grid_opposite(grid->base, wall_of(cell, side));
        if (grid_is_tunnel(grid, wall_cell(mouth), wall_side(mouth)))
            return true;
    }
    return false;
}

bool is_in_crossing(const Grid *grid, uint32_t wall) {
    return grid->base && (grid_is_tunnel(grid, wall_cell(wall), wall_side(wall)) ||
                          is_bridge(grid, wall_cell(wall)) || is_bridge(grid, grid_cell_behind(grid, wall)));
}

/* The walls at a tunnel's two mouths, and the cell behind each: the same one, except among triangles. */
typedef struct {
    uint32_t mouths[2];
    uint32_t bridge[2];
} Tunnel;

static Tunnel tunnel_from(const Grid *woven, uint32_t mouth) {
    uint32_t other = grid_opposite(woven, mouth);
    return (Tunnel){{mouth, other},
                    {grid_cell_behind(woven->base, mouth), grid_cell_behind(woven->base, other)}};
}

static void keep_crossing(Grid *grid, const Grid *woven, Tunnel tunnel) {
    for (int i = 0; i < 2; i++) {
        uint32_t cell = tunnel.bridge[i];
        FOR_EACH_SIDE (side, grid->sides[cell] & ~woven->sides[cell]) {
            grid->sides[cell] &= ~SIDE(side);
            grid->sides[grid_next(grid, cell, side)] &= ~SIDE(grid_back(grid, cell, side));
        }
    }
    grid_link(grid, tunnel.mouths[0], tunnel.mouths[1]);
    for (int i = 0; i < 2; i++)
        grid->sides[wall_cell(tunnel.mouths[i])] |= SIDE(wall_side(tunnel.mouths[i]));
}

/* The bridge is only a dead end, so the tunnel's passage can have its cells. */
static void bring_to_surface(Maze *maze, Tunnel tunnel) {
    const Grid *grid = maze->grid;
    for (int i = 0; i < 2; i++)
        FOR_EACH_SIDE (side, maze->open[tunnel.bridge[i]])
            maze_set_side(maze, tunnel.bridge[i], side, false);
    for (int i = 0; i < 2; i++)
        maze_set_side(maze, wall_cell(tunnel.mouths[i]), wall_side(tunnel.mouths[i]), true);
    uint32_t first = tunnel.bridge[0];
    if (first != tunnel.bridge[1])
        maze_set_side(maze, first, grid_side_to(grid, first, grid->sides[first], tunnel.bridge[1]), true);
}

static bool is_crossed(const Maze *maze, Tunnel tunnel) {
    return side_count(maze->open[tunnel.bridge[0]]) == 2 && side_count(maze->open[tunnel.bridge[1]]) == 2;
}

void crossings_drop_unused(Maze *maze) {
    g_autoptr(Grid) woven = maze->grid;
    maze->grid = grid_branch(woven->base);
    for (EACH_UNTIL_CANCELLED(cell, 0, woven->cell_count))
        FOR_EACH_SIDE (side, maze->open[cell] & woven->sides[cell]) {
            if (!grid_is_tunnel(woven, cell, side) || grid_next(woven, cell, side) < cell)
                continue;
            Tunnel tunnel = tunnel_from(woven, wall_of(cell, side));
            if (is_crossed(maze, tunnel))
                keep_crossing(maze->grid, woven, tunnel);
            else
                bring_to_surface(maze, tunnel);
        }
}
