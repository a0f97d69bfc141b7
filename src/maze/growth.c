#include "maze/growth.h"

typedef struct {
    Tracer tracer;
    Maze maze;
    uint8_t *states, *shown;
    uint32_t *trail, trail_length;
    uint32_t current, hunted;
    uint64_t steps, steps_a_frame;
    FrameSink sink; /* NULL while the steps are only counted, and once it has asked to stop */
    void *context;
} Player;

static void show_frame(Player *player) {
    const Grid *grid = player->maze.grid;
    memcpy(player->shown, player->states, grid->cell_count);
    int scan = player->maze.recipe.carve.hunt_scan;
    uint32_t (*line_of)(const Grid *, uint32_t) = scan == SCAN_COLUMNS ? grid_column : grid_row;
    for (uint32_t cell = 0; player->hunted != NO_CELL && cell < grid->cell_count; cell++)
        if (scan == SCAN_RANDOM ? cell == player->hunted
                                : line_of(grid, cell) == line_of(grid, player->hunted))
            player->shown[cell] = GROWTH_SCANNED;
    if (player->current != player->hunted || scan != SCAN_RANDOM)
        player->shown[player->current] = GROWTH_CURRENT;
    player->hunted = NO_CELL;
    if (!player->sink(player->context, &player->maze, player->shown))
        player->sink = NULL;
}

/* A walk that meets itself loses the loop. */
static void extend_trail(Player *player, uint32_t cell) {
    while (player->states[cell] == GROWTH_TRAIL)
        player->states[player->trail[--player->trail_length]] = GROWTH_UNTOUCHED;
    player->states[player->trail[player->trail_length++] = cell] = GROWTH_TRAIL;
}

static void open_passage(Player *player, uint32_t cell, unsigned side) {
    uint32_t ends[] = {cell, grid_next(player->maze.grid, cell, side)};
    player->current = player->maze.open[ends[1]] && !player->maze.open[cell] ? cell : ends[1];
    maze_set_side(&player->maze, cell, side, true);
    player->trail_length = 0;
    for (int i = 0; i < 2; i++)
        if (player->states[ends[i]] != GROWTH_WAITING)
            player->states[ends[i]] = GROWTH_CARVED;
}

static void take_step(Tracer *tracer, Step step, uint32_t cell, unsigned side) {
    Player *player = (Player *)tracer;
    /* Joining a list takes no time of its own, and nor does a door in a floor that is open already. */
    bool takes_time =
        step != STEP_WAIT && !(step == STEP_OPEN && ALGORITHMS[player->maze.recipe.algorithm].builds_walls);
    player->steps += takes_time;
    if (!player->sink)
        return;
    if (step == STEP_OPEN)
        open_passage(player, cell, side);
    else if (step == STEP_CLOSE)
        maze_set_side(&player->maze, cell, side, false);
    else if (step == STEP_TRAIL)
        extend_trail(player, cell);
    else if (step == STEP_HUNT)
        player->hunted = cell;
    else if (step != STEP_MOVE)
        player->states[cell] = step == STEP_WAIT ? GROWTH_WAITING : GROWTH_CARVED;
    if (step != STEP_OPEN && step != STEP_WAIT)
        player->current = cell;
    if (takes_time && player->steps % player->steps_a_frame == 0)
        show_frame(player);
}

static void replay(Player *player) {
    const Maze *maze = &player->maze;
    player->steps = 0;
    g_free(carve(maze->grid, maze->recipe.algorithm, &maze->recipe.carve, maze->carved_by, &player->tracer));
}

bool growth_play(const Maze *maze, uint32_t most_frames, FrameSink sink, void *context) {
    Grid *grid = maze->grid->base ? maze->grid->base : maze->grid;
    bool from_open_floor = ALGORITHMS[maze->recipe.algorithm].builds_walls;
    g_autofree uint8_t *open =
        from_open_floor ? g_memdup2(grid->sides, grid->cell_count) : g_malloc0(grid->cell_count);
    g_autofree uint8_t *states = g_malloc_n(2, grid->cell_count);
    g_autofree uint32_t *trail = g_new(uint32_t, grid->cell_count);
    memset(states, from_open_floor ? GROWTH_CARVED : GROWTH_UNTOUCHED, grid->cell_count);
    Player player = {{take_step},
                     {maze->recipe, grid, open, .carved_by = maze->carved_by},
                     states,
                     states + grid->cell_count,
                     trail,
                     .hunted = NO_CELL,
                     .context = context};
    player.maze.recipe.ends = ENDS_NONE;
    replay(&player);
    player.steps_a_frame = player.steps / most_frames + 1;
    player.sink = sink;
    replay(&player);
    if (player.sink && (player.steps == 0 || player.steps % player.steps_a_frame))
        show_frame(&player);
    return player.sink != NULL;
}
