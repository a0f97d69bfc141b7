#include "kinds/lessons/sequence.h"

enum {
    TRIES_A_CELL = 40,
    LONGEST_FALSE_TRAIL = 3,
    MENDING_ROUNDS = 60,
    MOST_DRIFT = 5,    /* in terms, between a false trail and the route beside it */
    GIVEAWAY_COST = 3, /* where a decoy that repeats its neighbour costs 1 */
};

/* A near miss of one term. */
typedef struct {
    int64_t index;
    int offset;
} Slip;

typedef struct {
    Maze *maze;
    const Sequence *sequence;
    uint32_t *steps;
    char **sequels; /* by cell: what would follow its decoy, or NULL */
    Slip *slips;    /* by cell: what its decoy is */
    Random *random;
} Labeller;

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
        labeller->slips[cell] = slip;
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

static int64_t term_near(const Maze *maze, uint32_t cell) {
    return MIN(term_sought(maze, cell), maze->solution_length - 1);
}

/* Gives the label, or NULL, of a slip that it chooses. */
static char *draw_near_miss(const Labeller *labeller, int64_t sought, Slip *slip) {
    static const int OFFSETS[] = {1, -1, 2, -2, 3, -3, 10, -10};
    *slip = (Slip){sought, OFFSETS[random_below(labeller->random, G_N_ELEMENTS(OFFSETS))]};
    return labeller->sequence->near_miss(labeller->maze, sought, slip->offset, labeller->random);
}

/* It grows less particular as its tries run out. False if no decoy will do. */
static bool place_decoy(Labeller *labeller, uint32_t cell, int64_t sought) {
    for (int try = 0; try < TRIES_A_CELL; try++) {
        Slip slip;
        g_autofree char *label = draw_near_miss(labeller, sought, &slip);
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
            if (!place_decoy(labeller, cell, term_near(maze, cell)))
                return false;
        }
    return true;
}

static bool is_sequel(const Maze *maze, const void *sequels, uint32_t decoy, uint32_t next) {
    return g_strcmp0(((char *const *)sequels)[decoy], maze->labels[next]) == 0;
}

/* The steps of the route from which this cell is a wrong turn that leads nowhere. */
static int giveaways_at(const Labeller *labeller, uint32_t cell) {
    const Maze *maze = labeller->maze;
    if (labeller->steps[cell] != NO_CELL)
        return 0;
    int count = 0;
    FOR_EACH_SIDE (side, maze->grid->sides[cell]) {
        uint32_t step = labeller->steps[grid_next(maze->grid, cell, side)];
        if (step < maze->solution_length - 1)
            count += !is_a_lure(maze, labeller->steps, step, cell, is_sequel, labeller->sequels);
    }
    return count;
}

/* All that a change of this cell's label can make better or worse. */
static int cost_around(const Labeller *labeller, uint32_t cell) {
    const Maze *maze = labeller->maze;
    int giveaways = giveaways_at(labeller, cell);
    FOR_EACH_SIDE (side, maze->grid->sides[cell])
        giveaways += giveaways_at(labeller, grid_next(maze->grid, cell, side));
    return GIVEAWAY_COST * giveaways + repeats_a_neighbour(maze, cell, maze->labels[cell]);
}

static void swap_text(char **one, char **other) {
    char *held = *one;
    *one = *other;
    *other = held;
}

/* A change that is no better is made too, since it moves a flaw to where there may be room to mend it. */
static void change_unless_worse(const Labeller *labeller, uint32_t cell, const char *wanted, Slip slip) {
    Maze *maze = labeller->maze;
    if (!wanted || labeller->steps[cell] != NO_CELL || opens_a_way(maze, labeller->steps, cell, wanted))
        return;
    int before = cost_around(labeller, cell);
    g_autofree char *label = g_strdup(wanted);
    g_autofree char *sequel = labeller->sequence->sequel(maze, slip.index, slip.offset);
    swap_text(&label, &maze->labels[cell]);
    swap_text(&sequel, &labeller->sequels[cell]);
    if (cost_around(labeller, cell) <= before) {
        labeller->slips[cell] = slip;
        return;
    }
    swap_text(&label, &maze->labels[cell]);
    swap_text(&sequel, &labeller->sequels[cell]);
}

/* Tries another decoy here, and then its sequel next door. */
static void mend_giveaway(const Labeller *labeller, uint32_t cell) {
    const Maze *maze = labeller->maze;
    Slip slip;
    g_autofree char *label = draw_near_miss(labeller, term_near(maze, cell), &slip);
    change_unless_worse(labeller, cell, label, slip);
    slip = labeller->slips[cell];
    slip.index++;
    unsigned side = random_below(labeller->random, 4);
    if (!(maze->grid->sides[cell] & SIDE(side)) || !giveaways_at(labeller, cell))
        return;
    uint32_t next = grid_next(maze->grid, cell, side);
    if (ABS(slip.index - term_near(maze, next)) <= MOST_DRIFT)
        change_unless_worse(labeller, next, labeller->sequels[cell], slip);
}

/* The first false trails take the cells that later ones need. */
static void mend_giveaways(const Labeller *labeller) {
    for (int round = 0; round < MENDING_ROUNDS; round++)
        for (uint32_t cell = 0; cell < labeller->maze->grid->cell_count; cell++)
            if (giveaways_at(labeller, cell))
                mend_giveaway(labeller, cell);
}

static int label_board(Maze *maze, const void *sequence, Random *random) {
    g_autofree uint32_t *steps = route_steps(maze);
    g_autoptr(GPtrArray) sequels = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(sequels, (int)maze->grid->cell_count);
    g_autofree Slip *slips = g_new0(Slip, maze->grid->cell_count);
    Labeller labeller = {maze, sequence, steps, (char **)sequels->pdata, slips, random};
    for (uint32_t step = 0; step < maze->solution_length; step++)
        maze->labels[maze->solution[step]] = labeller.sequence->term(&maze->recipe, step);
    if (!place_decoys(&labeller))
        return NO_BOARD;
    mend_giveaways(&labeller);
    return count_giveaways(maze, is_sequel, labeller.sequels);
}

Maze *sequence_make(const Recipe *recipe, Grid *grid, RouteShape route, const Sequence *sequence,
                    Report *report) {
    return board_make(recipe, grid, &(BoardMethod){route, label_board, sequence}, report);
}
