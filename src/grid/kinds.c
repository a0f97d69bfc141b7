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
const Tiling TILINGS[GRID_KIND_COUNT] = {
    [GRID_SQUARE] = {
        "square|squares", "the usual one",
        .tile = tile_squares, .rectangle = grid_rectangle, .rectangle_door = 1000,
        .corridor = 1000, .gap = 1000, .least_door = 600, .whole_door = 1000,
        .column_pitch = 1000, .row_pitch = 1000, .cells = 100, .span = 1,
        .is_right_angled = true,
    },
    [GRID_HEX] = {
        "hex|hexagon|hexagonal|honeycomb", "a honeycomb",
        .tile = tile_hexagons,
        .corridor = 820, .gap = 577, .least_door = 440, .whole_door = 577,
        .column_pitch = 866, .row_pitch = 1000, .overhang = 500, .cells = 100, .span = 1,
    },
    [GRID_TRIANGLE] = {
        "triangle|triangles|triangular", "triangles; columns count those pointing up and down alike",
        .tile = tile_triangles,
        .corridor = 700, .gap = 866, .least_door = 600, .whole_door = 1000,
        .column_pitch = 500, .row_pitch = 866, .overhang = 500, .cells = 100, .span = 1,
        .has_two_cell_bridges = true,
    },
    [GRID_CIRCLE] = {
        "circle|circular|polar|round", "rings round a goal; the size is the number of rings",
        .tile = tile_rings,
        .corridor = 920, .gap = 850, .least_door = 550,
        .column_pitch = 2000, .row_pitch = 2000, .overhang = 2000, .cells = 314, .span = 1,
        .has_rings = true, .has_longer_rows = true,
    },
    [GRID_OCTAGON] = {
        "octagon|octagons", "octagons, which the size counts, with squares between",
        .tile = tile_octagons,
        .corridor = 620, .gap = 414, .least_door = 340, .whole_door = 414,
        .column_pitch = 1000, .row_pitch = 1000, .overhang = 500, .cells = 200, .span = 1,
        .has_longer_rows = true,
    },
    [GRID_BRICK] = {
        "brick|bricks", "courses of bricks",
        .tile = tile_bricks,
        .corridor = 600, .gap = 500, .least_door = 380, .whole_door = 500,
        .column_pitch = 1000, .row_pitch = 625, .overhang = 500, .cells = 100, .span = 1,
        .has_longer_rows = true, .is_right_angled = true, .has_off_center_doors = true,
    },
    [GRID_PENTAGON] = {
        "pentagon|pentagons|cairo", "the Cairo tiling",
        .tile = tile_pentagons,
        .corridor = 880, .gap = 700, .least_door = 480,
        .column_pitch = 1000, .row_pitch = 1000, .overhang = 500, .cells = 100, .span = 1,
    },
    [GRID_VORONOI] = {
        "voronoi|irregular", "irregular cells, like crazy paving",
        .tile = tile_voronoi,
        .corridor = 820, .gap = 620, .least_door = 480,
        .column_pitch = 1000, .row_pitch = 1000, .overhang = 500, .cells = 100, .span = 1,
    },
    [GRID_BLOCK] = {
        "block|blocks", "walls that are whole cells, as in games; the size counts blocks",
        .rectangle = rectangle_of_blocks, .rectangle_door = 620,
        .corridor = 1000,
        .column_pitch = 500, .row_pitch = 500, .overhang = 500, .cells = 25, .span = 2,
    },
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
    grid->round = TILINGS[kind].has_rings;
    if (grid->round)
        grid->bounds = box_grow((Box){0, 0, 0, 0}, rows + 1);
    gates_on_frame(grid);
    return grid;
}
