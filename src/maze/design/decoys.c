/* Kruskal's method, stopped early: pieces are joined until each is large enough and lies beside the route. */
#include "maze/design/decoys.h"

#include "base/sets.h"
#include "maze/bearing.h"
#include "maze/crossings.h"

/* The order in which walls are opened. A corridor is better lengthened than given another fork. */
typedef enum { IN_CROSSING, IN_PATTERN, BETWEEN_TWO_TIPS, AT_A_TIP, ANYWHERE, RANK_COUNT } Rank;

/* Where a piece could have its door. A tempting place is one where the step through the door leads toward the
 * goal more than the route's next step does, from either end. */
typedef enum { FRONTAGE_NONE, FRONTAGE_PLAIN, FRONTAGE_TEMPTING, FRONTAGE_COUNT } Frontage;

typedef struct {
    Maze *maze;
    const uint8_t *pattern;
    bool *is_on_route; /* by cell */
    Sets *pieces;      /* of cells */
    uint8_t *frontage; /* by the root of a piece: the best that it has */
    uint32_t least_size[FRONTAGE_COUNT];
    uint32_t most_size; /* for now, in a child's maze; otherwise 0 */
} Grower;

static bool is_tip(const Maze *maze, uint32_t cell) {
    return side_count(maze->open[cell]) <= 1;
}

static Rank rank_of(const Grower *grower, uint32_t wall) {
    const Maze *maze = grower->maze;
    if (has_side(grower->pattern[wall_cell(wall)], wall_side(wall)))
        return is_in_crossing(maze->grid, wall) ? IN_CROSSING : IN_PATTERN;
    return ANYWHERE - is_tip(maze, wall_cell(wall)) - is_tip(maze, grid_cell_behind(maze->grid, wall));
}

static bool is_grown(const Grower *grower, uint32_t root) {
    Frontage frontage = grower->frontage[root];
    return frontage != FRONTAGE_NONE && sets_size(grower->pieces, root) >= grower->least_size[frontage];
}

/* A child's dead ends stay short by growing outward from the route, all at much the same pace. */
static bool must_wait(const Grower *grower, uint32_t one, uint32_t other) {
    if (!grower->most_size)
        return false;
    return (grower->frontage[one] == FRONTAGE_NONE && grower->frontage[other] == FRONTAGE_NONE) ||
           sets_size(grower->pieces, one) + sets_size(grower->pieces, other) > grower->most_size;
}

/* Gives whether the wall may yet be wanted, at a later rank. */
static bool offer_wall(const Grower *grower, uint32_t wall, Rank rank) {
    uint32_t one = sets_find(grower->pieces, wall_cell(wall));
    uint32_t other = sets_find(grower->pieces, grid_cell_behind(grower->maze->grid, wall));
    if (one == other || (is_grown(grower, one) && is_grown(grower, other)))
        return false;
    if (rank_of(grower, wall) > rank || must_wait(grower, one, other))
        return true;
    uint8_t frontage = MAX(grower->frontage[one], grower->frontage[other]);
    sets_join(grower->pieces, one, other);
    grower->frontage[sets_find(grower->pieces, one)] = frontage;
    maze_set_side(grower->maze, wall_cell(wall), wall_side(wall), true);
    return false;
}

/* Leaves in the list those that had to wait. */
static void join_pieces(const Grower *grower, GArray *walls) {
    uint32_t *left = (uint32_t *)walls->data;
    for (Rank rank = 0; rank < RANK_COUNT; rank++) {
        uint32_t kept = 0;
        for (EACH_UNTIL_CANCELLED(i, 0, walls->len))
            if (offer_wall(grower, left[i], rank))
                left[kept++] = left[i];
        g_array_set_size(walls, kept);
    }
}

/* Any door will do for now, but one that completes a crossing is best. */
static void open_doors(const Grower *grower, const GArray *doors) {
    Maze *maze = grower->maze;
    for (int crossings_only = 1; crossings_only >= 0; crossings_only--)
        for (EACH_UNTIL_CANCELLED(i, 0, doors->len)) {
            uint32_t door = g_array_index(doors, uint32_t, i);
            if ((!crossings_only || is_in_crossing(maze->grid, door)) &&
                sets_join(grower->pieces, wall_cell(door), maze->start.gate.cell))
                maze_set_side(maze, wall_cell(door), wall_side(door), true);
        }
}

/* Lists the walls between cells off the route, and as `doors` those between such a cell and the route. */
static void list_walls(const Grower *grower, GArray *walls, GArray *doors) {
    const Grid *grid = grower->maze->grid;
    for (EACH_UNTIL_CANCELLED(cell, 0, grid->cell_count)) {
        if (grower->is_on_route[cell])
            continue;
        FOR_EACH_SIDE (side, grid->sides[cell]) {
            uint32_t next = grid_next(grid, cell, side);
            uint32_t wall = wall_of(cell, side);
            if (grower->is_on_route[next]) {
                g_array_append_val(doors, wall);
            } else if (next > cell) {
                g_array_append_val(walls, wall);
            }
        }
    }
}

static bool looks_better(const Maze *maze, uint32_t wrong, uint32_t right, End goal) {
    Spot spot = rough_spot(maze->grid, goal.gate.cell);
    return remoteness(maze->grid, wrong, spot) < remoteness(maze->grid, right, spot);
}

static void note_frontages(const Grower *grower) {
    const Maze *maze = grower->maze;
    const uint32_t *route = maze->solution;
    uint32_t last = maze->solution_length - 1;
    for (EACH_UNTIL_CANCELLED(step, 0, last + 1))
        FOR_EACH_SIDE (side, maze->grid->sides[route[step]]) {
            uint32_t beside = grid_next(maze->grid, route[step], side);
            bool tempts = step > 0 && step < last &&
                          looks_better(maze, beside, route[step + 1], maze->finish) &&
                          looks_better(maze, beside, route[step - 1], maze->start);
            grower->frontage[beside] =
                MAX(grower->frontage[beside], tempts ? FRONTAGE_TEMPTING : FRONTAGE_PLAIN);
        }
}

void decoys_grow(Maze *maze, const uint8_t *pattern, const Brief *brief, Random *random) {
    uint32_t cells = maze->grid->cell_count;
    g_autofree bool *is_on_route = g_new0(bool, cells);
    g_autofree uint8_t *frontage = g_malloc0(cells);
    g_autofree Sets *pieces = sets_new(cells);
    for (uint32_t step = 0; step < maze->solution_length; step++)
        is_on_route[maze->solution[step]] = true;
    uint32_t to_share = cells - maze->solution_length;
    Grower grower = {maze, pattern, is_on_route, pieces, frontage, .most_size = brief->deepest};
    /* Pieces end at about twice their least size. Where decoys are to tempt, a piece holds out for the means.
     */
    uint32_t least_size = (to_share + brief->decoys) / (2 * brief->decoys);
    uint32_t tempting = brief->fills_page && !brief->deepest ? (uint32_t)brief->tempting : 0;
    grower.least_size[FRONTAGE_PLAIN] = least_size + least_size * tempting / 160;
    grower.least_size[FRONTAGE_TEMPTING] = least_size - least_size * tempting / 320;
    note_frontages(&grower);

    g_autoptr(GArray) walls = g_array_sized_new(FALSE, FALSE, sizeof(uint32_t), 2 * to_share);
    g_autoptr(GArray) doors = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    list_walls(&grower, walls, doors);
    random_shuffle(random, (uint32_t *)walls->data, walls->len);
    for (; walls->len > 0 && !cancelled(); grower.most_size++)
        join_pieces(&grower, walls);
    open_doors(&grower, doors);
}
