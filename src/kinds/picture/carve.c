/* The cells inside the picture are joined into one long way, which becomes the solution. A stem leads to each
 * end of it from the edge, and the cells outside hang from it as dead ends. */
#include "kinds/picture/carve.h"

#include "base/cancel.h"
#include "base/sets.h"
#include "kinds/picture/packed_loops.h"
#include "maze/search.h"

enum { LEAST_THICKNESS = 4, MOST_ATTEMPTS = 100 }; /* the thickness is in cells */

/* The picture, centred on an even number of columns and rows. Its `pixels` span `cells`. */
typedef struct {
    const Mask *mask;
    int64_t columns, rows;
    int64_t cells, pixels;
} Placing;

static Placing placing_of(const Grid *grid, const Mask *mask) {
    int64_t columns = grid->columns - grid->columns % 2;
    int64_t rows = grid->rows - grid->rows % 2;
    int64_t across = columns - 2 * (int64_t)PICTURE_MARGIN;
    int64_t down = rows - 2 * (int64_t)PICTURE_MARGIN;
    if (across * mask->height <= down * mask->width)
        return (Placing){mask, columns, rows, across, mask->width};
    return (Placing){mask, columns, rows, down, mask->height};
}

/* At a place given in half cells. */
static bool covers(const Placing *placing, int64_t x, int64_t y) {
    const Mask *mask = placing->mask;
    int64_t pixel_x = ((x - placing->columns) * placing->pixels / placing->cells + mask->width) / 2;
    int64_t pixel_y = ((y - placing->rows) * placing->pixels / placing->cells + mask->height) / 2;
    return mask_covers(mask, pixel_x, pixel_y);
}

/* Whether the picture covers some of the four cells at this one's corners, and not all. */
static bool is_near_outline(const Placing *placing, int64_t column, int64_t row) {
    int covered = 0;
    for (int64_t y = 2 * row - 1; y <= 2 * row + 3; y += 4)
        for (int64_t x = 2 * column - 1; x <= 2 * column + 3; x += 4)
            if (covers(placing, x, y))
                covered++;
    return covered > 0 && covered < 4;
}

/* Makes one piece of the picture, by adding the squares on the shortest way from each part to the first. */
static void link_parts(const Grid *squares, bool *inside, uint32_t root) {
    g_autofree Sets *parts = sets_new(squares->cell_count);
    for (uint32_t square = 0; square < squares->cell_count; square++)
        FOR_EACH_SIDE (side, squares->sides[square])
            if (inside[square] && inside[grid_next(squares, square, side)])
                sets_join(parts, square, grid_next(squares, square, side));

    g_auto(Search) search = search_new(squares);
    search_run(&search, squares->sides, root);
    for (uint32_t i = 0; i < search.reached; i++) {
        uint32_t first = search.order[i];
        uint32_t square = first;
        while (inside[first] && sets_find(parts, first) != sets_find(parts, root)) {
            square = search_parent(&search, square);
            inside[square] = true;
            sets_join(parts, first, square);
        }
    }
}

/* Gives each cell its Zone, by squares of 2x2 cells. False if the picture covers none. */
static bool mark_zones(const Grid *grid, const Placing *placing, uint8_t *zones, bool *may_fray) {
    g_autoptr(Grid) squares = grid_rectangle(grid->columns / 2, grid->rows / 2);
    g_autofree bool *inside = g_new(bool, squares->cell_count);
    uint32_t first_inside = NO_CELL;
    for (uint32_t square = 0; square < squares->cell_count; square++) {
        inside[square] =
            covers(placing, 4 * grid_column(squares, square) + 2, 4 * grid_row(squares, square) + 2);
        if (inside[square] && first_inside == NO_CELL)
            first_inside = square;
    }
    if (first_inside == NO_CELL)
        return false;
    link_parts(squares, inside, first_inside);

    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        uint32_t column = grid_column(grid, cell);
        uint32_t row = grid_row(grid, cell);
        uint32_t square = grid_cell_at(squares, column / 2, row / 2);
        if (square == NO_CELL)
            zones[cell] = UNUSED;
        else
            zones[cell] = inside[square] ? INSIDE : OUTSIDE;
        may_fray[cell] = row > 0 && row + 1 < grid->rows && is_near_outline(placing, column, row);
    }
    return true;
}

