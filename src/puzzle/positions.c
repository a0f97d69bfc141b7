#include "puzzle/positions.h"

#include "base/cancel.h"

/* Adds the position if it is new. `known` maps a cell and what is held to an index. */
static uint32_t index_of(Positions *positions, GHashTable *known, uint32_t cell, uint32_t held) {
    uint64_t key = (uint64_t)held << 32 | cell;
    void *index;
    if (g_hash_table_lookup_extended(known, &key, NULL, &index))
        return GPOINTER_TO_UINT(index);
    g_hash_table_insert(known, g_memdup2(&key, sizeof key), GUINT_TO_POINTER(positions->list->len));
    Position position = {cell, held};
    g_array_append_val(positions->list, position);
    return positions->list->len - 1;
}

Positions positions_of(const Maze *maze) {
    Positions positions = {g_array_new(FALSE, FALSE, sizeof(Position)),
                           g_array_new(FALSE, FALSE, sizeof(uint32_t))};
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    if (maze_has_ends(maze))
        index_of(&positions, known, maze->start.gate.cell, 0);
    positions.start_count = positions.list->len;
    for (uint32_t i = 0; i < positions.list->len && !cancelled_at(i); i++) {
        Position from = g_array_index(positions.list, Position, i);
        from.first_move = positions.moves->len;
        FOR_EACH_SIDE (side, maze->open[from.cell]) {
            uint32_t to = index_of(&positions, known, grid_next(maze->grid, from.cell, side), from.held);
            g_array_append_val(positions.moves, to);
        }
        from.move_count = positions.moves->len - from.first_move;
        g_array_index(positions.list, Position, i) = from;
    }
    return positions;
}

void positions_clear(Positions *positions) {
    g_array_unref(positions->list);
    g_array_unref(positions->moves);
}

bool positions_allow_slips(const Maze *maze) {
    return maze->labels != NULL;
}
