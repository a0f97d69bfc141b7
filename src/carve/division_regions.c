/* Division on any grid. A straight cut may leave a region in more than two pieces, so it gets just
 * enough doors to hold them together, and each piece is then a region. */
#include "base/sets.h"
#include "carve/division.h"

/* A run of Regions.cells. */
typedef struct {
    uint32_t first, end;
} Chamber;

typedef struct {
    Carver carver;
    uint32_t *cells, *spare, *walls;
    uint32_t *piece; /* by cell: its place in `waiting` after the last cut that it met */
    uint8_t *uncut;  /* by cell: the sides that no cut has crossed */
    Sets *sets;
    Chamber *waiting;
    uint32_t waiting_count;
} Regions;

/* Across and down; on a circle, round and out, so that the cuts are spokes and rings. */
static Spot position_of(const Grid *grid, uint32_t cell) {
    Spot spot = grid_spot(grid, cell);
    if (!grid->round)
        return spot;
    int64_t ring = grid_row(grid, cell), quarter_turn = grid->rows * (int64_t)UNIT;
    int64_t height = ring ? spot.y * quarter_turn / (llabs(spot.x) + llabs(spot.y)) : 0;
    return (Spot){spot.x < 0 ? 2 * quarter_turn - height : height, ring * UNIT};
}

/* Collects the sides that a random cut through the region crosses, each from its nearer cell. */
static uint32_t cut(Regions *regions, Chamber region) {
    Carver *carver = &regions->carver;
    Spot least = position_of(carver->grid, regions->cells[region.first]), most = least;
    for (uint32_t i = region.first; i < region.end; i++) {
        Spot spot = position_of(carver->grid, regions->cells[i]);
        least = (Spot){MIN(least.x, spot.x), MIN(least.y, spot.y)};
        most = (Spot){MAX(most.x, spot.x), MAX(most.y, spot.y)};
    }
    int64_t width = most.x - least.x, height = most.y - least.y;
    int64_t roll = (int64_t)(random_word(&carver->random) % (uint64_t)(width + height));
    bool horizontal = roll < height;
    int64_t line = horizontal ? least.y + roll : least.x + roll - height;
    uint32_t count = 0;
    for (uint32_t i = region.first; i < region.end; i++) {
        uint32_t cell = regions->cells[i];
        Spot spot = position_of(carver->grid, cell);
        if ((horizontal ? spot.y : spot.x) > line)
            continue;
        FOR_EACH_SIDE (side, regions->uncut[cell]) {
            Spot beyond = position_of(carver->grid, across(carver, cell, side));
            if ((horizontal ? beyond.y : beyond.x) > line) {
                regions->walls[count++] = wall_of(cell, side);
                regions->uncut[cell] &= ~SIDE(side);
                regions->uncut[across(carver, cell, side)] &= ~SIDE(side_back(carver, cell, side));
            }
        }
    }
    return count;
}

/* Sorts the region's cells into connected pieces, and puts each on the waiting list. */
static void split(Regions *regions, Chamber region) {
    for (uint32_t i = region.first; i < region.end; i++)
        regions->piece[regions->spare[i] = regions->cells[i]] = NO_CELL;
    for (uint32_t i = region.first, end = region.first; i < region.end; i++) {
        if (regions->piece[regions->spare[i]] != NO_CELL)
            continue;
        uint32_t first = end, piece = regions->waiting_count++;
        regions->piece[regions->cells[end++] = regions->spare[i]] = piece;
        for (uint32_t head = first; head < end; head++)
            FOR_EACH_SIDE (side, regions->uncut[regions->cells[head]]) {
                uint32_t next = across(&regions->carver, regions->cells[head], side);
                if (regions->piece[next] == NO_CELL)
                    regions->piece[regions->cells[end++] = next] = piece;
            }
        regions->waiting[piece] = (Chamber){first, end};
        sets_reset(regions->sets + piece, 1);
    }
}

static void open_doors(Regions *regions, uint32_t wall_count) {
    Carver *carver = &regions->carver;
    random_shuffle(&carver->random, regions->walls, wall_count);
    for (uint32_t i = 0; i < wall_count; i++) {
        uint32_t cell = wall_cell(regions->walls[i]);
        unsigned side = wall_side(regions->walls[i]);
        if (sets_join(regions->sets, regions->piece[cell], regions->piece[across(carver, cell, side)]))
            open_side(carver, cell, side);
        else
            trace(carver, STEP_CLOSE, cell, side);
    }
}

void carve_division_regions(const Carver *given) {
    size_t count = given->cell_count;
    g_autofree uint32_t *lists = g_new(uint32_t, count * (3 + MOST_SIDES / 2));
    g_autofree uint8_t *uncut = g_memdup2(given->sides, count);
    g_autofree Sets *sets = sets_new(given->cell_count);
    g_autofree Chamber *waiting = g_new(Chamber, count);
    Regions regions = {*given,  lists, lists + count, lists + 3 * count, lists + 2 * count, uncut, sets,
                       waiting, 1};
    for (uint32_t cell = 0; cell < count; cell++)
        regions.cells[cell] = cell;
    waiting[0] = (Chamber){0, given->cell_count};
    while (regions.waiting_count) {
        Chamber region = waiting[--regions.waiting_count];
        if (region.end - region.first == 1)
            continue;
        uint32_t wall_count = cut(&regions, region);
        split(&regions, region);
        open_doors(&regions, wall_count);
    }
}
