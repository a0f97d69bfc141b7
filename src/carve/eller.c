/* Join some neighbours of different sets, then let each set open downward at one cell or more. */
#include "carve/eller.h"

#include "carve/carver.h"

EllerRows eller_rows_new(uint32_t columns, const CarveOptions *options, Random random) {
    EllerRows rows = {columns,
                      *options,
                      random,
                      g_new(uint32_t, columns),
                      g_new(uint32_t, columns),
                      g_new(uint32_t, columns),
                      g_malloc0(columns)};
    for (uint32_t x = 0; x < columns; x++)
        rows.left[x] = rows.right[x] = x;
    return rows;
}

void eller_rows_clear(EllerRows *rows) {
    g_free(rows->left);
    g_free(rows->right);
    g_free(rows->scratch);
    g_free(rows->descends);
}

/* Coin tosses cannot be predicted, so the loops below choose by arithmetic and not by branching. */
INLINE uint32_t either(bool first, uint32_t a, uint32_t b) {
    return b ^ ((a ^ b) & -(uint32_t)first);
}

INLINE void join_neighbours(EllerRows *rows, bool is_last, uint8_t *open) {
    uint32_t pairs = rows->columns - 1, *left = rows->left, *right = rows->right;
    bool shuffled = rows->options.eller_order == ELLER_SHUFFLED;
    if (shuffled) {
        for (uint32_t x = 0; x < pairs; x++)
            rows->scratch[x] = x;
        random_shuffle(&rows->random, rows->scratch, pairs);
    }
    for (uint32_t i = 0; i < pairs; i++) {
        uint32_t x = shuffled ? rows->scratch[i] : i, after = right[x], before = left[x + 1];
        bool join = (random_chance(&rows->random, rows->options.eller_join) | is_last) & (after != x + 1);
        right[either(join, before, x)] = after;
        left[after] = either(join, before, x);
        right[x] = either(join, x + 1, after);
        left[x + 1] = either(join, x, before);
        open[x] |= join << EAST;
        open[x + 1] |= join << WEST;
    }
}

/* Drawing a set again until something comes up makes every non-empty subset equally likely. */
INLINE void draw_again(EllerRows *rows, uint32_t last) {
    for (bool any = false; !any;) {
        uint32_t x = last;
        do {
            x = rows->right[x];
            any |= rows->descends[x] = random_chance(&rows->random, rows->options.eller_descend);
        } while (x != last);
    }
}

INLINE void choose_descents(EllerRows *rows) {
    enum { HERE = 1, SO_FAR = 2 }; /* SO_FAR: at this cell, or one of its set to the left */
    uint32_t *empty_sets = rows->scratch, empty_count = 0;
    for (uint32_t x = 0; x < rows->columns; x++) {
        bool alone = rows->right[x] == x,
             here = random_chance(&rows->random, rows->options.eller_descend) | alone;
        bool so_far = here | ((rows->left[x] < x) & (rows->descends[rows->left[x]] >> 1));
        rows->descends[x] = (uint8_t)(here * HERE | so_far * SO_FAR);
        empty_sets[empty_count] = x;
        empty_count += (rows->right[x] < x) & !so_far;
    }
    for (uint32_t i = 0; i < empty_count; i++)
        draw_again(rows, empty_sets[i]);
}

/* A cell that opens downward passes its set on. The cell under any other starts a new one. */
INLINE void pass_sets_down(EllerRows *rows, uint8_t *open) {
    for (uint32_t x = 0; x < rows->columns; x++) {
        bool descends = rows->descends[x] &= 1;
        uint32_t before = rows->left[x], after = rows->right[x];
        rows->right[before] = either(descends, x, after);
        rows->left[after] = either(descends, x, before);
        rows->left[x] = either(descends, before, x);
        rows->right[x] = either(descends, after, x);
        open[x] |= descends << SOUTH;
    }
}

void eller_rows_next(EllerRows *rows, bool is_last, uint8_t *open) {
    EllerRows local = *rows; /* which the bytes stored below cannot alias */
    for (uint32_t x = 0; x < local.columns; x++)
        open[x] = (uint8_t)(local.descends[x] << NORTH);
    join_neighbours(&local, is_last, open);
    if (!is_last) {
        choose_descents(&local);
        pass_sets_down(&local, open);
    }
    rows->random = local.random;
}

static void trace_row(const Carver *carver, uint32_t first) {
    for (unsigned side = EAST; side <= SOUTH; side++)
        for (uint32_t cell = first; cell < first + carver->columns; cell++)
            if (carver->open[cell] & SIDE(side))
                trace(carver, STEP_OPEN, cell, side);
}

void carve_eller(const Carver *given) {
    if (given->links) {
        carve_eller_layers(given);
        return;
    }
    g_auto(EllerRows) rows = eller_rows_new(given->columns, &given->options, given->random);
    for (uint32_t first = 0; first < given->cell_count; first += given->columns) {
        eller_rows_next(&rows, first + given->columns == given->cell_count, given->open + first);
        if (given->tracer)
            trace_row(given, first);
    }
}
