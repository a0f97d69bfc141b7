/* A detour leaves the route and joins it again. Each must pass a decoy or miss a letter of the code, or a
 * wrong way would spell the code too. Beyond that, letters lie as thickly off the route as on it. */
#include "kinds/quick_key/places.h"

#include "kinds/rules/rule.h"

enum {
    USUAL_CODE = 5,
    CODE_AMONG_TILES = 6,
    LONGEST_SLIP = 2,               /* the wrong tiles in a row that are sure to change the code */
    FEWEST_DECOYS = 3 * USUAL_CODE, /* among walls, where there is room for them */
    MOST_DECOYS = 60,               /* other than those that detours need */
    CANDIDATES = 4,                 /* for each decoy, of which the loneliest is taken */
};

#define OFF_ROUTE NO_CELL

typedef struct {
    const Maze *maze;
    Random *random;
    uint32_t *steps; /* by cell: how far along the route it is, or OFF_ROUTE */
    bool *is_free;   /* by cell: whether it could yet take a letter */
    bool *is_taken;
    uint32_t code_length;
    GArray *decoys;
} Placer;

static bool has_tiles(const Maze *maze) {
    return maze->labels_decide && !maze->exit_labels;
}

static bool *find_free_cells(const Maze *maze) {
    const Grid *grid = maze->grid;
    bool *is_free = g_new(bool, grid->cell_count);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        bool is_in_use = !maze_is_board(maze) && maze->labels && *maze->labels[cell];
        is_free[cell] = !is_in_use && cell_can_take_mark(maze, cell);
    }
    /* At a crossing, a letter would be on the upper way and over the lower. */
    for (uint32_t cell = 0; grid->base && cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, maze->open[cell])
            if (grid_is_tunnel(grid, cell, side))
                is_free[grid_next(grid->base, cell, side)] = false;
    return is_free;
}

static void take(Placer *placer, uint32_t cell) {
    placer->is_free[cell] = false;
    placer->is_taken[cell] = true;
    if (placer->steps[cell] == OFF_ROUTE)
        g_array_append_val(placer->decoys, cell);
    else
        placer->code_length++;
}

/* The free cells of the route from step `first` up to step `end`. */
static GArray *free_on_route(const Placer *placer, uint32_t first, uint32_t end) {
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (uint32_t step = first; step < end; step++)
        if (placer->is_free[placer->maze->solution[step]])
            g_array_append_val(cells, placer->maze->solution[step]);
    return cells;
}

static bool has_letter_between(const Placer *placer, uint32_t first, uint32_t end) {
    for (uint32_t step = first; step < end; step++)
        if (placer->is_taken[placer->maze->solution[step]])
            return true;
    return false;
}

/* Sees that the route has a letter from step `first` up to step `end`, if there is room for one. */
static void put_letter_between(Placer *placer, uint32_t first, uint32_t end) {
    if (placer->code_length == LONGEST_CODE || has_letter_between(placer, first, end))
        return;
    g_autoptr(GArray) cells = free_on_route(placer, first, end);
    if (cells->len > 0)
        take(placer, g_array_index(cells, uint32_t, random_below(placer->random, cells->len)));
}

/* Where the route runs beside itself with no wall between, a shortcut must miss a letter. The shortest go
 * first, since their letters serve the longer ones round them. */
static void guard_shortcuts(Placer *placer) {
    const Maze *maze = placer->maze;
    for (uint32_t span = 2; span < maze->solution_length; span++)
        for (uint32_t from = 0; from + span < maze->solution_length; from++) {
            uint32_t cell = maze->solution[from];
            if (grid_side_to(maze->grid, cell, maze->open[cell], maze->solution[from + span]) != MOST_SIDES)
                put_letter_between(placer, from + 1, from + span);
        }
}

/* A letter in each of so many equal parts of the route, until the code is that long. */
static void spread_code(Placer *placer, uint32_t length) {
    g_autoptr(GArray) cells = free_on_route(placer, 0, placer->maze->solution_length);
    uint32_t parts = MIN(length, cells->len);
    for (uint32_t part = 0; part < parts && placer->code_length < length; part++) {
        uint32_t first = g_array_index(cells, uint32_t, part * cells->len / parts);
        uint32_t last = g_array_index(cells, uint32_t, (part + 1) * cells->len / parts - 1);
        put_letter_between(placer, placer->steps[first], placer->steps[last] + 1);
    }
}

/* A search from one cell of the route, through the cells off it that have no letter. */
typedef struct {
    uint32_t root;
    GArray *reached;
    uint32_t *parents; /* by cell; NO_CELL until it is reached */
} DetourSearch;

/* The detour runs from the search's root to `last`, and joins the route at `end`. False if it had no room for
 * a decoy. */
static bool guard_detour(Placer *placer, const DetourSearch *search, uint32_t last, uint32_t end) {
    uint32_t chosen = NO_CELL;
    uint32_t free_cells = 0;
    for (uint32_t cell = last; cell != search->root; cell = search->parents[cell])
        if (placer->is_free[cell] && random_below(placer->random, ++free_cells) == 0)
            chosen = cell;
    if (chosen != NO_CELL)
        take(placer, chosen);
    else
        put_letter_between(placer, placer->steps[search->root] + 1, placer->steps[end]);
    return chosen != NO_CELL;
}

