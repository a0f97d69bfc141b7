#include "kinds/lessons/lesson.h"

#include "base/cancel.h"
#include "base/json_text.h"
#include "kinds/lessons/route.h"
#include "puzzle/sizing.h"

enum { TRIES = 300 };

static Maze *try_board(const Recipe *recipe, Grid *grid, const LessonMethod *method, Random *random) {
    g_autoptr(Maze) maze = maze_new_board(recipe, grid);
    if (!route_lay(maze, method->route_length, method->keeps_apart, random) || !method->label(maze, random))
        return NULL;
    return g_steal_pointer(&maze);
}

Maze *lesson_make(const Recipe *recipe, Grid *grid, const LessonMethod *method, Report *report) {
    Random random = recipe_random(recipe, STREAM_LABELS, 0);
    for (int try = 0; try < TRIES; try++) {
        if (cancelled())
            return NULL;
        g_autoptr(Maze) maze = try_board(recipe, grid, method, &random);
        if (maze && !recipe->kind->prove(maze))
            return g_steal_pointer(&maze);
    }
    diagnostic_hint(
        report_blame(report, "lesson",
                     "this lesson cannot be made with exactly one route: too few of its labels differ"),
        "%s", method->cure ? method->cure : "give more different letters or words, or some decoys");
    return NULL;
}

void lesson_keep_nothing(Recipe *recipe G_GNUC_UNUSED, const Recipe *given G_GNUC_UNUSED) {}

void lesson_fit(Recipe *recipe, int64_t cells, int64_t steps, Room room) {
    recipe_fit_cells(recipe, cells, CLAMP(room.proportion, 70, 125));
    recipe->rows = (int)MAX(2, MIN(recipe->rows, steps));
}

void lesson_choose_usual_size(Recipe *recipe, Room room) {
    lesson_fit(recipe, USUAL_LESSON_CELLS, ENDLESS_ROUTE, room);
}

uint32_t lesson_route_share(const Recipe *recipe, int percent) {
    return (uint32_t)MAX(recipe->rows, recipe->columns * recipe->rows * percent / 100);
}

int lesson_longest_route(const Recipe *recipe) {
    int cells = recipe->columns * recipe->rows;
    return cells - cells / 4;
}

bool lesson_check_limit(const Recipe *recipe, int most_a_side, Report *report) {
    if (MAX(recipe->columns, recipe->rows) <= most_a_side)
        return true;
    diagnostic_hint(report_blame(report, "size",
                                 "this is over the limit of %d cells a side for such a lesson", most_a_side),
                    "use a smaller size, or a shorter list");
    return false;
}

bool lesson_check_size(const Recipe *recipe, Report *report) {
    if (!lesson_check_limit(recipe, MOST_LESSON_SIDE, report))
        return false;
    if (MIN(recipe->columns, recipe->rows) >= 2)
        return true;
    report_blame(report, "size", "a lesson needs at least 2x2 cells");
    return false;
}

void lesson_check(const Recipe *recipe, Report *report) {
    lesson_check_size(recipe, report);
}

bool lesson_check_route(const Recipe *recipe, uint32_t length, const char *cure, Report *report) {
    int steps = (int)length;
    if (steps < recipe->rows) {
        diagnostic_hint(report_blame(report, "size", "a route of %d step%s cannot cross %d rows", steps,
                                     steps == 1 ? "" : "s", recipe->rows),
                        "%s", cure);
        return false;
    }
    if (steps > MAX(recipe->rows, lesson_longest_route(recipe))) {
        diagnostic_hint(report_blame(report, "size",
                                     "a route of %d steps leaves no room for decoys in %d cells", steps,
                                     recipe->columns * recipe->rows),
                        "leave size out, and it is chosen to suit");
        return false;
    }
    return true;
}

void lesson_instruct(const Maze *maze, Instruction *instruction) {
    Values *values = &instruction->values;
    values->text[VALUE_FROM] = maze->labels[maze->start.gate.cell];
    values->text[VALUE_TO] = maze->labels[maze->finish.gate.cell];
    values_set_number(values, VALUE_STEP, abs(maze->recipe.step));
}

void lesson_append_json(const Maze *maze, GString *out) {
    g_string_append_printf(out, ",\n \"lesson\": \"%s\",\n \"labels\": [", maze->recipe.kind->label);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        json_begin_item(out);
        json_append_string(out, maze->labels[cell]);
    }
    g_string_append_c(out, ']');
}

char *number_label(int64_t number) {
    return g_strdup_printf("%s%" G_GINT64_FORMAT, number < 0 ? "−" : "", ABS(number));
}
