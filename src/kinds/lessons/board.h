/* Makes a board of tiles that has to be worked out at every step: each tile of the route has a wrong turn
 * beside it, and a wrong turn seems to lead on. */
#pragma once

#include "kinds/lessons/route.h"
#include "puzzle/kind.h"

enum { NO_BOARD = -1 };

typedef struct {
    RouteShape route;
    /* Is given a maze with its route and no labels. Gives its count_giveaways, or NO_BOARD if this try has
     * come to nothing. */
    int (*label)(Maze *maze, const void *context, Random *random);
    const void *context;
} BoardMethod;

/* Of the tries in which the kind's own proof finds exactly one route, the one that gives least away. */
Maze *board_make(const Recipe *recipe, Grid *grid, const BoardMethod *method, Report *report);

/* Whether a pupil who has strayed on to `decoy` could go on to `next` without a further mistake. */
typedef bool (*LeadsOn)(const Maze *maze, const void *context, uint32_t decoy, uint32_t next);
/* Whether the wrong turn from this step of the route leads on to a tile that the pupil has not been to. */
bool is_a_lure(const Maze *maze, const uint32_t *steps, uint32_t step, uint32_t decoy, LeadsOn leads_on,
               const void *context);
/* Counts the wrong turns that lead nowhere, and much more each step that has none but those. */
int count_giveaways(const Maze *maze, LeadsOn leads_on, const void *context);

/* By cell: its place on the route, or NO_CELL. Release with g_free. */
uint32_t *route_steps(const Maze *maze);
bool touches_route(const Maze *maze, const uint32_t *steps, uint32_t cell);
bool repeats_a_neighbour(const Maze *maze, uint32_t cell, const char *label);

/* The level of a recipe that is being kept; LEVEL_NONE if it has no difficulty. */
Level board_level(const Recipe *given);
/* For `unused_keys`: the first revision has no levels. */
const char *board_unused_keys(const Recipe *recipe);
/* The size that suits the recipe's level, and this share of it, in percent, where labels are wide. */
void board_choose_share_of_size(Recipe *recipe, Room room, int percent);
void board_choose_size(Recipe *recipe, Room room);
/* A size with room for wrong turns all along a route of so many steps. */
void board_fit_route(Recipe *recipe, int64_t steps, Room room);
