#include "kinds/lessons/trail.h"

#include "base/direction.h"
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/retired.h"
#include "kinds/lessons/solver.h"

static uint32_t route_length(const Recipe *recipe) {
    return recipe->material->items->len;
}

void trail_choose_size(Recipe *recipe, Room room) {
    int64_t steps = route_length(recipe);
    if (recipe->revision > 0)
        board_fit_route(recipe, steps, room);
    else
        lesson_fit(recipe, 2 * steps + 2, steps, room);
}

void trail_check(const Recipe *recipe, Report *report) {
    if (lesson_check_size(recipe, report))
        lesson_check_route(recipe, route_length(recipe), "give a longer list, or fewer rows", report);
}

static char *term(const Recipe *recipe, int64_t index) {
    return g_strdup(material_item(recipe->material, (guint)index));
}

/* One of the teacher's decoys, or else an item a little out of turn. */
static char *near_miss(const Maze *maze, int64_t index, int offset, Random *random) {
    const GPtrArray *decoys = maze->recipe.material->decoys;
    if (decoys->len)
        return g_strdup(decoys->pdata[random_below(random, decoys->len)]);
    int64_t count = maze->solution_length;
    int64_t wrapped = (index + offset) % count;
    return term(&maze->recipe, wrapped < 0 ? wrapped + count : wrapped);
}

/* After one of the teacher's decoys, a pupil goes on with the list. */
static char *sequel(const Maze *maze, int64_t index, int offset) {
    int64_t count = maze->solution_length;
    int64_t taken = maze->recipe.material->decoys->len ? index : ((index + offset) % count + count) % count;
    return taken + 1 < count ? term(&maze->recipe, taken + 1) : NULL;
}

static const Sequence ITEMS = {term, near_miss, sequel};

Maze *trail_make(const Recipe *recipe, Grid *grid, Report *report) {
    int heading = text_runs_leftward(material_item(recipe->material, 0)) ? -1 : 1;
    return sequence_make(recipe, grid, (RouteShape){route_length(recipe), .heading = heading}, &ITEMS,
                         report);
}

static bool retired_label(Maze *maze, Random *random) {
    return retired_sequence_label(maze, &ITEMS, random);
}

Maze *retired_trail_make(const Recipe *recipe, Grid *grid, Report *report) {
    return lesson_make(recipe, grid, &(LessonMethod){route_length(recipe), .label = retired_label}, report);
}

static bool is_next_item(const Recipe *recipe, const char *text, uint32_t index) {
    return index < recipe->material->items->len && strcmp(text, material_item(recipe->material, index)) == 0;
}

const char *trail_prove(const Maze *maze) {
    return lesson_prove(maze, &(LessonRule){.may_enter = is_next_item});
}
