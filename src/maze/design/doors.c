#include "maze/design/doors.h"

#include "maze/challenge.h"
#include "maze/crossings.h"
#include "maze/design/fault.h"
#include "maze/design/lure.h"
#include "maze/score.h"

enum { FIRST_STEPS = 6 }; /* of a child's route, where there is no trap */
enum { MOST_SOLVINGS = 64, MOST_CELLS_SOLVED = 50000, MOST_SCORINGS = 300, MOST_CELLS_SCORED = 20000000 };

typedef struct {
    uint32_t wall; /* of the route's cell */
    uint32_t decoy;
    uint32_t flaw; /* by how many cells it would leave the decoy too short or too long */
    int lure;
} Door;

typedef struct {
    const Door *doors; /* the least flawed of those that it could have, the most tempting first */
    uint32_t door_count;
    uint32_t wall; /* of the one that it has */
} Decoy;

typedef struct {
    Maze *maze;
    GArray *doors;
    Decoy *decoys; /* those whose door can move */
    uint32_t decoy_count;
    Scorer scorer;
} Doors;

static uint32_t shortfall(uint32_t value, uint32_t wanted) {
    return wanted - MIN(value, wanted);
}

/* An adult wants a wrong turn to go deep. A child wants it short, and at first to see at once that it ends.
 */
static uint32_t flaw_of(const Brief *brief, uint32_t deep, uint32_t fork, uint32_t depth) {
    if (!brief->deepest)
        return shortfall(depth, deep);
    return shortfall(fork < FIRST_STEPS ? SEEN_TO_END : brief->deepest, depth);
}

static int compare_doors(const void *one, const void *other) {
    const Door *a = one;
    const Door *b = other;
    if (a->decoy != b->decoy)
        return compare_numbers(a->decoy, b->decoy);
    if (a->flaw != b->flaw)
        return compare_numbers(a->flaw, b->flaw);
    return a->lure != b->lure ? compare_numbers(b->lure, a->lure) : compare_numbers(a->wall, b->wall);
}

static GArray *possible_doors(const Maze *maze, const Branches *branches, const Brief *brief) {
    GArray *doors = g_array_sized_new(FALSE, FALSE, sizeof(Door), 2 * maze->solution_length);
    g_auto(LureMeter) meter = lure_meter_new(maze, branches);
    uint32_t deep = deep_fork_depth(maze->grid);
    for (EACH_UNTIL_CANCELLED(step, 0, maze->solution_length)) {
        uint32_t cell = maze->solution[step];
        FOR_EACH_SIDE (side, maze->grid->sides[cell]) {
            Door door = {wall_of(cell, side), branches->of[grid_next(maze->grid, cell, side)].branch};
            if (door.decoy == NO_CELL || is_in_crossing(maze->grid, branches->list[door.decoy].door))
                continue;
            DoorLure measured = lure_measure(&meter, door.wall);
            door.flaw = flaw_of(brief, deep, step, measured.depth);
            door.lure = measured.lure;
            g_array_append_val(doors, door);
        }
    }
    g_array_sort(doors, compare_doors);
    return doors;
}

/* It has no decoys if cancelled. */
static Doors doors_new(Maze *maze, const Brief *brief) {
    g_auto(Branches) branches = branches_of(maze);
    Doors doors = {maze, possible_doors(maze, &branches, brief), g_new(Decoy, branches.count),
                   .scorer = scorer_new(maze)};
    Decoy *decoy = NULL;
    for (EACH_UNTIL_CANCELLED(i, 0, doors.doors->len)) {
        const Door *door = &g_array_index(doors.doors, Door, i);
        if (!decoy || door->decoy != decoy->doors->decoy) {
            decoy = &doors.decoys[doors.decoy_count++];
            *decoy = (Decoy){door, .wall = branches.list[door->decoy].door};
        }
        decoy->door_count += door->flaw == decoy->doors->flaw;
    }
    return doors;
}

static void doors_clear(Doors *doors) {
    g_array_unref(doors->doors);
    g_free(doors->decoys);
    scorer_clear(&doors->scorer);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Doors, doors_clear)

static void move_door(Maze *maze, Decoy *decoy, uint32_t wall) {
    maze_set_side(maze, wall_cell(decoy->wall), wall_side(decoy->wall), false);
    maze_set_side(maze, wall_cell(wall), wall_side(wall), true);
    decoy->wall = wall;
}

