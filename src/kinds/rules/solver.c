#include "kinds/rules/solver.h"

#include "base/long_loops.h"
#include "grid/stairs.h"

enum { MOST_STATES = 1 << 20, MOST_STEPS = 1 << 26 };

/* By cell: its mark, or NULL. */
static const CellMark **marks_by_cell(const Maze *maze) {
    const CellMark **marks = g_new0(const CellMark *, maze->grid->cell_count);
    for (uint32_t i = 0; i < maze->mark_count; i++)
        marks[maze->marks[i].cell] = &maze->marks[i];
    return marks;
}

static bool is(const CellMark *mark, CellRole role) {
    return mark && mark->role == role;
}

static uint32_t count_marks(const Maze *maze, CellRole role) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < maze->mark_count; i++)
        count += is(&maze->marks[i], role);
    return count;
}

/* A cell of the route in hand. */
typedef struct {
    uint32_t cell;
    unsigned untried; /* sides */
    uint32_t items;   /* picked up so far */
} Footstep;

static bool is_solution(const Maze *maze, const Footstep *route, uint32_t length) {
    for (uint32_t step = 0; step < length && length == maze->solution_length; step++)
        if (route[step].cell != maze->solution[step])
            return false;
    return length == maze->solution_length;
}

const char *prove_one_route(const Maze *maze) {
    g_autofree const CellMark **marks = marks_by_cell(maze);
    g_autofree bool *is_on_route = g_new0(bool, maze->grid->cell_count);
    g_autofree Footstep *route = g_new(Footstep, maze->grid->cell_count);
    uint32_t items = count_marks(maze, CELL_ITEM);
    uint32_t start = maze->start.gate.cell;
    route[0] = (Footstep){start, maze->open[start], 0};
    is_on_route[start] = true;
    bool is_solved = false;
    for (uint32_t length = 1, steps = 0; length > 0 && !cancelled_at(steps); steps++) {
        if (steps == MOST_STEPS)
            return "it has too many routes to try";
        Footstep *last = &route[length - 1];
        bool is_at_finish = last->cell == maze->finish.gate.cell;
        if (is_at_finish && last->items == items) {
            if (!is_solution(maze, route, length))
                return "a route other than its solution keeps the rule";
            is_solved = true;
        }
        if (is_at_finish || !last->untried) {
            is_on_route[last->cell] = false;
            length--;
            continue;
        }
        uint32_t next = grid_next(maze->grid, last->cell, first_side(last->untried));
        last->untried = without_first_side(last->untried);
        if (is_on_route[next] || is(marks[next], CELL_HAZARD))
            continue;
        is_on_route[next] = true;
        route[length++] = (Footstep){next, maze->open[next], last->items + is(marks[next], CELL_ITEM)};
    }
    return is_solved ? NULL : "no route keeps the rule";
}

const char *prove_stairs(const Maze *maze) {
    const Grid *grid = maze->grid;
    g_autofree const CellMark **marks = marks_by_cell(maze);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        if (grid_has_stairs(grid, cell) != is(marks[cell], CELL_STAIRS))
            return "its stairs are not where their marks are";
    for (const CellMark *one = maze->marks; one < maze->marks + maze->mark_count; one++)
        for (const CellMark *other = maze->marks; other < one; other++)
            if ((one->label == other->label) != (grid_landing(grid, one->cell) == other->cell))
                return "the letters of its stairs do not say where they lead";
    for (uint32_t step = 1; step < maze->solution_length; step++) {
        uint32_t from = maze->solution[step - 1], to = maze->solution[step];
        if (marks[from] && grid_landing(grid, from) == to && to < from)
            return NULL;
    }
    return "its route never goes down";
}

const char *prove_no_fork(const Maze *maze) {
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        bool is_end = cell == maze->start.gate.cell || cell == maze->finish.gate.cell;
        if (side_count(maze->open[cell]) != (is_end ? 1 : 2))
            return "it has a fork or a dead end";
    }
    return maze->solution_length == maze->grid->cell_count ? prove_one_route(maze) : "its path misses a cell";
}

/* A search over states. A state is a cell and the keys that are held: cell + cell_count * keys. */
typedef struct {
    const Maze *maze;
    const CellMark **marks; /* by cell; all NULL for one who ignores them */
    uint32_t *length;       /* by state: the cells of a shortest walk to it, or 0 */
    uint32_t *before;       /* by state: the one before it on such a walk */
    bool *is_tied;          /* by state: there are two such walks */
    uint32_t *queue;
    uint32_t queued;
} Walker;

