/* The branches that loops have joined make a trap. While all of a trap's doors are close together on the
 * solution, it is no way round. So where two distant traps must be joined, one of them loses its doors. */
#include "maze/fair_braid.h"

#include "base/heap.h"
#include "base/sets.h"
#include "maze/braid.h"
#include "maze/branches.h"
#include "maze/crossings.h"

enum { WIDEST_SPAN = 14 }; /* of the solution, between the doors of one trap */
/* The harm of opening a wall. A way round is worse for each step of the solution that it passes by. */
enum { HARM_OF_BLEMISH = 8, HARM_OF_JOINING = 8, HARM_OF_LOST_DOORS = 32, HARM_OF_LEAK = 64 };

/* Steps of the solution. */
typedef struct {
    uint32_t first, last;
} Span;

typedef struct {
    Maze *maze;
    Random random;
    Branches branches;
    Sets *traps;      /* of branches */
    Span *spans;      /* by the root of a trap: where its doors are */
    bool *is_shut;    /* by branch: its own door has been closed */
    Heap dead_ends;   /* by the least harm that opening each would do, when that was last worked out */
    int64_t too_many; /* dead ends */
} Braider;

/* NO_CELL on the solution. */
static uint32_t trap_of(const Braider *braider, uint32_t cell) {
    uint32_t branch = braider->branches.of[cell].branch;
    return branch == NO_CELL ? NO_CELL : sets_find(braider->traps, branch);
}

static Span span_of(const Braider *braider, uint32_t cell) {
    uint32_t trap = trap_of(braider, cell);
    uint32_t step = braider->branches.of[cell].fork;
    return trap == NO_CELL ? (Span){step, step} : braider->spans[trap];
}

static Span span_across(const Braider *braider, uint32_t wall) {
    Span one = span_of(braider, wall_cell(wall));
    Span other = span_of(braider, grid_cell_behind(braider->maze->grid, wall));
    return (Span){MIN(one.first, other.first), MAX(one.last, other.last)};
}

static uint32_t harm_of(const Braider *braider, uint32_t wall) {
    uint32_t here = trap_of(braider, wall_cell(wall));
    uint32_t there = trap_of(braider, grid_cell_behind(braider->maze->grid, wall));
    uint32_t harm = HARM_OF_BLEMISH * (BEST_BRAID_MERIT - braid_merit(braider->maze, wall));
    if (here == there && here != NO_CELL)
        return harm;
    Span span = span_across(braider, wall);
    uint32_t passed_by = span.last - span.first;
    if (passed_by <= WIDEST_SPAN)
        return harm + HARM_OF_JOINING + passed_by;
    return harm + (here == NO_CELL || there == NO_CELL ? HARM_OF_LEAK + passed_by : HARM_OF_LOST_DOORS);
}

/* The least harmful wall of a dead end, under a key whose low bits break ties. NO_CELL if it has none. */
static HeapItem best_wall(Braider *braider, uint32_t cell) {
    const Maze *maze = braider->maze;
    HeapItem best = {UINT64_MAX, NO_CELL};
    FOR_EACH_SIDE (side, maze->grid->sides[cell] & ~maze->open[cell]) {
        uint32_t wall = wall_of(cell, side);
        uint64_t key = (uint64_t)harm_of(braider, wall) << 8 | random_bits(&braider->random, 8);
        if (key < best.key)
            best = (HeapItem){key, wall};
    }
    return best;
}

/* Gives whether it is one. */
static bool note_if_dead_end(Braider *braider, uint32_t cell) {
    if (!maze_is_dead_end(braider->maze, cell))
        return false;
    HeapItem best = best_wall(braider, cell);
    if (best.value != NO_CELL)
        heap_push(&braider->dead_ends, best.key, cell);
    return true;
}

/* Closes the doors that the trap's branches began with, apart from those in a weave's crossings. */
static void shut_trap(Braider *braider, uint32_t trap) {
    Maze *maze = braider->maze;
    Span span = braider->spans[trap];
    uint32_t end = branches_before(&braider->branches, span.last + 1);
    for (uint32_t i = branches_before(&braider->branches, span.first); i < end; i++) {
        uint32_t door = braider->branches.list[i].door;
        if (braider->is_shut[i] || sets_find(braider->traps, i) != trap || is_in_crossing(maze->grid, door))
            continue;
        braider->is_shut[i] = true;
        maze_set_side(maze, wall_cell(door), wall_side(door), false);
        maze->loops--;
        braider->too_many += note_if_dead_end(braider, wall_cell(door));
        braider->too_many += note_if_dead_end(braider, grid_cell_behind(maze->grid, door));
    }
}

static void open_wall(Braider *braider, uint32_t wall) {
    Maze *maze = braider->maze;
    uint32_t next = grid_cell_behind(maze->grid, wall);
    braider->too_many -= maze_is_dead_end(maze, next) ? 2 : 1;
    maze_set_side(maze, wall_cell(wall), wall_side(wall), true);
    maze->loops++;

    uint32_t here = trap_of(braider, wall_cell(wall));
    uint32_t there = trap_of(braider, next);
    Span span = span_across(braider, wall);
    if (here == there)
        return;
    if (here != NO_CELL && there != NO_CELL) {
        if (span.last - span.first > WIDEST_SPAN) {
            span = braider->spans[there];
            shut_trap(braider, here);
        }
        sets_join(braider->traps, here, there);
    }
    braider->spans[sets_find(braider->traps, MIN(here, there))] = span;
}

static void open_dead_ends(Braider *braider) {
    for (uint64_t step = 0; braider->too_many > 0 && braider->dead_ends.count && !cancelled_at(step);
         step++) {
        HeapItem noted = heap_pop(&braider->dead_ends);
        if (!maze_is_dead_end(braider->maze, noted.value))
            continue;
        HeapItem best = best_wall(braider, noted.value);
        bool has_worsened = best.key >> 8 > noted.key >> 8;
        if (has_worsened)
            heap_push(&braider->dead_ends, best.key, noted.value);
        else
            open_wall(braider, best.value);
    }
}

void braid_fairly(Maze *maze, Random random) {
    g_auto(Branches) branches = branches_of(maze);
    g_autofree Sets *traps = sets_new(branches.count);
    g_autofree Span *spans = g_new(Span, branches.count);
    g_autofree bool *is_shut = g_new0(bool, branches.count);
    for (uint32_t i = 0; i < branches.count; i++)
        spans[i] = (Span){branches.list[i].fork, branches.list[i].fork};
    Braider braider = {maze, random, branches, traps, spans, is_shut};
    int64_t dead_ends = 0;
    for (EACH_UNTIL_CANCELLED(cell, 0, maze->grid->cell_count))
        dead_ends += note_if_dead_end(&braider, cell);
    braider.too_many = (dead_ends * maze->recipe.braid + 99) / 100;
    open_dead_ends(&braider);
    heap_clear(&braider.dead_ends);
}
