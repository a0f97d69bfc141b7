/* Division on any grid. A straight cut may leave a region in more than two pieces, so it gets just
 * enough doors to hold them together, and each piece is then a region. */
#include "carve/division_regions.h"

#include "base/sets.h"

/* A range of Divider.cells. */
typedef struct {
    uint32_t first, end;
} Region;

typedef struct {
    Carver carver;
    uint32_t *cells;    /* each region's are together */
    uint32_t *unsorted; /* a copy of them, while a region is sorted into pieces */
    uint32_t *walls;    /* that the latest cut crosses */
    uint32_t *piece;    /* by cell: the index in `waiting` of the piece that its latest cut left it in */
    uint8_t *uncut;     /* by cell: the sides that no cut has crossed */
    Sets *joined;       /* the pieces, as doors join them */
    Region *waiting;    /* a stack of the regions still to cut */
    uint32_t waiting_count;
} Divider;

/* Across and down; on a circle, round and out, so that the cuts are spokes and rings. */
static Spot position_of(const Grid *grid, uint32_t cell) {
    Spot spot = grid_spot(grid, cell);
    if (!grid->round)
        return spot;
    /* y / (|x| + |y|) rises with the angle as a sine does, and needs no floating point. */
    int64_t ring = grid_row(grid, cell);
    int64_t quarter_turn = grid->rows * (int64_t)UNIT;
    int64_t angle = ring ? spot.y * quarter_turn / (llabs(spot.x) + llabs(spot.y)) : 0;
    return (Spot){spot.x < 0 ? 2 * quarter_turn - angle : angle, ring * UNIT};
}

typedef struct {
    bool horizontal;
    int64_t at;
} CutLine;

/* The longer way of the region is the likelier to be cut. */
static CutLine choose_line(Divider *divider, Region region) {
    const Grid *grid = divider->carver.grid;
    Spot least = position_of(grid, divider->cells[region.first]);
    Spot most = least;
    for (uint32_t i = region.first + 1; i < region.end; i++) {
        Spot spot = position_of(grid, divider->cells[i]);
        least = (Spot){MIN(least.x, spot.x), MIN(least.y, spot.y)};
        most = (Spot){MAX(most.x, spot.x), MAX(most.y, spot.y)};
    }
    int64_t width = most.x - least.x;
    int64_t height = most.y - least.y;
    int64_t roll = (int64_t)(random_word(&divider->carver.random) % (uint64_t)(width + height));
    if (roll < height)
        return (CutLine){.horizontal = true, .at = least.y + roll};
    return (CutLine){.horizontal = false, .at = least.x + roll - height};
}

INLINE bool is_beyond(const Grid *grid, uint32_t cell, CutLine line) {
    Spot spot = position_of(grid, cell);
    return (line.horizontal ? spot.y : spot.x) > line.at;
}

/* Lists the walls that a random line through the region crosses, and gives their number. */
static uint32_t cut(Divider *divider, Region region) {
    const Carver *carver = &divider->carver;
    CutLine line = choose_line(divider, region);
    uint32_t count = 0;
    for (uint32_t i = region.first; i < region.end; i++) {
        uint32_t cell = divider->cells[i];
        if (is_beyond(carver->grid, cell, line))
            continue;
        FOR_EACH_SIDE (side, divider->uncut[cell]) {
            uint32_t next = across(carver, cell, side);
            if (is_beyond(carver->grid, next, line)) {
                divider->walls[count++] = wall_of(cell, side);
                divider->uncut[cell] &= ~SIDE(side);
                divider->uncut[next] &= ~SIDE(side_back(carver, cell, side));
            }
        }
    }
    return count;
}

/* Makes a waiting region of all that is still connected to `start`. Its cells go in `cells` from `first`
 * on; gives where they end. */
static uint32_t gather_piece(Divider *divider, uint32_t start, uint32_t first) {
    uint32_t piece = divider->waiting_count++;
    uint32_t end = first;
    divider->cells[end++] = start;
    divider->piece[start] = piece;
    for (uint32_t head = first; head < end; head++) {
        uint32_t cell = divider->cells[head];
        FOR_EACH_SIDE (side, divider->uncut[cell]) {
            uint32_t next = across(&divider->carver, cell, side);
            if (divider->piece[next] == NO_CELL) {
                divider->cells[end++] = next;
                divider->piece[next] = piece;
            }
        }
    }
    divider->waiting[piece] = (Region){first, end};
    sets_reset(divider->joined + piece, 1);
    return end;
}

static void sort_into_pieces(Divider *divider, Region region) {
    for (uint32_t i = region.first; i < region.end; i++) {
        uint32_t cell = divider->cells[i];
        divider->unsorted[i] = cell;
        divider->piece[cell] = NO_CELL;
    }
    uint32_t sorted_end = region.first;
    for (uint32_t i = region.first; i < region.end; i++)
        if (divider->piece[divider->unsorted[i]] == NO_CELL)
            sorted_end = gather_piece(divider, divider->unsorted[i], sorted_end);
}

static void open_doors(Divider *divider, uint32_t wall_count) {
    Carver *carver = &divider->carver;
    random_shuffle(&carver->random, divider->walls, wall_count);
    for (uint32_t i = 0; i < wall_count; i++) {
        uint32_t cell = wall_cell(divider->walls[i]);
        unsigned side = wall_side(divider->walls[i]);
        if (sets_join(divider->joined, divider->piece[cell], divider->piece[across(carver, cell, side)]))
            open_side(carver, cell, side);
        else
            trace(carver, STEP_CLOSE, cell, side);
    }
}

void carve_division_regions(const Carver *given) {
    size_t count = given->cell_count;
    g_autofree uint32_t *cells = g_new(uint32_t, count);
    g_autofree uint32_t *unsorted = g_new(uint32_t, count);
    g_autofree uint32_t *walls = g_new(uint32_t, count * MOST_SIDES / 2);
    g_autofree uint32_t *piece = g_new(uint32_t, count);
    g_autofree uint8_t *uncut = g_memdup2(given->sides, count);
    g_autofree Sets *joined = sets_new(given->cell_count);
    g_autofree Region *waiting = g_new(Region, count);
    for (uint32_t cell = 0; cell < count; cell++)
        cells[cell] = cell;
    waiting[0] = (Region){0, given->cell_count};
    Divider divider = {*given, cells, unsorted, walls, piece, uncut, joined, waiting, .waiting_count = 1};
    uint32_t tally = 0;
    while (divider.waiting_count) {
        Region region = waiting[--divider.waiting_count];
        uint32_t size = region.end - region.first;
        if (size == 1)
            continue;
        uint32_t wall_count = cut(&divider, region);
        if (cancelled_after(&tally, size))
            return;
        sort_into_pieces(&divider, region);
        open_doors(&divider, wall_count);
    }
}
