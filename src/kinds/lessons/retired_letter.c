/* Revision 0: one letter, and every tile off the route is a decoy. */
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/look_alikes.h"
#include "kinds/lessons/retired.h"

enum { ROUTE_PERCENT = 40, TRIES_A_CELL = 100 };

static char *letter_label(gunichar letter) {
    return g_ucs4_to_utf8(&letter, 1, NULL, NULL, NULL);
}

static bool is_same_letter(gunichar one, gunichar other) {
    return g_unichar_tolower(one) == g_unichar_tolower(other);
}

static bool label(Maze *maze, Random *random) {
    gunichar letter = (gunichar)maze->recipe.from;
    for (uint32_t step = 0; step < maze->solution_length; step++)
        maze->labels[maze->solution[step]] = letter_label(letter);

    uint32_t cell = 0;
    for (uint32_t tries = 0; cell < maze->grid->cell_count; tries++) {
        if (!maze->labels[cell]) {
            gunichar other = look_alike(letter, random);
            if (!is_same_letter(other, letter) && g_unichar_isalnum(other))
                maze->labels[cell] = letter_label(other);
        }
        if (tries > TRIES_A_CELL * maze->grid->cell_count)
            return false;
        if (maze->labels[cell])
            cell++;
    }
    return true;
}

Maze *retired_letter_make(const Recipe *recipe, Grid *grid, Report *report) {
    LessonMethod method = {lesson_route_share(recipe, ROUTE_PERCENT), .keeps_apart = true, .label = label};
    return lesson_make(recipe, grid, &method, report);
}
