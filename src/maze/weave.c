/* At a crossing, a passage that the maze has already becomes a bridge, and a new tunnel joins two cells on
 * either side of it, which are the tunnel's mouths. */
#include "maze/weave.h"

#include "base/long_loops.h"
#include "base/random.h"
#include "base/sets.h"
#include "grid/outline.h"

enum {
    LEAST_SINE = 80,         /* of the angle between a bridge and its tunnel, in hundredths */
    LEAST_STRAIGHTNESS = 82, /* of each of them */
    SHORTEST_TUNNEL = UNIT * 3 / 5,
};

/* The bridge's walls through which each passage enters and leaves. A bridge is one cell, or two triangles. */
typedef struct {
    uint32_t over[2];
    uint32_t under[2];
} Crossing;

/* The sine of the angle between two directions, in hundredths. */
static int64_t sine_between(Spot a, Spot b) {
    return 100 * llabs(spot_cross(a, b)) / MAX(1, spot_length(a) * spot_length(b));
}

/* How squarely a line goes through both of two doors: 100 if it is at right angles to each. */
static int64_t straightness(const Grid *grid, Spot line, const uint32_t doors[2]) {
    int64_t least = 100;
    for (int i = 0; i < 2; i++) {
        Spot from = grid_corner_spot(grid, wall_cell(doors[i]), wall_side(doors[i]));
        Spot to = grid_corner_spot(grid, wall_cell(doors[i]), wall_side(doors[i]) + 1);
        int64_t sine = sine_between(line, spot_minus(to, from));
        least = MIN(least, sine);
    }
    return least;
}

/* How easy the crossing would be to read. 0 unless the two passages cross near their middles, at a wide
 * angle, and both are nearly straight. */
static int64_t clarity(const Grid *grid, const Crossing *crossing) {
    Spot over_from = grid_side_middle(grid, crossing->over[0]);
    Spot over_to = grid_side_middle(grid, crossing->over[1]);
    Spot under_from = grid_side_middle(grid, crossing->under[0]);
    Spot under_to = grid_side_middle(grid, crossing->under[1]);
    int64_t along_over = spot_meeting(over_from, over_to, under_from, under_to);
    int64_t along_under = spot_meeting(under_from, under_to, over_from, over_to);
    int64_t margin = TILINGS[grid->kind].has_off_center_doors ? UNIT / 5 : UNIT / 3;
    if (MIN(along_over, along_under) < margin || MAX(along_over, along_under) > UNIT - margin)
        return 0;
    Spot over = spot_minus(over_to, over_from);
    Spot under = spot_minus(under_to, under_from);
    int64_t sine = sine_between(over, under);
    if (spot_length(under) < SHORTEST_TUNNEL || sine < LEAST_SINE)
        return 0;
    int64_t straight_over = straightness(grid, over, crossing->over);
    int64_t straight_under = straightness(grid, under, crossing->under);
    int64_t straight = MIN(straight_over, straight_under);
    return straight >= LEAST_STRAIGHTNESS ? sine + straight : 0;
}

/* If a mouth opened straight onto an end of the bridge, the way would be a curl too tight to read. */
static bool would_curl(const Maze *maze, const Crossing *crossing) {
    const Grid *grid = maze->grid;
    for (int i = 0; i < 2; i++) {
        uint32_t mouth = grid_cell_behind(grid, crossing->under[i]);
        for (int j = 0; j < 2; j++) {
            uint32_t bridge_end = grid_cell_behind(grid, crossing->over[j]);
            if (grid_side_to(grid, mouth, maze->open[mouth], bridge_end) < MOST_SIDES)
                return true;
        }
    }
    return false;
}

/* A cell of a corridor, away from a shape's edge. */
static bool can_be_bridge(const Maze *maze, uint32_t cell) {
    return side_count(maze->open[cell]) == 2 && !maze->grid->faces[cell].rim;
}

/* The other open side of a cell that has two. */
static uint32_t other_exit(const Maze *maze, uint32_t wall) {
    uint32_t cell = wall_cell(wall);
    return wall_of(cell, first_side(maze->open[cell] & ~SIDE(wall_side(wall))));
}

/* Finds the clearest crossing whose bridge begins at this cell, if there is any. */
static bool find_crossing(const Maze *maze, uint32_t cell, Crossing *best) {
    const Grid *grid = maze->grid;
    if (!can_be_bridge(maze, cell))
        return false;
    int64_t best_clarity = 0;
    FOR_EACH_SIDE (entry_side, maze->open[cell]) {
        uint32_t entry = wall_of(cell, entry_side);
        uint32_t exit = other_exit(maze, entry);
        if (TILINGS[grid->kind].has_two_cell_bridges) {
            if (!can_be_bridge(maze, grid_cell_behind(grid, exit)))
                continue;
            exit = other_exit(maze, grid_opposite(grid, exit));
        }
        uint32_t last_cell = wall_cell(exit);
        FOR_EACH_SIDE (in, grid->sides[cell] & ~maze->open[cell])
            FOR_EACH_SIDE (out, grid->sides[last_cell] & ~maze->open[last_cell]) {
                Crossing crossing = {.over = {entry, exit},
                                     .under = {wall_of(cell, in), wall_of(last_cell, out)}};
                int64_t found = would_curl(maze, &crossing) ? 0 : clarity(grid, &crossing);
                if (found > best_clarity) {
                    best_clarity = found;
                    *best = crossing;
                }
            }
    }
    return best_clarity > 0;
}

