#include "maze/growth.h"

#include "base/cancel.h"
#include "maze/design/retrace.h"

typedef struct {
    Tracer tracer;   /* first, so that a pointer to it is a pointer to the Player */
    Maze maze;       /* as carved so far */
    uint8_t *states; /* by cell */
    uint8_t *shown;  /* the same, with the marks that last for one frame */
    uint32_t *trail; /* the cells whose state is GROWTH_TRAIL, in order */
    uint32_t trail_length;
    uint32_t current;
    uint32_t hunted;  /* the cell that a hunt has found since the last frame, or NO_CELL */
    bool starts_open; /* the algorithm builds walls */
    uint64_t steps;
    uint64_t steps_per_frame;
    FrameSink sink; /* NULL while the steps are only counted, and after a stop */
    void *context;
} Player;

/* Marks the row or the column in which a hunt has found its cell. */
static void mark_scanned_line(Player *player, HuntScan scan) {
    const Grid *grid = player->maze.grid;
    uint32_t (*line_of)(const Grid *, uint32_t) = scan == SCAN_COLUMNS ? grid_column : grid_row;
    uint32_t line = line_of(grid, player->hunted);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        if (line_of(grid, cell) == line)
            player->shown[cell] = GROWTH_SCANNED;
}

static void show_frame(Player *player) {
    HuntScan scan = player->maze.recipe.carve.hunt_scan;
    bool has_hunted = player->hunted != NO_CELL;
    memcpy(player->shown, player->states, player->maze.grid->cell_count);
    if (has_hunted && scan != SCAN_RANDOM)
        mark_scanned_line(player, scan);
    player->shown[player->current] = GROWTH_CURRENT;
    if (has_hunted && scan == SCAN_RANDOM)
        player->shown[player->hunted] = GROWTH_SCANNED;
    player->hunted = NO_CELL;
    if (cancelled() || !player->sink(player->context, &player->maze, player->shown))
        player->sink = NULL;
}

/* A walk that meets itself loses the loop. */
static void extend_trail(Player *player, uint32_t cell) {
    while (player->states[cell] == GROWTH_TRAIL) {
        uint32_t last = player->trail[--player->trail_length];
        player->states[last] = GROWTH_UNTOUCHED;
    }
    player->trail[player->trail_length++] = cell;
    player->states[cell] = GROWTH_TRAIL;
}

static void open_passage(Player *player, uint32_t cell, unsigned side) {
    uint32_t next = grid_next(player->maze.grid, cell, side);
    bool only_cell_is_new = player->maze.open[next] && !player->maze.open[cell];
    player->current = only_cell_is_new ? cell : next;
    maze_set_side(&player->maze, cell, side, true);
    player->trail_length = 0;
    if (player->states[cell] != GROWTH_WAITING)
        player->states[cell] = GROWTH_CARVED;
    if (player->states[next] != GROWTH_WAITING)
        player->states[next] = GROWTH_CARVED;
}

static void apply_step(Player *player, Step step, uint32_t cell, unsigned side) {
    if (step != STEP_WAIT)
        player->current = cell;
    switch (step) {
    case STEP_OPEN:
        open_passage(player, cell, side);
        break;
    case STEP_CLOSE:
        maze_set_side(&player->maze, cell, side, false);
        break;
    case STEP_TRAIL:
        extend_trail(player, cell);
        break;
    case STEP_HUNT:
        player->hunted = cell;
        break;
    case STEP_WAIT:
        player->states[cell] = GROWTH_WAITING;
        break;
    case STEP_START:
    case STEP_SETTLE:
        player->states[cell] = GROWTH_CARVED;
        break;
    case STEP_MOVE:
        break;
    }
}

/* Joining a list takes no time of its own. Nor does a door, in an animation that starts with no walls. */
static bool takes_time(const Player *player, Step step) {
    if (step == STEP_OPEN)
        return !player->starts_open;
    return step != STEP_WAIT;
}

static void take_step(Tracer *tracer, Step step, uint32_t cell, unsigned side) {
    Player *player = (Player *)tracer;
    bool is_timed = takes_time(player, step);
    if (is_timed)
        player->steps++;
    if (!player->sink)
        return;
    apply_step(player, step, cell, side);
    if (is_timed && player->steps % player->steps_per_frame == 0)
        show_frame(player);
}

static void replay(Player *player, const Maze *maze) {
    const Recipe *recipe = &maze->recipe;
    player->steps = 0;
    if (recipe_is_designed(recipe))
        design_retrace(maze, &player->tracer);
    else
        g_free(carve(player->maze.grid, recipe->algorithm, &recipe->carve, maze->carved_by, &player->tracer));
}

bool growth_play(const Maze *maze, uint32_t most_frames, FrameSink sink, void *context) {
    Grid *grid = maze->grid->base ? maze->grid->base : maze->grid; /* as it was before weaving */
    bool starts_open = ALGORITHMS[maze->recipe.algorithm].builds_walls;
    g_autofree uint8_t *open =
        starts_open ? g_memdup2(grid->sides, grid->cell_count) : g_malloc0(grid->cell_count);
    g_autofree uint8_t *states = g_malloc(grid->cell_count);
    g_autofree uint8_t *shown = g_malloc(grid->cell_count);
    g_autofree uint32_t *trail = g_new(uint32_t, grid->cell_count);
    memset(states, starts_open ? GROWTH_CARVED : GROWTH_UNTOUCHED, grid->cell_count);
    Player player = {
        .tracer = {take_step},
        .maze = {.recipe = maze->recipe, .grid = grid, .open = open},
        .states = states,
        .shown = shown,
        .trail = trail,
        .hunted = NO_CELL,
        .starts_open = starts_open,
        .context = context,
    };
    player.maze.recipe.ends = ENDS_NONE;

    replay(&player, maze); /* only to count the steps */
    if (cancelled())
        return false;
    player.steps_per_frame = player.steps / most_frames + 1;
    player.sink = sink;
    replay(&player, maze);
    bool last_step_was_shown = player.steps > 0 && player.steps % player.steps_per_frame == 0;
    if (player.sink && !last_step_was_shown)
        show_frame(&player);
    return player.sink && !cancelled();
}
