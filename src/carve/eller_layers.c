/* Eller's algorithm over the rows of any grid, from the farthest row to the first. Unlike on a rectangle,
 * two sets can open into one cell of the next row, and so become one. */
#include "base/sets.h"
#include "carve/eller.h"
#include "carve/rows.h"

typedef struct {
    Carver carver;
    Rows rows;
    Sets *sets;
    uint32_t *walls; /* of the row in hand */
} Layers;

static void open_if_apart(Layers *layers, uint32_t wall) {
    uint32_t cell = wall_cell(wall);
    if (sets_join(layers->sets, cell, across(&layers->carver, cell, wall_side(wall))))
        open_side(&layers->carver, cell, wall_side(wall));
}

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
    for (uint32_t i = 0; i < count; i++)
        if (first == 0 || random_chance(&carver->random, carver->options.eller_join))
            open_if_apart(layers, layers->walls[i]);
}

/* Every set tosses for each of its walls. Those that have opened none toss again. */
static void descend(Layers *layers, uint32_t first, uint32_t end, bool *descended) {
    Carver *carver = &layers->carver;
    uint32_t count = 0;
    for (uint32_t position = first; position < end; position++)
        FOR_EACH_SIDE (side, layers->rows.upward[layers->rows.order[position]])
            layers->walls[count++] = wall_of(layers->rows.order[position], side);
    g_autofree uint32_t *set_of = g_new(uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        descended[set_of[i] = sets_find(layers->sets, wall_cell(layers->walls[i]))] = false;
    while (count) {
        for (uint32_t i = 0; i < count; i++)
            if (random_chance(&carver->random, carver->options.eller_descend)) {
                open_if_apart(layers, layers->walls[i]);
                descended[set_of[i]] = true;
            }
        uint32_t waiting = 0;
        for (uint32_t i = 0; i < count; i++)
            if (!descended[set_of[i]]) {
                layers->walls[waiting] = layers->walls[i];
                set_of[waiting++] = set_of[i];
            }
        count = waiting;
    }
}

void carve_eller_layers(const Carver *given) {
    g_auto(Rows) rows = rows_new(given->grid);
    g_autofree Sets *sets = sets_new(given->cell_count);
    g_autofree uint32_t *walls = g_new(uint32_t, (size_t)given->cell_count * MOST_SIDES / 2);
    g_autofree bool *descended = g_new(bool, given->cell_count);
    Layers layers = {*given, rows, sets, walls};
    for (uint32_t end = given->cell_count, first; end > 0; end = first) {
        for (first = end - 1; first > 0 && rows.row[rows.order[first - 1]] == rows.row[rows.order[first]];)
            first--;
        join_neighbours(&layers, first, end);
        descend(&layers, first, end, descended);
    }
}
