#include "maze/weave.h"

#include "base/sets.h"
#include "grid/outline.h"

/* The sides by which the upper passage and the lower one enter a cell, or two cells where they are triangles.
 */
typedef struct {
    uint32_t over[2], under[2];
} Junction;

/* How nearly a straight line between two doors goes squarely through both, in hundredths. */
static int64_t straightness(const Grid *grid, const uint32_t doors[2]) {
    Spot line = spot_minus(grid_side_middle(grid, doors[1]), grid_side_middle(grid, doors[0]));
    int64_t least = 100;
    for (int i = 0; i < 2; i++) {
        Spot from = grid_corner_spot(grid, wall_cell(doors[i]), wall_side(doors[i])),
             to = grid_corner_spot(grid, wall_cell(doors[i]), wall_side(doors[i]) + 1);
        least = MIN(least, 100 * llabs(spot_cross(line, spot_minus(to, from))) /
                               MAX(1, spot_distance(from, to) * whole_root(spot_dot(line, line))));
    }
    return least;
}

/* 0 unless the two lines cross near their middles, at an angle wide enough to be read as a crossing. */
static int64_t clarity(const Grid *grid, const Junction *junction) {
    Spot a = grid_side_middle(grid, junction->over[0]), b = grid_side_middle(grid, junction->over[1]);
    Spot c = grid_side_middle(grid, junction->under[0]), d = grid_side_middle(grid, junction->under[1]);
    int64_t on_over = spot_meeting(a, b, c, d), on_under = spot_meeting(c, d, a, b);
    int64_t margin = grid->kind == GRID_BRICK ? UNIT / 5 : UNIT / 3; /* a brick's doors are off its middle */
    if (MIN(on_over, on_under) < margin || MAX(on_over, on_under) > UNIT - margin ||
        spot_distance(c, d) < UNIT * 3 / 5)
        return 0;
    int64_t sine = 100 * llabs(spot_cross(spot_minus(b, a), spot_minus(d, c))) /
                   (spot_distance(a, b) * spot_distance(c, d));
    int64_t straight = MIN(straightness(grid, junction->over), straightness(grid, junction->under));
    return sine >= 80 && straight >= 82 ? sine + straight : 0;
}

/* If a mouth of the tunnel opened straight onto the bridge, the way would be a curl too tight to read. */
static bool curls(const Maze *maze, const Junction *junction) {
    const Grid *grid = maze->grid;
    for (int i = 0; i < 4; i++) {
        uint32_t mouth = wall_cell(grid_opposite(grid, junction->under[i / 2]));
        if (grid_side_to(grid, mouth, maze->open[mouth],
                         wall_cell(grid_opposite(grid, junction->over[i % 2]))) < MOST_SIDES)
            return true;
    }
    return false;
}

static bool find_junction(const Maze *maze, uint32_t cell, Junction *best) {
    const Grid *grid = maze->grid;
    int64_t best_clarity = 0;
    FOR_EACH_SIDE (entry,
                   side_count(maze->open[cell]) == 2 && !grid->faces[cell].rim ? maze->open[cell] : 0) {
        uint32_t exit = wall_of(cell, first_side(maze->open[cell] & ~SIDE(entry))), last = cell;
        if (grid->kind == GRID_TRIANGLE) {
            uint32_t into = grid_opposite(grid, exit);
            if (side_count(maze->open[last = wall_cell(into)]) != 2 || grid->faces[last].rim)
                continue;
            exit = wall_of(last, first_side(maze->open[last] & ~SIDE(wall_side(into))));
        }
        FOR_EACH_SIDE (in, grid->sides[cell] & ~maze->open[cell])
            FOR_EACH_SIDE (out, grid->sides[last] & ~maze->open[last]) {
                Junction junction = {{wall_of(cell, entry), exit}, {wall_of(cell, in), wall_of(last, out)}};
                int64_t found = curls(maze, &junction) ? 0 : clarity(grid, &junction);
                if (found > best_clarity)
                    *best = junction;
                best_clarity = MAX(best_clarity, found);
            }
    }
    return best_clarity > 0;
}

typedef enum { FREE, BRIDGE, MOUTH } Part;

