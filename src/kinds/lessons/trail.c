#include "kinds/lessons/trail.h"

#include "kinds/lessons/lesson.h"
#include "kinds/lessons/sequence.h"
#include "kinds/lessons/solver.h"

static uint32_t route_length(const Recipe *recipe) {
    return recipe->material->items->len;
}

void trail_choose_size(Recipe *recipe, Room room) {
    int64_t steps = route_length(recipe);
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

static bool label(Maze *maze, Random *random) {
    return sequence_label(maze, &(Sequence){term, near_miss}, random);
}

Maze *trail_make(const Recipe *recipe, Grid *grid, Report *report) {
    return lesson_make(recipe, grid, &(LessonMethod){route_length(recipe), .label = label}, report);
}

static bool is_next_item(const Recipe *recipe, const char *text, uint32_t index) {
    return index < recipe->material->items->len && strcmp(text, material_item(recipe->material, index)) == 0;
}

const char *trail_prove(const Maze *maze) {
    return lesson_prove(maze, &(LessonRule){.may_enter = is_next_item});
}
