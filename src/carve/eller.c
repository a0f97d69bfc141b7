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
                      g_new(uint32_t, columns),
                      g_malloc0(columns)};
    for (uint32_t x = 0; x < columns; x++)
        rows.left[x] = rows.right[x] = x;
    return rows;
}

void eller_rows_clear(EllerRows *rows) {
    g_free(rows->left);
    g_free(rows->right);
    g_free(rows->right_before);
    g_free(rows->listed);
    g_free(rows->descends);
}

/* Tosses a coin for each of the first `count` columns, and lists those that come up. Working from a list
 * spares the loops below a branch that could not be predicted. */
INLINE uint32_t list_by_chance(EllerRows *rows, uint32_t count, int percent) {
    uint32_t listed = 0, x = 0;
    for (; percent == 50 && x + 64 <= count; x += 64)
        for (uint64_t heads = random_word(&rows->random); heads; heads &= heads - 1)
            rows->listed[listed++] = x + (uint32_t)__builtin_ctzll(heads);
    for (; x < count; x++) {
        rows->listed[listed] = x;
        listed += random_chance(&rows->random, percent);
    }
    return listed;
}

INLINE void chain(EllerRows *rows, uint32_t from, uint32_t to) {
    rows->right[from] = to;
    rows->left[to] = from;
}

/* For neighbours that are in one ring already, the splice changes nothing. */
INLINE void join_neighbours(EllerRows *rows, int percent, uint8_t *open) {
    uint32_t count = list_by_chance(rows, rows->columns - 1, percent);
    if (rows->options.eller_order == ELLER_SHUFFLED)
        random_shuffle(&rows->random, rows->listed, count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t x = rows->listed[i], after = rows->right[x];
        chain(rows, rows->left[x + 1], after);
        chain(rows, x, x + 1);
        open[x] |= (after != x + 1) << EAST;
        open[x + 1] |= (after != x + 1) << WEST;
    }
}

/* Drawing a set again until something comes up makes every non-empty subset equally likely. */
INLINE void draw_again(EllerRows *rows, uint32_t last) {
    for (uint32_t newest = NO_CELL; newest == NO_CELL;) {
        uint32_t x = last;
        do {
            x = rows->right_before[x];
            bool descends = random_chance(&rows->random, rows->options.eller_descend);
            rows->descends[x] = descends;
            uint32_t before = either(descends & (newest != NO_CELL), newest, x);
            chain(rows, x, rows->right[before]);
            chain(rows, before, x);
            newest = either(descends, x, newest);
        } while (x != last);
    }
}

/* A cell that opens downward passes its set on. Any other leaves its ring, so that the cell under it
 * starts a new set. */
INLINE void choose_descents(EllerRows *rows) {
    memcpy(rows->right_before, rows->right, rows->columns * sizeof *rows->right);
    memset(rows->descends, true, rows->columns);
    uint32_t count = list_by_chance(rows, rows->columns, 100 - rows->options.eller_descend), emptied = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t x = rows->listed[i];
        bool is_last_left = rows->right[x] == x;
        rows->descends[x] = is_last_left;
        chain(rows, rows->left[x], rows->right[x]);
        chain(rows, x, x);
        rows->listed[emptied] = x;
        emptied += is_last_left & (rows->right_before[x] != x);
    }
    for (uint32_t i = 0; i < emptied; i++)
        draw_again(rows, rows->listed[i]);
}

void eller_rows_next(EllerRows *rows, bool is_last, uint8_t *open) {
    EllerRows local = *rows; /* which the bytes stored below cannot alias */
    _Static_assert(SIDE(NORTH) == true, "a descent is the next row's north side");
    memcpy(open, local.descends, local.columns);
    join_neighbours(&local, is_last ? 100 : local.options.eller_join, open);
    if (!is_last) {
        choose_descents(&local);
        for (uint32_t x = 0; x < local.columns; x++)
            open[x] |= local.descends[x] << SOUTH;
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