typedef enum { ROLE_NONE, ROLE_BRIDGE, ROLE_MOUTH } CrossingRole;

/* The woven maze starts with no passages. It gets its crossings first, and then the original's passages. */
typedef struct {
    const Maze *original;
    Grid *grid;
    uint8_t *open;
    uint8_t *roles;  /* by cell */
    Sets *connected; /* by the passages so far */
} WovenMaze;

static void open_if_apart(const WovenMaze *woven, uint32_t wall) {
    uint32_t other = grid_opposite(woven->grid, wall);
    if (sets_join(woven->connected, wall_cell(wall), wall_cell(other))) {
        woven->open[wall_cell(wall)] |= SIDE(wall_side(wall));
        woven->open[wall_cell(other)] |= SIDE(wall_side(other));
    }
}

/* A crossing needs cells that no other has taken. Its passages must all stay, so they may not close a loop
 * with those of other crossings. */
static bool has_room_for(const WovenMaze *woven, const Crossing *crossing) {
    const Grid *grid = woven->original->grid;
    uint32_t under[2]; /* the sets that each passage would join */
    uint32_t over[2];
    for (int i = 0; i < 2; i++) {
        uint32_t bridge = wall_cell(crossing->under[i]);
        uint32_t mouth = grid_cell_behind(grid, crossing->under[i]);
        if (woven->roles[bridge] != ROLE_NONE || woven->roles[mouth] == ROLE_BRIDGE ||
            sets_size(woven->connected, bridge) > 1)
            return false;
        under[i] = sets_find(woven->connected, mouth);
        over[i] = sets_find(woven->connected, grid_cell_behind(grid, crossing->over[i]));
    }
    bool join_the_same_sets =
        (under[0] == over[0] && under[1] == over[1]) || (under[0] == over[1] && under[1] == over[0]);
    return under[0] != under[1] && over[0] != over[1] && !join_the_same_sets;
}

/* Opens the cell's passages, and takes its other sides out of the grid, so that nothing opens them later. */
static void add_bridge(const WovenMaze *woven, uint32_t cell) {
    Grid *grid = woven->grid;
    unsigned passages = woven->original->open[cell];
    woven->roles[cell] = ROLE_BRIDGE;
    FOR_EACH_SIDE (side, passages)
        open_if_apart(woven, wall_of(cell, side));
    FOR_EACH_SIDE (side, grid->sides[cell] & ~passages) {
        grid->sides[cell] &= ~SIDE(side);
        grid->sides[grid_next(grid, cell, side)] &= ~SIDE(grid_back(grid, cell, side));
    }
}

static void add_crossing(const WovenMaze *woven, const Crossing *crossing) {
    uint32_t mouths[2];
    for (int i = 0; i < 2; i++) {
        add_bridge(woven, wall_cell(crossing->under[i]));
        mouths[i] = grid_opposite(woven->original->grid, crossing->under[i]);
        woven->roles[wall_cell(mouths[i])] = ROLE_MOUTH;
    }
    grid_link(woven->grid, mouths[0], mouths[1]);
    for (int i = 0; i < 2; i++)
        woven->grid->sides[wall_cell(mouths[i])] |= SIDE(wall_side(mouths[i]));
    open_if_apart(woven, mouths[0]);
}

static void add_crossings(const WovenMaze *woven, Random *random) {
    const Maze *maze = woven->original;
    uint32_t count = maze->grid->cell_count;
    g_autofree uint32_t *cells = g_new(uint32_t, count);
    for (uint32_t cell = 0; cell < count; cell++)
        cells[cell] = cell;
    random_shuffle(random, cells, count);
    for (EACH_UNTIL_CANCELLED(i, 0, count)) {
        if (!random_chance(random, maze->recipe.weave))
            continue;
        Crossing crossing;
        if (find_crossing(maze, cells[i], &crossing) && has_room_for(woven, &crossing))
            add_crossing(woven, &crossing);
    }
}

/* In random order, and without those that a tunnel has made needless. */
static void add_original_passages(const WovenMaze *woven, Random *random) {
    const Maze *maze = woven->original;
    g_autofree uint32_t *passages = g_new(uint32_t, maze->grid->cell_count);
    uint32_t count = 0;
    for (EACH_UNTIL_CANCELLED(cell, 0, maze->grid->cell_count))
        FOR_EACH_SIDE (side, maze->open[cell])
            if (grid_next(maze->grid, cell, side) > cell)
                passages[count++] = wall_of(cell, side);
    random_shuffle(random, passages, count);
    for (EACH_UNTIL_CANCELLED(i, 0, count))
        open_if_apart(woven, passages[i]);
}

void weave(Maze *maze, Random random) {
    uint32_t count = maze->grid->cell_count;
    g_autofree uint8_t *roles = g_malloc0(count);
    g_autofree Sets *connected = sets_new(count);
    WovenMaze woven = {maze, grid_branch(maze->grid), g_malloc0(count), roles, connected};
    add_crossings(&woven, &random);
    add_original_passages(&woven, &random);
    grid_unref(maze->grid);
    g_free(maze->open);
    maze->grid = woven.grid;
    maze->open = woven.open;
}
