#include "kinds/lessons/sequence.h"

enum { TRIES_A_CELL = 40, LONGEST_FALSE_TRAIL = 3 };

typedef struct {
    Maze *maze;
    const Sequence *sequence;
    uint32_t *steps;
    char **sequels; /* by cell: what would follow its decoy, or NULL */
    Random *random;
} Labeller;

/* A near miss of one term. */
typedef struct {
    int64_t index;
    int offset;
} Slip;

bool opens_a_way(const Maze *maze, const uint32_t *steps, uint32_t cell, const char *label) {
    FOR_EACH_SIDE (side, maze->grid->sides[cell]) {
        uint32_t step = steps[grid_next(maze->grid, cell, side)];
        if (step == NO_CELL || step + 1 == maze->solution_length)
            continue;
        if (strcmp(label, maze->labels[maze->solution[step + 1]]) == 0)
            return true;
    }
    return false;
}

int64_t term_sought(const Maze *maze, uint32_t cell) {
    Spot spot = grid_spot(maze->grid, cell);
    uint32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (uint32_t step = 0; step < maze->solution_length; step++) {
        int64_t distance = spot_distance_squared(grid_spot(maze->grid, maze->solution[step]), spot);
        if (distance < least) {
            least = distance;
            nearest = step;
        }
    }
    return nearest + 1;
}

static bool may_stand(const Labeller *labeller, uint32_t cell, const char *label) {
    const Maze *maze = labeller->maze;
    return label && !maze->labels[cell] && !opens_a_way(maze, labeller->steps, cell, label);
}

/* A free neighbour for the label, if possible away from the route, where every cell is wanted for a wrong
 * turn. NO_CELL if there is none. */
static uint32_t room_beside(const Labeller *labeller, uint32_t cell, const char *label) {
    const Maze *maze = labeller->maze;
    uint32_t found = NO_CELL;
    FOR_EACH_SIDE (side, maze->grid->sides[cell]) {
        uint32_t next = grid_next(maze->grid, cell, side);
        if (!may_stand(labeller, next, label))
            continue;
        if (!touches_route(maze, labeller->steps, next))
            return next;
        if (found == NO_CELL || random_bits(labeller->random, 1))
            found = next;
    }
    return found;
}

/* Takes the label. */
static void lay_false_trail(Labeller *labeller, uint32_t cell, char *label, Slip slip) {
    Maze *maze = labeller->maze;
    for (int length = 1; cell != NO_CELL; length++, slip.index++) {
        maze->labels[cell] = label;
        char *sequel = labeller->sequence->sequel(maze, slip.index, slip.offset);
        labeller->sequels[cell] = sequel;
        bool may_end = length > 1 && !touches_route(maze, labeller->steps, cell);
        if (!sequel || may_end || length == LONGEST_FALSE_TRAIL || repeats_a_neighbour(maze, cell, sequel))
            return;
        cell = room_beside(labeller, cell, sequel);
        label = cell == NO_CELL ? NULL : g_strdup(sequel);
    }
}

static bool could_lead_on(const Labeller *labeller, uint32_t cell, Slip slip) {
    g_autofree char *sequel = labeller->sequence->sequel(labeller->maze, slip.index, slip.offset);
    return sequel && (repeats_a_neighbour(labeller->maze, cell, sequel) ||
                      room_beside(labeller, cell, sequel) != NO_CELL);
}

/* It grows less particular as its tries run out. False if no decoy will do. */
static bool place_decoy(Labeller *labeller, uint32_t cell, int64_t sought) {
    static const int OFFSETS[] = {1, -1, 2, -2, 3, -3, 10, -10};
    for (int try = 0; try < TRIES_A_CELL; try++) {
        Slip slip = {sought, OFFSETS[random_below(labeller->random, G_N_ELEMENTS(OFFSETS))]};
        g_autofree char *label =
            labeller->sequence->near_miss(labeller->maze, sought, slip.offset, labeller->random);
        if (!may_stand(labeller, cell, label))
            continue;
        if (try < TRIES_A_CELL * 3 / 4 && repeats_a_neighbour(labeller->maze, cell, label))
            continue;
        if (try < TRIES_A_CELL / 2 && !could_lead_on(labeller, cell, slip))
            continue;
        lay_false_trail(labeller, cell, g_steal_pointer(&label), slip);
        return true;
    }
    return false;
}

/* The cells beside the route choose first, since theirs are the decoys that will be tried. */
static bool place_decoys(Labeller *labeller) {
    const Maze *maze = labeller->maze;
    uint32_t count = maze->grid->cell_count;
    g_autofree uint32_t *order = g_new(uint32_t, count);
    for (uint32_t cell = 0; cell < count; cell++)
        order[cell] = cell;
    random_shuffle(labeller->random, order, count);
    for (int round = 0; round < 2; round++)
        for (uint32_t i = 0; i < count; i++) {
            uint32_t cell = order[i];
            if (maze->labels[cell] || (round == 0 && !touches_route(maze, labeller->steps, cell)))
                continue;
            if (!place_decoy(labeller, cell, MIN(term_sought(maze, cell), maze->solution_length - 1)))
                return false;
        }
    return true;
}

static bool is_sequel(const Maze *maze, const void *sequels, uint32_t decoy, uint32_t next) {
    return g_strcmp0(((char *const *)sequels)[decoy], maze->labels[next]) == 0;
}

static int label_board(Maze *maze, const void *sequence, Random *random) {
    g_autofree uint32_t *steps = route_steps(maze);
    g_autoptr(GPtrArray) sequels = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(sequels, (int)maze->grid->cell_count);
    Labeller labeller = {maze, sequence, steps, (char **)sequels->pdata, random};
    for (uint32_t step = 0; step < maze->solution_length; step++)
        maze->labels[maze->solution[step]] = labeller.sequence->term(&maze->recipe, step);
    return place_decoys(&labeller) ? count_giveaways(maze, is_sequel, labeller.sequels) : NO_BOARD;
}

Maze *sequence_make(const Recipe *recipe, Grid *grid, RouteShape route, const Sequence *sequence,
                    Report *report) {
    return board_make(recipe, grid, &(BoardMethod){route, label_board, sequence}, report);
}
