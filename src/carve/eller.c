/* Join some neighbours of different sets, then let each set open downward at one cell or more.
 *
 * Chance decides nearly every step, and branches on it would be mispredicted. So the loops work from lists,
 * and add to a list by always writing the item and then adding 0 or 1 to the length. */
#include "carve/eller.h"

#include "carve/eller_layers.h"

EllerRows eller_rows_new(uint32_t columns, const CarveOptions *options, Random random) {
    EllerRows rows = {
        .columns = columns,
        .options = *options,
        .random = random,
        .left = g_new(uint32_t, columns),
        .right = g_new(uint32_t, columns),
        .right_before = g_new(uint32_t, columns),
        .listed = g_new(uint32_t, columns),
        .descends = g_malloc0(columns),
    };
    for (uint32_t x = 0; x < columns; x++) {
        rows.left[x] = x;
        rows.right[x] = x;
    }
    return rows;
}

void eller_rows_clear(EllerRows *rows) {
    g_free(rows->left);
    g_free(rows->right);
    g_free(rows->right_before);
    g_free(rows->listed);
    g_free(rows->descends);
}

/* Lists each of the first `count` columns with the given chance, and gives the list's length. */
INLINE uint32_t list_by_chance(EllerRows *rows, uint32_t count, int percent) {
    uint32_t length = 0;
    uint32_t x = 0;
    /* At an even chance, each bit of a random word decides one column. */
    for (; percent == 50 && x + 64 <= count; x += 64)
        for (uint64_t chosen = random_word(&rows->random); chosen; chosen &= chosen - 1)
            rows->listed[length++] = x + (uint32_t)__builtin_ctzll(chosen);
    for (; x < count; x++) {
        rows->listed[length] = x;
        length += random_chance(&rows->random, percent);
    }
    return length;
}

INLINE void link_columns(EllerRows *rows, uint32_t from, uint32_t to) {
    rows->right[from] = to;
    rows->left[to] = from;
}

/* Opens the wall between column x and the next, unless they are in one set already. */
INLINE void join_to_next(EllerRows *rows, uint32_t x, uint8_t *open) {
    uint32_t next_member = rows->right[x];
    bool were_apart = next_member != x + 1;
    /* This splices the two sets' lists, and changes nothing if they are one list already. */
    link_columns(rows, rows->left[x + 1], next_member);
    link_columns(rows, x, x + 1);
    open[x] |= side_if(were_apart, EAST);
    open[x + 1] |= side_if(were_apart, WEST);
}

INLINE void join_neighbours(EllerRows *rows, int percent, uint8_t *open) {
    uint32_t count = list_by_chance(rows, rows->columns - 1, percent);
    if (rows->options.eller_order == ELLER_IN_ORDER) {
        for (uint32_t i = 0; i < count; i++)
            join_to_next(rows, rows->listed[i], open);
        return;
    }
    /* Out of order, each join in a very wide row misses the cache, so this can take long. */
    random_shuffle(&rows->random, rows->listed, count);
    for (uint32_t i = 0; i < count && !cancelled_at(i); i++)
        join_to_next(rows, rows->listed[i], open);
}

/* For a set of which no member descended: draws for every member again until some do, and links those
 * into a list. Every non-empty subset is thus as likely as it was at the first draw. */
INLINE void redraw_descents(EllerRows *rows, uint32_t last_member) {
    uint32_t latest = NO_CELL; /* of the members that descend */
    while (latest == NO_CELL) {
        uint32_t x = last_member;
        do {
            x = rows->right_before[x];
            bool descends = random_chance(&rows->random, rows->options.eller_descend);
            rows->descends[x] = descends;
            /* Inserting x after itself leaves it in a list of its own. */
            uint32_t insert_after = select_branchless(descends & (latest != NO_CELL), latest, x);
            link_columns(rows, x, rows->right[insert_after]);
            link_columns(rows, insert_after, x);
            latest = select_branchless(descends, x, latest);
        } while (x != last_member);
    }
}

/* A cell that opens downward passes its set on. Any other leaves its set's list, so that the cell under it
 * starts a new set. */
INLINE void choose_descents(EllerRows *rows) {
    memcpy(rows->right_before, rows->right, rows->columns * sizeof *rows->right);
    memset(rows->descends, true, rows->columns);
    uint32_t closed_count = list_by_chance(rows, rows->columns, 100 - rows->options.eller_descend);
    uint32_t redraw_count = 0;
    for (uint32_t i = 0; i < closed_count; i++) {
        uint32_t x = rows->listed[i];
        /* The last member left must descend after all. If the set had others, it is drawn again. */
        bool is_last_member = rows->right[x] == x;
        rows->descends[x] = is_last_member;
        link_columns(rows, rows->left[x], rows->right[x]);
        link_columns(rows, x, x);
        rows->listed[redraw_count] = x;
        bool had_others = rows->right_before[x] != x;
        redraw_count += is_last_member & had_others; /* without a branch */
    }
    for (uint32_t i = 0; i < redraw_count && !cancelled_at(i); i++)
        redraw_descents(rows, rows->listed[i]);
}

void eller_rows_next(EllerRows *rows, bool is_last, uint8_t *open) {
    EllerRows local = *rows; /* a copy can stay in registers while bytes are stored */
    _Static_assert(SIDE(NORTH) == true, "a descent is the next row's north side");
    memcpy(open, local.descends, local.columns);
    join_neighbours(&local, is_last ? 100 : local.options.eller_join, open);
    if (local.columns > STEPS_BETWEEN_ASKS && cancelled())
        return;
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
    uint32_t tally = 0;
    for (uint32_t first = 0; first < given->cell_count; first += given->columns) {
        if (cancelled_after(&tally, given->columns))
            return;
        bool is_last = first + given->columns == given->cell_count;
        eller_rows_next(&rows, is_last, given->open + first);
        if (given->tracer)
            trace_row(given, first);
    }
}