/* A way through every cell inside, in order. */
typedef struct {
    const Grid *grid;
    uint32_t *cells;
    uint32_t *steps; /* by cell: its place in `cells`, or NO_CELL */
    uint32_t length;
} Tour;

static void tour_put(Tour *tour, uint32_t step, uint32_t cell) {
    tour->cells[step] = cell;
    tour->steps[cell] = step;
}

/* Goes once round the closed loop that passes through `first`. */
static void follow_loop(Tour *tour, const Maze *maze, uint32_t first) {
    unsigned side = first_side(maze->open[first]);
    uint32_t cell = first;
    do {
        tour_put(tour, tour->length++, cell);
        unsigned back = grid_back(maze->grid, cell, side);
        cell = grid_next(maze->grid, cell, side);
        side = first_side(maze->open[cell] & ~SIDE(back));
    } while (cell != first);
}

static void reverse_after(Tour *tour, uint32_t step) {
    for (uint32_t a = step + 1, b = tour->length - 1; a < b; a++, b--) {
        uint32_t cell = tour->cells[a];
        tour_put(tour, a, tour->cells[b]);
        tour_put(tour, b, cell);
    }
}

/* The end joins a neighbour further back, and the stretch between is run the other way, which moves the end.
 * Half of the moves upward are refused, so in time it reaches the foot of the picture. */
static void lead_end_down(Tour *tour, uint32_t lowest_row, Random *random) {
    const Grid *grid = tour->grid;
    for (uint32_t moves = 0; moves < 400 * grid->rows && !cancelled(); moves++) {
        uint32_t end = tour->cells[tour->length - 1];
        unsigned side = random_bits(random, 2);
        if (grid_row(grid, end) + 1 >= lowest_row)
            return;
        uint32_t step = grid->sides[end] & SIDE(side) ? tour->steps[grid_next(grid, end, side)] : NO_CELL;
        if (step == NO_CELL)
            continue;
        bool goes_up = grid_row(grid, tour->cells[step + 1]) < grid_row(grid, end);
        if (!goes_up || !random_bits(random, 1))
            reverse_after(tour, step);
    }
}

static void open_if_apart(Maze *maze, Sets *sets, uint32_t cell, unsigned side) {
    if (sets_join(sets, cell, grid_next(maze->grid, cell, side)))
        maze_set_side(maze, cell, side, true);
}

/* The shortest way from a cell of the tour to an edge of the grid, round all that is carved already. */
static bool add_stem(Maze *maze, Sets *sets, const Tour *tour, uint32_t from, unsigned facing, End *end) {
    const Grid *grid = maze->grid;
    g_autofree uint8_t *free_sides = g_memdup2(grid->sides, grid->cell_count);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        if (cell != from && (tour->steps[cell] != NO_CELL || maze->open[cell]))
            FOR_EACH_SIDE (side, grid->sides[cell])
                free_sides[grid_next(grid, cell, side)] &= ~SIDE(grid_back(grid, cell, side));

    g_auto(Search) search = search_new(grid);
    search_run(&search, free_sides, from);
    for (uint32_t i = 0; i < search.reached; i++) {
        uint32_t cell = search.order[i];
        if (grid->sides[cell] & SIDE(facing))
            continue;
        *end = (End){{cell, (uint8_t)facing, (uint8_t)facing}, true};
        for (; cell != from; cell = search_parent(&search, cell))
            open_if_apart(maze, sets, cell, search.homeward[cell]);
        return true;
    }
    return false;
}

/* Joins what is still apart through these sides, at random. The cells of `avoided` are passed over. */
static void join_at_random(Maze *maze, Sets *sets, const uint8_t *sides, const Tour *avoided,
                           Random *random) {
    const Grid *grid = maze->grid;
    g_autofree uint32_t *walls = g_new(uint32_t, 2 * grid->cell_count);
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        if (avoided && avoided->steps[cell] != NO_CELL)
            continue;
        FOR_EACH_SIDE (side, sides[cell] & (SIDE(EAST) | SIDE(SOUTH)))
            walls[count++] = wall_of(cell, side);
    }
    random_shuffle(random, walls, count);
    for (uint32_t i = 0; i < count; i++)
        open_if_apart(maze, sets, wall_cell(walls[i]), wall_side(walls[i]));
}

