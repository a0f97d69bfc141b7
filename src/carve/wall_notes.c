#include "carve/wall_notes.h"

#include "base/long_loops.h"

#include <string.h>

/* Eight cells of a row, the leftmost in the lowest byte. As flags, each byte is 0 or 1. */
typedef uint64_t Eight;
#define EACH_BYTE UINT64_C(0x0101010101010101)

/* What the sweep remembers of eight columns from the row above. */
typedef struct {
    Eight within_east_wall, south_wall;
} Above;

static Eight noted(Eight cells, unsigned note, bool on_south_side) {
    return cells / wall_note(note, on_south_side) & EACH_BYTE;
}

/* Whether an odd number of flags are set, up to and including each. */
static Eight running_parity(Eight flags) {
    return flags * EACH_BYTE & EACH_BYTE;
}

/* A cell is within a wall from the wall's first end until just before its last. */
static void draw_row(Eight *row, Above *above, size_t count) {
    Eight within_south_wall = 0, east_wall = 0;
    for (size_t i = 0; i < count; i++) {
        Eight cells = GUINT64_FROM_LE(row[i]);
        Eight south_ends = noted(cells, NOTE_END, true);
        Eight east_ends = noted(cells, NOTE_END, false);
        Eight west_of_first = east_wall >> 56;

        within_south_wall = running_parity(south_ends) ^ (within_south_wall >> 56) * EACH_BYTE;
        Eight within_east_wall = above[i].within_east_wall ^ east_ends;
        Eight south_wall = (within_south_wall | south_ends) ^ noted(cells, NOTE_FLIP, true);
        east_wall = (within_east_wall | east_ends) ^ noted(cells, NOTE_FLIP, false);
        Eight west_wall = east_wall << 8 | west_of_first;

        Eight walls =
            above[i].south_wall << NORTH | east_wall << EAST | south_wall << SOUTH | west_wall << WEST;
        row[i] = GUINT64_TO_LE(walls ^ all_sides(4) * EACH_BYTE);
        above[i] = (Above){within_east_wall, south_wall};
    }
}

void draw_noted_walls(const Grid *grid, uint8_t *cells) {
    uint32_t columns = grid->columns, tally = 0;
    size_t count = (columns + 7) / 8;
    g_autofree Eight *row = g_new(Eight, count);
    g_autofree Above *above = g_new(Above, count);
    for (size_t i = 0; i < count; i++)
        above[i] = (Above){.south_wall = EACH_BYTE};
    uint8_t *line = cells;
    for (uint32_t y = 0; y < grid->rows && !cancelled_after(&tally, columns); y++, line += columns) {
        row[count - 1] = 0;
        memcpy(row, line, columns);
        draw_row(row, above, count);
        memcpy(line, row, columns);
        line[0] &= ~SIDE(WEST);
        line[columns - 1] &= ~SIDE(EAST);
    }
    for (uint32_t cell = grid->cell_count - columns; cell < grid->cell_count; cell++)
        cells[cell] &= ~SIDE(SOUTH);
}
