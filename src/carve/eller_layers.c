/* Eller's algorithm over the rows of any grid, from the farthest row to the first. Unlike on a rectangle,
 * two sets can open into one cell of the next row, and so become one. */
#include "carve/eller_layers.h"

#include "base/sets.h"
#include "carve/rows.h"

typedef struct {
    Carver carver;
    Rows rows;
    Sets *sets;
    uint32_t *walls; /* of the current row */
    bool *descended; /* by set: whether it has opened into the next row */
    uint32_t tally;  /* for cancelled_after */
} Layers;

static void open_if_apart(Layers *layers, uint32_t wall) {
    uint32_t cell = wall_cell(wall);
    if (sets_join(layers->sets, cell, across(&layers->carver, cell, wall_side(wall))))
        open_side(&layers->carver, cell, wall_side(wall));
}

/* The row is the positions from `first` up to `end`. */
static void join_neighbours(Layers *layers, uint32_t first, uint32_t end) {
    Carver *carver = &layers->carver;
    uint32_t count = 0;
    for (uint32_t position = first; position < end; position++) {
        uint32_t cell = layers->rows.order[position];
        FOR_EACH_SIDE (side, carver->sides[cell]) {
            uint32_t next = across(carver, cell, side);
            if (next > cell && layers->rows.row[next] == layers->rows.row[cell])
                layers->walls[count++] = wall_of(cell, side);
        }
    }
    if (carver->options.eller_order == ELLER_SHUFFLED)
        random_shuffle(&carver->random, layers->walls, count);
    bool is_last_row = first == 0;
    for (uint32_t i = 0; i < count; i++)
        if (is_last_row || random_chance(&carver->random, carver->options.eller_join))
            open_if_apart(layers, layers->walls[i]);
}

/* Draws for each wall toward the next row, and again for the walls of any set that has opened none. */
static void descend(Layers *layers, uint32_t first, uint32_t end) {
    Carver *carver = &layers->carver;
    uint32_t *walls = layers->walls;
    bool *descended = layers->descended;
    uint32_t count = 0;
    for (uint32_t position = first; position < end; position++) {
        uint32_t cell = layers->rows.order[position];
        FOR_EACH_SIDE (side, layers->rows.upward[cell])
            walls[count++] = wall_of(cell, side);
    }
    g_autofree uint32_t *set_of = g_new(uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        set_of[i] = sets_find(layers->sets, wall_cell(walls[i]));
        descended[set_of[i]] = false;
    }
    while (count && !cancelled_after(&layers->tally, count)) {
        for (uint32_t i = 0; i < count; i++)
            if (random_chance(&carver->random, carver->options.eller_descend)) {
                open_if_apart(layers, walls[i]);
                descended[set_of[i]] = true;
            }
        uint32_t kept = 0;
        for (uint32_t i = 0; i < count; i++)
            if (!descended[set_of[i]]) {
                walls[kept] = walls[i];
                set_of[kept] = set_of[i];
                kept++;
            }
        count = kept;
    }
}

/* The first position of the row that ends just before `end`. */
static uint32_t row_start(const Rows *rows, uint32_t end) {
    uint32_t first = end - 1;
    uint32_t row = rows->row[rows->order[first]];
    while (first > 0 && rows->row[rows->order[first - 1]] == row)
        first--;
    return first;
}

void carve_eller_layers(const Carver *given) {
    g_auto(Rows) rows = rows_new(given->grid);
    if (cancelled())
        return;
    g_autofree Sets *sets = sets_new(given->cell_count);
    g_autofree uint32_t *walls = g_new(uint32_t, (size_t)given->cell_count * MOST_SIDES / 2);
    g_autofree bool *descended = g_new(bool, given->cell_count);
    Layers layers = {*given, rows, sets, walls, descended};
    uint32_t tally = 0;
    uint32_t end = given->cell_count;
    while (end > 0) {
        uint32_t first = row_start(&rows, end);
        if (cancelled_after(&tally, end - first))
            return;
        join_neighbours(&layers, first, end);
        descend(&layers, first, end);
        end = first;
    }
}
