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

/* NULL if it has none. */
static const CellMark *mark_in(const Maze *maze, uint32_t cell) {
    for (uint32_t i = 0; i < maze->mark_count; i++)
        if (maze->marks[i].cell == cell)
            return &maze->marks[i];
    return NULL;
}

/* Where a move through that side ends; NO_CELL if there is no such move. */
static uint32_t cell_beyond(const Maze *maze, uint32_t cell, unsigned side) {
    int64_t steps = maze->leaps ? g_ascii_strtoll(maze->labels[cell], NULL, 10) : 1;
    if (steps == 0)
        return NO_CELL;
    for (; steps > 0 && cell != NO_CELL; steps--)
        cell = has_side(maze->open[cell], side) ? grid_next(maze->grid, cell, side) : NO_CELL;
    return cell;
}

/* False if the cell's mark bars the way. `keys` has a bit for each letter. */
static bool enter(const Maze *maze, uint32_t cell, uint32_t *keys) {
    const CellMark *mark = mark_in(maze, cell);
    if (!mark)
        return true;
    uint32_t letter = mark->label ? UINT32_C(1) << (mark->label - 'A') : 0;
    if (mark->role == CELL_KEY)
        *keys |= letter;
    return mark->role != CELL_HAZARD && (mark->role != CELL_DOOR || *keys & letter);
}

Positions positions_of(const Maze *maze) {
    Positions positions = {g_array_new(FALSE, FALSE, sizeof(Position)),
                           g_array_new(FALSE, FALSE, sizeof(uint32_t))};
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    /* Several starts are in the order of their letters, which does not tell the true one. */
    for (uint32_t i = 0; i < maze->mark_count; i++)
        if (maze->marks[i].role == CELL_START)
            index_of(&positions, known, maze->marks[i].cell, 0);
    if (maze_has_ends(maze))
        index_of(&positions, known, maze->start.gate.cell, 0);
    positions.start_count = positions.list->len;
    for (uint32_t i = 0; i < positions.list->len && !cancelled_at(i); i++) {
        Position from = g_array_index(positions.list, Position, i);
        from.first_move = positions.moves->len;
        FOR_EACH_SIDE (side, maze->open[from.cell]) {
            uint32_t cell = cell_beyond(maze, from.cell, side);
            uint32_t held = from.held;
            if (cell == NO_CELL || !enter(maze, cell, &held))
                continue;
            uint32_t to = index_of(&positions, known, cell, held);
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
    bool has_items = maze->mark_count > 0 && maze->marks[0].role == CELL_ITEM;
    return has_items || (maze->labels && !maze->leaps);
}
