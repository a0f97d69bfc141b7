/* Revision 0: every tile off the route is a decoy. */
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/retired.h"

enum { TIMES_TABLE = 12, ROUTE_PERCENT = 40 };

/* Just beside a multiple, or halfway between two. */
static int64_t near_multiple(int64_t step, Random *random) {
    const int64_t misses[] = {1, -1, 2, -2, step / 2, 10};
    for (;;) {
        int64_t multiple = step * (1 + random_below(random, TIMES_TABLE));
        int64_t number = multiple + misses[random_below(random, G_N_ELEMENTS(misses))];
        if (number > 0 && number % step)
            return number;
    }
}

static bool label(Maze *maze, Random *random) {
    uint32_t times[TIMES_TABLE];
    for (uint32_t i = 0; i < TIMES_TABLE; i++)
        times[i] = i + 1;
    for (uint32_t step = 0; step < maze->solution_length; step++) {
        if (step % TIMES_TABLE == 0) /* so that the whole table comes up before any of it is repeated */
            random_shuffle(random, times, TIMES_TABLE);
        maze->labels[maze->solution[step]] =
            number_label((int64_t)maze->recipe.step * times[step % TIMES_TABLE]);
    }
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (!maze->labels[cell])
            maze->labels[cell] = number_label(near_multiple(maze->recipe.step, random));
    return true;
}

Maze *retired_multiples_make(const Recipe *recipe, Grid *grid, Report *report) {
    LessonMethod method = {lesson_route_share(recipe, ROUTE_PERCENT), .keeps_apart = true, .label = label};
    return lesson_make(recipe, grid, &method, report);
}