/* Turns packed loops into a perfect maze. False if no stem can reach an end of the tour. */
static bool open_loops(Maze *maze, const uint8_t *zones, Random *random) {
    const Grid *grid = maze->grid;
    g_autofree uint32_t *cells = g_new(uint32_t, grid->cell_count);
    g_autofree uint32_t *steps = g_new(uint32_t, grid->cell_count);
    uint32_t first_inside = NO_CELL;
    uint32_t last_inside = 0;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        steps[cell] = NO_CELL;
        if (zones[cell] == INSIDE) {
            first_inside = MIN(first_inside, cell);
            last_inside = cell;
        }
    }
    Tour tour = {grid, cells, steps};
    follow_loop(&tour, maze, first_inside);
    lead_end_down(&tour, grid_row(grid, last_inside), random);

    g_autofree uint8_t *loops = maze->open;
    g_autofree Sets *sets = sets_new(grid->cell_count);
    maze->open = g_malloc0(grid->cell_count);
    for (uint32_t i = 1; i < tour.length; i++)
        open_if_apart(maze, sets, cells[i],
                      grid_side_to(grid, cells[i], grid->sides[cells[i]], cells[i - 1]));
    if (!add_stem(maze, sets, &tour, cells[0], NORTH, &maze->start) ||
        !add_stem(maze, sets, &tour, cells[tour.length - 1], SOUTH, &maze->finish))
        return false;
    join_at_random(maze, sets, loops, &tour,
                   random); /* first, so that the outside has the inside's texture */
    join_at_random(maze, sets, grid->sides, NULL, random);
    return true;
}

/* The cells that the picture must span for its limbs to be thick enough. */
static int64_t cells_needed(const Placing *placing, const Shape *shape) {
    return LEAST_THICKNESS * placing->pixels * SUBPIXELS / shape->thickness + 1;
}

/* False if the picture is too fine for the grid, or if cancelled. */
static bool carve_if_it_fits(Maze *maze, Random random) {
    const Grid *grid = maze->grid;
    const Shape *shape = maze->recipe.silhouette;
    Placing placing = placing_of(grid, &shape->mask);
    if (placing.cells < cells_needed(&placing, shape))
        return false;
    maze->open = g_malloc0(grid->cell_count);
    g_autofree uint8_t *zones = g_malloc(grid->cell_count);
    g_autofree bool *may_fray = g_new(bool, grid->cell_count);

    for (int attempt = 0; attempt < MOST_ATTEMPTS && mark_zones(grid, &placing, zones, may_fray); attempt++) {
        if (!cancelled())
            pack_loops(maze, zones, may_fray, &random);
        if (cancelled())
            return false;
        if (open_loops(maze, zones, &random))
            return !cancelled();
    }
    return false;
}

/* The columns or rows at which so many pixels fit, ending on a whole cell. */
static int side_for(const Recipe *recipe, const Placing *placing, int64_t cells, int pixels) {
    int64_t span = TILINGS[recipe->grid].span;
    int64_t side = (cells * pixels / placing->pixels + 4 * PICTURE_MARGIN) * span + span - 1;
    return (int)MIN(side, MOST_CELLS);
}

/* Names a size only once it has been seen to work. */
static void suggest_size(const Maze *maze, Random random, Diagnostic *error) {
    Recipe recipe = maze->recipe;
    const Mask *mask = &recipe.silhouette->mask;
    Placing placing = placing_of(maze->grid, mask);
    int64_t cells = MAX(placing.cells, cells_needed(&placing, recipe.silhouette));
    while (!cancelled()) {
        cells += cells / 4 + 1;
        recipe.columns = side_for(&recipe, &placing, cells, mask->width);
        recipe.rows = side_for(&recipe, &placing, cells, mask->height);
        if (MAX(recipe.columns, recipe.rows) > MOST_PICTURE_SIDE)
            break;
        g_autoptr(Grid) grid =
            TILINGS[recipe.grid].rectangle((uint32_t)recipe.columns, (uint32_t)recipe.rows);
        g_autoptr(Maze) trial = maze_new(&recipe, grid);
        if (carve_if_it_fits(trial, random)) {
            diagnostic_hint(error, "try size %dx%d, or a bolder picture", recipe.columns, recipe.rows);
            return;
        }
    }
    diagnostic_hint(error, "use a solid silhouette, and not a line drawing or a photograph");
}

bool picture_carve(Maze *maze, Random random, Report *report) {
    if (carve_if_it_fits(maze, random))
        return true;
    if (!cancelled())
        suggest_size(maze, random, report_blame(report, "size", "the picture is too fine for this size"));
    return false;
}
