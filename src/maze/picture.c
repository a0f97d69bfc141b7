#include "maze/picture.h"

#include "base/sets.h"
#include "maze/packed_loops.h"
#include "maze/search.h"

enum { LEAST_THICKNESS = 4 }; /* in cells */

/* The picture, centred on the cells: a pixel is `times / over` of a cell wide. */
typedef struct {
    const Mask *mask;
    int64_t columns, rows, times, over;
} Placing;

static Placing placing_of(const Grid *grid, const Mask *mask) {
    int64_t across = grid->columns / 2 * 2 - 2 * (int64_t)PICTURE_MARGIN,
            down = grid->rows / 2 * 2 - 2 * (int64_t)PICTURE_MARGIN;
    bool fills_width = across * mask->height <= down * mask->width;
    return (Placing){mask, grid->columns / 2 * 2, grid->rows / 2 * 2, fills_width ? across : down,
                     fills_width ? mask->width : mask->height};
}

/* At a place given in half cells. */
static bool covers(const Placing *placing, int64_t x, int64_t y) {
    const Mask *mask = placing->mask;
    return mask_covers(mask, ((x - placing->columns) * placing->over / placing->times + mask->width) / 2,
                       ((y - placing->rows) * placing->over / placing->times + mask->height) / 2);
}

/* Adds the blocks along the shortest way from the first part to each other part in turn. */
static void link_parts(const Grid *blocks, bool *inside) {
    g_autofree Sets *parts = sets_new(blocks->cell_count);
    g_auto(Search) search = search_new(blocks);
    uint32_t root = NO_CELL;
    for (uint32_t block = 0; block < blocks->cell_count; block++) {
        root = root == NO_CELL && inside[block] ? block : root;
        FOR_EACH_SIDE (side, inside[block] ? blocks->sides[block] : 0)
            if (inside[grid_next(blocks, block, side)])
                sets_join(parts, block, grid_next(blocks, block, side));
    }
    search_run(&search, blocks->sides, root);
    for (uint32_t i = 0; i < search.reached; i++) {
        uint32_t first = search.order[i];
        for (uint32_t block = first; inside[first] && sets_find(parts, first) != sets_find(parts, root);) {
            inside[block = search_parent(&search, block)] = true;
            sets_join(parts, first, block);
        }
    }
}

static bool mark_regions(const Grid *grid, const Placing *placing, uint8_t *regions, bool *edge) {
    g_autoptr(Grid) blocks = grid_rectangle(grid->columns / 2, grid->rows / 2);
    g_autofree bool *inside = g_new(bool, blocks->cell_count);
    bool any = false;
    for (uint32_t block = 0; block < blocks->cell_count; block++)
        any |= inside[block] =
            covers(placing, 4 * grid_column(blocks, block) + 2, 4 * grid_row(blocks, block) + 2);
    if (!any)
        return false;
    link_parts(blocks, inside);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        int64_t x = grid_column(grid, cell), y = grid_row(grid, cell), covered = 0;
        uint32_t block = grid_cell_at(blocks, (uint32_t)x / 2, (uint32_t)y / 2);
        regions[cell] = block == NO_CELL ? UNUSED : inside[block];
        for (int corner = 0; corner < 4; corner++)
            covered += covers(placing, 2 * x - 1 + corner % 2 * 4, 2 * y - 1 + corner / 2 * 4);
        edge[cell] = covered % 4 && y > 0 && y + 1 < grid->rows;
    }
    return true;
}

/* A way through every cell inside, in order. */
typedef struct {
    const Grid *grid;
    uint32_t *cells, *place;
    uint32_t length;
} Tour;

static void open_loop(Tour *tour, const Maze *maze, uint32_t first) {
    unsigned side = first_side(maze->open[first]);
    for (uint32_t cell = first; tour->length == 0 || cell != first;) {
        tour->cells[tour->place[cell] = tour->length++] = cell;
        cell = grid_next(maze->grid, cell, side);
        side = first_side(maze->open[cell] & ~SIDE(side ^ 2));
    }
}

/* The end joins a neighbour further back, and the stretch between is run the other way. Repeated, with a
 * liking for moves downward, this takes the end to the foot of the picture. */
static void lead_end_down(Tour *tour, uint32_t lowest_row, Random *random) {
    const Grid *grid = tour->grid;
    for (uint32_t moves = 0; moves < 400 * grid->rows; moves++) {
        uint32_t end = tour->cells[tour->length - 1], side = random_bits(random, 2);
        if (grid_row(grid, end) + 1 >= lowest_row)
            return;
        uint32_t place = grid->sides[end] & SIDE(side) ? tour->place[grid_next(grid, end, side)] : NO_CELL;
        if (place == NO_CELL ||
            (grid_row(grid, tour->cells[place + 1]) < grid_row(grid, end) && random_bits(random, 1)))
            continue;
        for (uint32_t a = place + 1, b = tour->length - 1; a < b; a++, b--) {
            uint32_t cell = tour->cells[a];
            tour->place[tour->cells[a] = tour->cells[b]] = a;
            tour->place[tour->cells[b] = cell] = b;
        }
    }
}

