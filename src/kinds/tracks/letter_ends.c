#include "kinds/tracks/letter_ends.h"

#include "grid/outline.h"
#include "maze/search.h"

enum { ROOM_FOR_MARKERS = 3 * UNIT }; /* between the two ends */

static bool is_wide(const Shape *text) {
    return 4 * text->mask.width > 5 * text->mask.height;
}

/* A lone letter has room all round, and its ends matter more. */
static bool would_shrink(const Recipe *recipe, Gate gate) {
    if (recipe->silhouette->lines == 1 && !is_wide(recipe->silhouette))
        return false;
    bool is_at_side = gate.facing == EAST || gate.facing == WEST;
    return is_at_side != (recipe->ends == ENDS_LEFT_RIGHT);
}

static Spot gate_spot(const Grid *grid, Gate gate) {
    return grid_side_middle(grid, wall_of(gate.cell, gate.side));
}

/* From the nearest door of its cell, so that the very end of a stroke is the best. */
static int64_t depth_of_gate(const Maze *maze, Gate gate) {
    int64_t least = INT64_MAX;
    FOR_EACH_SIDE (side, maze->open[gate.cell]) {
        Spot door = grid_side_middle(maze->grid, wall_of(gate.cell, side));
        least = MIN(least, spot_distance(door, gate_spot(maze->grid, gate)));
    }
    return least;
}

typedef bool (*Region)(const Recipe *recipe, Spot spot);

static bool anywhere(const Recipe *recipe G_GNUC_UNUSED, Spot spot G_GNUC_UNUSED) {
    return true;
}

static bool in_opening_of_first_line(const Recipe *recipe, Spot spot) {
    bool is_on_left = 2 * spot.x < (int64_t)recipe->columns * UNIT;
    return is_on_left != recipe->silhouette->runs_leftward &&
           spot.y * recipe->silhouette->lines < (int64_t)recipe->rows * UNIT;
}

static bool in_last_line(const Recipe *recipe, Spot spot) {
    int lines = recipe->silhouette->lines;
    return spot.y * lines > (int64_t)recipe->rows * UNIT * (lines - 1);
}

/* It is outside the region only if that has no gate. */
static Gate farthest_gate(const Maze *maze, Gate from, Region region) {
    g_autofree uint32_t *distance = distances_from(maze->grid, maze->open, from.cell);
    Gate farthest = from;
    int64_t most = INT64_MIN;
    for (uint32_t i = 0; i < maze->grid->gate_count; i++) {
        Gate gate = grid_gate(maze->grid, i);
        int64_t far = (int64_t)distance[gate.cell] * 2 * UNIT + depth_of_gate(maze, gate);
        int64_t apart = spot_distance(gate_spot(maze->grid, gate), gate_spot(maze->grid, from));
        far -= 5 * MAX(0, ROOM_FOR_MARKERS - apart);
        if (would_shrink(&maze->recipe, gate))
            far -= (int64_t)3 * UNIT * maze->recipe.silhouette->lines;
        if (!region(&maze->recipe, gate_spot(maze->grid, gate)))
            far -= INT32_MAX;
        if (far > most && gate.cell != from.cell) {
            most = far;
            farthest = gate;
        }
    }
    return farthest;
}

static bool is_upright(Gate gate) {
    return gate.facing == NORTH || gate.facing == SOUTH;
}

/* A line is read from its side, and a lone letter is written from its top. But where its ends stand side by
 * side, as a U's or an N's do, it too is written from the side. */
static bool comes_first(const Maze *maze, Gate one, Gate other) {
    const Shape *text = maze->recipe.silhouette;
    Spot from = gate_spot(maze->grid, one);
    Spot to = gate_spot(maze->grid, other);
    int64_t along = text->runs_leftward ? from.x - to.x : to.x - from.x;
    int64_t down = to.y - from.y;
    int steepest = is_upright(one) && is_upright(other) ? 200 : 50; /* percent */
    bool goes_along = is_wide(text) || 100 * ABS(down) < steepest * ABS(along);
    return (goes_along ? along : down) >= 0;
}

void letter_ends_place(Maze *maze) {
    bool has_lines = maze->recipe.silhouette->lines > 1;
    Region first = has_lines ? in_opening_of_first_line : anywhere;
    Region last = has_lines ? in_last_line : anywhere;
    Gate one = farthest_gate(maze, farthest_gate(maze, grid_gate(maze->grid, 0), last), first);
    Gate other = farthest_gate(maze, one, last);
    bool is_in_order = has_lines || comes_first(maze, one, other);
    maze->start = (End){is_in_order ? one : other, true};
    maze->finish = (End){is_in_order ? other : one, true};
}