static uint32_t cells_off_route(const DetourSearch *search, uint32_t last) {
    uint32_t count = 0;
    for (uint32_t cell = last; cell != search->root; cell = search->parents[cell])
        count++;
    return count;
}

/* Among tiles, decoys on every detour would line the route and so show it. There, only a short one that
 * misses no letter gets one. */
static bool needs_decoy(const Placer *placer, const DetourSearch *search, uint32_t last, uint32_t end) {
    uint32_t from = placer->steps[search->root];
    uint32_t to = placer->steps[end];
    if (to == OFF_ROUTE || to <= from || last == search->root)
        return false;
    return !has_tiles(placer->maze) ||
           (cells_off_route(search, last) <= LONGEST_SLIP && !has_letter_between(placer, from + 1, to));
}

/* True if it has put a decoy on one, after which the search must begin again. */
static bool guard_a_detour_from(Placer *placer, DetourSearch *search) {
    const Maze *maze = placer->maze;
    for (guint i = 0; i < search->reached->len; i++) {
        uint32_t cell = g_array_index(search->reached, uint32_t, i);
        FOR_EACH_SIDE (side, maze->open[cell]) {
            uint32_t next = grid_next(maze->grid, cell, side);
            if (placer->steps[next] == OFF_ROUTE && !placer->is_taken[next] &&
                search->parents[next] == NO_CELL) {
                search->parents[next] = cell;
                g_array_append_val(search->reached, next);
            }
            if (needs_decoy(placer, search, cell, next) && guard_detour(placer, search, cell, next))
                return true;
        }
    }
    return false;
}

static void guard_detours(Placer *placer) {
    const Maze *maze = placer->maze;
    g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autofree uint32_t *parents = g_new(uint32_t, maze->grid->cell_count);
    for (uint32_t step = 0; step < maze->solution_length; step++) {
        DetourSearch search = {maze->solution[step], reached, parents};
        do {
            fill_with_no_cell(parents, maze->grid->cell_count);
            g_array_set_size(reached, 0);
            g_array_append_val(reached, search.root);
        } while (guard_a_detour_from(placer, &search));
    }
}

static int64_t squared_distance_to_letters(const Placer *placer, uint32_t cell) {
    const Grid *grid = placer->maze->grid;
    int64_t nearest = INT64_MAX;
    for (uint32_t other = 0; other < grid->cell_count; other++)
        if (placer->is_taken[other])
            nearest = MIN(nearest, spot_distance_squared(grid_spot(grid, cell), grid_spot(grid, other)));
    return nearest;
}

static guint loneliest_candidate(const Placer *placer, const GArray *cells) {
    guint best = 0;
    int64_t farthest = -1;
    for (int i = 0; i < CANDIDATES; i++) {
        guint candidate = random_below(placer->random, cells->len);
        int64_t distance = squared_distance_to_letters(placer, g_array_index(cells, uint32_t, candidate));
        if (distance > farthest) {
            best = candidate;
            farthest = distance;
        }
    }
    return best;
}

static void scatter_decoys(Placer *placer) {
    const Maze *maze = placer->maze;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (placer->is_free[cell] && placer->steps[cell] == OFF_ROUTE)
            g_array_append_val(cells, cell);
    uint32_t off_route = cells->len + placer->decoys->len;
    uint32_t as_thick = off_route * placer->code_length / MAX(1, maze->solution_length - 2);
    uint32_t fewest = maze_is_board(maze) ? placer->code_length : MIN(FEWEST_DECOYS, (off_route + 1) / 2);
    uint32_t wanted = maze->leaps ? off_route : CLAMP(as_thick, fewest, MOST_DECOYS);
    while (placer->decoys->len < wanted && cells->len > 0) {
        guint chosen = loneliest_candidate(placer, cells);
        take(placer, g_array_index(cells, uint32_t, chosen));
        g_array_remove_index_fast(cells, chosen);
    }
}

/* A leap may go almost anywhere, and a route has few of them, so there every square has a letter. */
static void place_letters(Placer *placer) {
    const Maze *maze = placer->maze;
    bool has_detours = maze->loops > 0 && !maze->leaps;
    if (has_detours)
        guard_shortcuts(placer);
    if (maze->leaps)
        spread_code(placer, LONGEST_CODE);
    else
        spread_code(placer, has_tiles(maze) ? CODE_AMONG_TILES : USUAL_CODE);
    if (has_detours)
        guard_detours(placer);
    scatter_decoys(placer);
}

LetterPlaces letter_places_choose(const Maze *maze, Random *random) {
    uint32_t cell_count = maze->grid->cell_count;
    g_autofree uint32_t *steps = g_new(uint32_t, cell_count);
    g_autofree bool *is_free = find_free_cells(maze);
    g_autofree bool *is_taken = g_new0(bool, cell_count);
    fill_with_no_cell(steps, cell_count);
    for (uint32_t step = 0; step < maze->solution_length; step++)
        steps[maze->solution[step]] = step;

    LetterPlaces places = {g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                           g_array_new(FALSE, FALSE, sizeof(uint32_t))};
    place_letters(&(Placer){maze, random, steps, is_free, is_taken, .decoys = places.decoys});
    for (uint32_t step = 0; step < maze->solution_length; step++)
        if (is_taken[maze->solution[step]])
            g_array_append_val(places.code, maze->solution[step]);
    return places;
}

void letter_places_clear(LetterPlaces *places) {
    g_array_unref(places->code);
    g_array_unref(places->decoys);
}