static void walker_clear(Walker *walker) {
    g_free(walker->marks);
    g_free(walker->length);
    g_free(walker->before);
    g_free(walker->is_tied);
    g_free(walker->queue);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walker, walker_clear)

/* Takes `marks`. */
static Walker walker_new(const Maze *maze, const CellMark **marks, size_t states) {
    return (Walker){maze,
                    marks,
                    g_new0(uint32_t, states),
                    g_new(uint32_t, states),
                    g_new0(bool, states),
                    g_new(uint32_t, states)};
}

/* Keys are numbered as they are listed. 0 for a letter that no key has. */
static uint32_t key_bit(const Maze *maze, char label) {
    uint32_t bit = 1;
    for (uint32_t i = 0; i < maze->mark_count; i++) {
        if (!is(&maze->marks[i], CELL_KEY))
            continue;
        if (maze->marks[i].label == label)
            return bit;
        bit <<= 1;
    }
    return 0;
}

/* Where a move through that side ends; NO_CELL if it would leave the grid. */
static uint32_t landing(const Maze *maze, uint32_t cell, unsigned side) {
    int64_t leap = maze->leaps ? g_ascii_strtoll(maze->labels[cell], NULL, 10) : 1;
    for (int64_t step = 0; step < leap; step++) {
        if (!has_side(maze->open[cell], side))
            return NO_CELL;
        cell = grid_next(maze->grid, cell, side);
    }
    return cell;
}

static void step_to(Walker *walker, uint32_t from, uint32_t cell) {
    const Maze *maze = walker->maze;
    const CellMark *mark = walker->marks[cell];
    uint32_t keys = from / maze->grid->cell_count;
    if (is(mark, CELL_DOOR) && !(keys & key_bit(maze, mark->label)))
        return;
    if (is(mark, CELL_KEY))
        keys |= key_bit(maze, mark->label);
    uint32_t state = cell + maze->grid->cell_count * keys;
    if (!walker->length[state]) {
        walker->length[state] = walker->length[from] + 1;
        walker->before[state] = from;
        walker->is_tied[state] = walker->is_tied[from];
        walker->queue[walker->queued++] = state;
    } else if (walker->length[state] == walker->length[from] + 1) {
        walker->is_tied[state] = true;
    }
}

/* Gives the first state at the finish, which is tied if any other is as near; or NO_CELL. */
static uint32_t walk_from(Walker *walker, uint32_t start) {
    const Maze *maze = walker->maze;
    uint32_t arrival = NO_CELL;
    walker->length[start] = 1;
    walker->queue[walker->queued++] = start;
    for (uint32_t head = 0; head < walker->queued && !cancelled_at(head); head++) {
        uint32_t state = walker->queue[head];
        uint32_t cell = state % maze->grid->cell_count;
        if (arrival != NO_CELL && walker->length[state] > walker->length[arrival])
            break;
        if (cell == maze->finish.gate.cell && arrival != NO_CELL)
            walker->is_tied[arrival] = true;
        else if (cell == maze->finish.gate.cell)
            arrival = state;
        FOR_EACH_SIDE (side, maze->open[cell]) {
            uint32_t next = landing(maze, cell, side);
            if (next != NO_CELL)
                step_to(walker, state, next);
        }
    }
    return arrival;
}

const char *prove_one_shortest_walk(const Maze *maze) {
    uint32_t cells = maze->grid->cell_count;
    uint64_t states = (uint64_t)cells << MIN(count_marks(maze, CELL_KEY), 32);
    if (states > MOST_STATES)
        return "it has too many states to search";
    g_auto(Walker) walker = walker_new(maze, marks_by_cell(maze), (size_t)states);
    uint32_t state = walk_from(&walker, maze->start.gate.cell);
    if (state == NO_CELL)
        return "no walk reaches the finish";
    if (walker.is_tied[state])
        return "two walks are equally short";
    if (walker.length[state] != maze->solution_length)
        return "its solution is not as long as the shortest walk";
    for (uint32_t step = maze->solution_length - 1; step > 0; step--, state = walker.before[state])
        if (state % cells != maze->solution[step])
            return "its solution is not the shortest walk";
    return maze->solution[0] == state ? NULL : "its solution does not begin at the start";
}

uint32_t cells_without_rules(const Maze *maze, uint32_t from) {
    uint32_t cells = maze->grid->cell_count;
    g_auto(Walker) walker = walker_new(maze, g_new0(const CellMark *, cells), cells);
    uint32_t arrival = walk_from(&walker, from);
    return arrival == NO_CELL ? 0 : walker.length[arrival];
}