static void join(Maze *maze, Sets *sets, uint32_t cell, unsigned side) {
    if (sets_join(sets, cell, grid_next(maze->grid, cell, side)))
        maze_set_side(maze, cell, side, true);
}

/* The shortest way from a cell of the tour to an edge of the grid, round the rest of the tour. */
static bool add_stem(Maze *maze, Sets *sets, const Tour *tour, uint32_t from, unsigned facing, End *end) {
    const Grid *grid = maze->grid;
    g_autofree uint8_t *free_sides = g_memdup2(grid->sides, grid->cell_count);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        if (cell != from && (tour->place[cell] != NO_CELL || maze->open[cell]))
            FOR_EACH_SIDE (side, grid->sides[cell])
                free_sides[grid_next(grid, cell, side)] &= ~SIDE(side ^ 2);
    g_auto(Search) search = search_new(grid);
    search_run(&search, free_sides, from);
    for (uint32_t i = 0; i < search.reached; i++) {
        uint32_t cell = search.order[i];
        if (grid->sides[cell] & SIDE(facing))
            continue;
        *end = (End){{cell, (uint8_t)facing, (uint8_t)facing}, true};
        for (; cell != from; cell = search_parent(&search, cell))
            join(maze, sets, cell, search.homeward[cell]);
        return true;
    }
    return false;
}

/* Joins what is still apart through these sides, at random. */
static void join_at_random(Maze *maze, Sets *sets, const uint8_t *sides, const Tour *avoided,
                           Random *random) {
    const Grid *grid = maze->grid;
    g_autofree uint32_t *walls = g_new(uint32_t, 2 * grid->cell_count);
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (
            side, avoided && avoided->place[cell] != NO_CELL ? 0 : sides[cell] & (SIDE(EAST) | SIDE(SOUTH)))
            walls[count++] = wall_of(cell, side);
    random_shuffle(random, walls, count);
    for (uint32_t i = 0; i < count; i++)
        join(maze, sets, wall_cell(walls[i]), wall_side(walls[i]));
}

static bool carve_round(Maze *maze, const uint8_t *regions, Random *random) {
    const Grid *grid = maze->grid;
    g_autofree uint32_t *tables =
        memset(g_new(uint32_t, 2 * grid->cell_count), 0xff, 2 * grid->cell_count * sizeof(uint32_t));
    Tour tour = {grid, tables, tables + grid->cell_count};
    open_loop(&tour, maze, (uint32_t)((const uint8_t *)memchr(regions, INSIDE, grid->cell_count) - regions));
    lead_end_down(
        &tour,
        grid_row(grid, (uint32_t)((const uint8_t *)memrchr(regions, INSIDE, grid->cell_count) - regions)),
        random);

    g_autofree uint8_t *loops = maze->open;
    g_autofree Sets *sets = sets_new(grid->cell_count);
    maze->open = g_malloc0(grid->cell_count);
    for (uint32_t i = 1; i < tour.length; i++)
        join(maze, sets, tour.cells[i],
             grid_side_to(grid, tour.cells[i], grid->sides[tour.cells[i]], tour.cells[i - 1]));
    if (!add_stem(maze, sets, &tour, tour.cells[0], NORTH, &maze->start) ||
        !add_stem(maze, sets, &tour, tour.cells[tour.length - 1], SOUTH, &maze->finish))
        return false;
    join_at_random(maze, sets, loops, &tour, random);
    join_at_random(maze, sets, grid->sides, NULL, random);
    return true;
}

bool picture_carve(Maze *maze, Random random, Report *report) {
    const Grid *grid = maze->grid;
    const Shape *shape = maze->recipe.silhouette;
    Placing placing = placing_of(grid, &shape->mask);
    int64_t needed = LEAST_THICKNESS * placing.over * SUBPIXELS / shape->thickness + 1;
    maze->open = g_malloc0(grid->cell_count);
    g_autofree uint8_t *regions = g_malloc(grid->cell_count);
    g_autofree bool *edge = g_new(bool, grid->cell_count);
    /* Now and then the tour's end comes to rest where no stem can reach it. */
    for (int attempt = 0;
         attempt < 100 && placing.times >= needed && mark_regions(grid, &placing, regions, edge); attempt++) {
        pack_loops(maze, regions, edge, &random);
        if (carve_round(maze, regions, &random))
            return true;
    }
    int64_t cells = (needed * 5 / 4) * (maze->recipe.grid == GRID_BLOCK ? 2 : 1), spare = 4 * PICTURE_MARGIN;
    diagnostic_hint(report_blame(report, "size", "the picture is too fine for this size"),
                    "try size %" G_GINT64_FORMAT "x%" G_GINT64_FORMAT ", or a bolder picture",
                    cells * shape->mask.width / placing.over + spare,
                    cells * shape->mask.height / placing.over + spare);
    return false;
}