typedef struct {
    Maze *maze;
    Grid *woven;
    uint8_t *open, *parts;
    Sets *sets;
} Loom;

static void open_if_apart(const Loom *loom, uint32_t wall) {
    uint32_t other = grid_opposite(loom->woven, wall);
    if (sets_join(loom->sets, wall_cell(wall), wall_cell(other))) {
        loom->open[wall_cell(wall)] |= SIDE(wall_side(wall));
        loom->open[wall_cell(other)] |= SIDE(wall_side(other));
    }
}

/* The passages at a crossing must all stay, so they may not close a loop among themselves. */
static bool is_possible(const Loom *loom, const Junction *junction) {
    const Grid *grid = loom->maze->grid;
    uint32_t sets[4];
    for (int i = 0; i < 2; i++) {
        uint32_t mouth = wall_cell(grid_opposite(grid, junction->under[i])),
                 bridge = wall_cell(junction->under[i]);
        if (loom->parts[bridge] != FREE || loom->parts[mouth] == BRIDGE || sets_size(loom->sets, bridge) > 1)
            return false;
        sets[i] = sets_find(loom->sets, mouth);
        sets[2 + i] = sets_find(loom->sets, wall_cell(grid_opposite(grid, junction->over[i])));
    }
    bool both_links_join_the_same =
        MIN(sets[0], sets[1]) == MIN(sets[2], sets[3]) && MAX(sets[0], sets[1]) == MAX(sets[2], sets[3]);
    return sets[0] != sets[1] && sets[2] != sets[3] && !both_links_join_the_same;
}

static void dig(const Loom *loom, const Junction *junction) {
    uint32_t mouths[2];
    for (int i = 0; i < 2; i++) {
        uint32_t bridge = wall_cell(junction->under[i]);
        mouths[i] = grid_opposite(loom->maze->grid, junction->under[i]);
        loom->parts[bridge] = BRIDGE;
        loom->parts[wall_cell(mouths[i])] = MOUTH;
        FOR_EACH_SIDE (side, loom->maze->open[bridge])
            open_if_apart(loom, wall_of(bridge, side));
        FOR_EACH_SIDE (side, loom->woven->sides[bridge] &
                                 ~loom->maze->open[bridge]) { /* so that nothing opens them later */
            loom->woven->sides[bridge] &= ~SIDE(side);
            loom->woven->sides[grid_next(loom->woven, bridge, side)] &=
                ~SIDE(grid_back(loom->woven, bridge, side));
        }
    }
    grid_link(loom->woven, mouths[0], mouths[1]);
    for (int i = 0; i < 2; i++)
        loom->woven->sides[wall_cell(mouths[i])] |= SIDE(wall_side(mouths[i]));
    open_if_apart(loom, mouths[0]);
}

void weave(Maze *maze, Random random) {
    uint32_t count = maze->grid->cell_count, passage_count = 0;
    g_autofree uint8_t *parts = g_malloc0(count);
    g_autofree Sets *sets = sets_new(count);
    g_autofree uint32_t *order = g_new(uint32_t, count);
    Loom loom = {maze, grid_branch(maze->grid), g_malloc0(count), parts, sets};
    for (uint32_t cell = 0; cell < count; cell++)
        order[cell] = cell;
    random_shuffle(&random, order, count);
    for (uint32_t i = 0; i < count; i++) {
        Junction junction;
        if (random_chance(&random, maze->recipe.weave) && find_junction(maze, order[i], &junction) &&
            is_possible(&loom, &junction))
            dig(&loom, &junction);
    }
    /* The old passages go back in at random, all but those that a tunnel has made needless. */
    for (uint32_t cell = 0; cell < count; cell++)
        FOR_EACH_SIDE (side, maze->open[cell])
            if (grid_next(maze->grid, cell, side) > cell)
                order[passage_count++] = wall_of(cell, side);
    random_shuffle(&random, order, passage_count);
    for (uint32_t i = 0; i < passage_count; i++)
        open_if_apart(&loom, order[i]);
    grid_unref(maze->grid);
    g_free(maze->open);
    maze->grid = loom.woven;
    maze->open = loom.open;
}
