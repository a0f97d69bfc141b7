#include "grid/kinds.h"

#include "grid/gates.h"
#include "grid/tilings.h"

/* The cells are the rooms, and a block is half a cell wide. An even size has one block more at its far end.
 */
static Grid *rectangle_of_blocks(uint32_t columns, uint32_t rows) {
    Grid *grid = grid_rectangle((columns + 1) / 2, (rows + 1) / 2);
    grid->kind = GRID_BLOCK;
    grid->bounds = (Box){0, 0, (columns + 1) / 2.0, (rows + 1) / 2.0};
    return grid;
}

// clang-format off
/* The numbers are: corridor, least door, column pitch, row pitch, cells and span. */
const Tiling TILINGS[GRID_KIND_COUNT] = {
    [GRID_SQUARE] = {"square|squares", "the usual one",
        tile_squares,   1000, 600, 1000, 1000, 100, 1, grid_rectangle, 1000},
    [GRID_HEX] = {"hex|hexagon|hexagonal|honeycomb", "a honeycomb",
        tile_hexagons,   820, 440,  866, 1000, 100, 1},
    [GRID_TRIANGLE] = {"triangle|triangles|triangular", "triangles; columns count those pointing up and down alike",
        tile_triangles,  700, 600,  500,  866, 100, 1},
    [GRID_CIRCLE] = {"circle|circular|polar|round", "rings round a goal; the size is the number of rings",
        tile_rings,      920, 550, 2000, 2000, 314, 1},
    [GRID_OCTAGON] = {"octagon|octagons", "octagons, which the size counts, with squares between",
        tile_octagons,   620, 340, 1000, 1000, 200, 1},
    [GRID_BRICK] = {"brick|bricks", "courses of bricks",
        tile_bricks,     600, 380, 1000,  625, 100, 1},
    [GRID_PENTAGON] = {"pentagon|pentagons|cairo", "the Cairo tiling",
        tile_pentagons,  880, 480, 1000, 1000, 100, 1},
    [GRID_VORONOI] = {"voronoi|irregular", "irregular cells, like crazy paving",
        tile_voronoi,    820, 480, 1000, 1000, 100, 1},
    [GRID_BLOCK] = {"block|blocks", "walls that are whole cells, as in games; the size counts blocks",
        NULL,           1000,   0,  500,  500,  25, 2, rectangle_of_blocks, 620},
};
// clang-format on

const char *grid_choices(int index) {
    return index < GRID_KIND_COUNT ? TILINGS[index].name : NULL;
}

Grid *grid_mesh(GridKind kind, uint32_t columns, uint32_t rows) {
    Mesh mesh = mesh_new();
    TILINGS[kind].tile(&mesh, columns, rows);
    Grid *grid = mesh_finish(&mesh, TILINGS[kind].least_door * UNIT / 1000);
    if (!grid)
        return NULL;
    grid->kind = (int)kind;
    grid->columns = columns;
    grid->rows = rows;
    grid->corridor = TILINGS[kind].corridor / 1000.0;
    grid->round = kind == GRID_CIRCLE;
    if (grid->round)
        grid->bounds = box_grow((Box){0, 0, 0, 0}, rows + 1);
    gates_on_frame(grid);
    return grid;
}