/* At another decoy's fork. Corridors seldom cross elsewhere, so that would mark the route. */
static bool would_be_crossroads(const Maze *maze, const Decoy *decoy, uint32_t wall) {
    uint32_t cell = wall_cell(wall);
    return side_count(maze_exits(maze, cell)) > (cell == wall_cell(decoy->wall) ? 3 : 2);
}

/* The most or the least tempting. */
static uint32_t best_door(const Maze *maze, const Decoy *decoy, bool tempts) {
    for (uint32_t i = 0; i < decoy->door_count; i++) {
        uint32_t wall = decoy->doors[tempts ? i : decoy->door_count - 1 - i].wall;
        if (!would_be_crossroads(maze, decoy, wall))
            return wall;
    }
    return decoy->doors->wall;
}

/* Makes the first `count` decoys of `order` tempt, and gives the score. */
static int tempt(Doors *doors, const uint32_t *order, uint32_t count) {
    for (uint32_t i = 0; i < doors->decoy_count; i++) {
        Decoy *decoy = &doors->decoys[order[i]];
        move_door(doors->maze, decoy, best_door(doors->maze, decoy, i < count));
    }
    return scorer_run(&doors->scorer);
}

void doors_choose(Maze *maze, const Brief *brief, Range aim, Random *random) {
    g_auto(Doors) doors = doors_new(maze, brief);
    g_autofree uint32_t *order = g_new(uint32_t, doors.decoy_count);
    for (uint32_t i = 0; i < doors.decoy_count; i++)
        order[i] = i;
    random_shuffle(random, order, doors.decoy_count);

    /* The score rises with the number that tempt, so that number is found by halving. */
    int64_t least = 0;
    int64_t most = doors.decoy_count;
    for (int64_t count = most * brief->tempting / 100; least <= most; count = (least + most) / 2) {
        maze->score = tempt(&doors, order, (uint32_t)count);
        int miss = range_miss(aim, maze->score);
        if (!miss || cancelled())
            break;
        if (miss < 0)
            least = count + 1;
        else
            most = count - 1;
    }
}

typedef struct {
    Decoy *decoy; /* NULL if nothing was moved */
    uint32_t old_wall;
    int old_score;
} Move;

static Move move_at_random(Doors *doors, Random *random) {
    Maze *maze = doors->maze;
    Decoy *decoy = &doors->decoys[random_below(random, doors->decoy_count)];
    uint32_t wall = decoy->doors[random_below(random, decoy->door_count)].wall;
    if (wall == decoy->wall || would_be_crossroads(maze, decoy, wall))
        return (Move){0};
    Move move = {decoy, decoy->wall, maze->score};
    move_door(maze, decoy, wall);
    maze->score = scorer_run(&doors->scorer);
    return move;
}

static void undo(Maze *maze, Move move) {
    move_door(maze, move.decoy, move.old_wall);
    maze->score = move.old_score;
}

static void adjust_effort(Doors *doors, const Brief *brief, Random *random) {
    Maze *maze = doors->maze;
    uint32_t tries = MIN(MOST_SOLVINGS, MOST_CELLS_SOLVED / maze->grid->cell_count);
    int64_t least = score_fault(maze, brief) + effort_fault(maze, brief);
    for (; tries > 0 && !cancelled(); tries--) {
        Move move = move_at_random(doors, random);
        if (!move.decoy)
            continue;
        int64_t fault = score_fault(maze, brief) + effort_fault(maze, brief);
        if (fault < least)
            least = fault;
        else
            undo(maze, move);
    }
}

/* One door can change a solver's effort far more than it changes the score, so the effort is watched. */
static void adjust_score(Doors *doors, const Brief *brief, Random *random) {
    Maze *maze = doors->maze;
    uint32_t tries = MIN(MOST_SCORINGS, MOST_CELLS_SCORED / maze->grid->cell_count);
    int64_t tolerable = effort_fault(maze, brief) + maze->grid->cell_count / 8;
    for (; tries > 0 && range_miss(brief->aim, maze->score) && !cancelled(); tries--) {
        Move move = move_at_random(doors, random);
        if (!move.decoy)
            continue;
        bool is_nearer =
            abs(range_miss(brief->aim, maze->score)) < abs(range_miss(brief->aim, move.old_score));
        if (!is_nearer || effort_fault(maze, brief) > tolerable)
            undo(maze, move);
    }
}

void doors_adjust(Maze *maze, const Brief *brief, Random *random) {
    g_auto(Doors) doors = doors_new(maze, brief);
    if (doors.decoy_count == 0)
        return;
    if (brief->holds_back)
        adjust_effort(&doors, brief, random);
    adjust_score(&doors, brief, random);
}
