#include "lesson/solver.h"

#include "base/scan.h"

#include <string.h>

typedef struct {
    const Maze *maze;
    const Recipe *rule;
    uint32_t *trail;
    bool *visited;
    int routes, budget;
    bool matches_key;
} Solver;

static bool read_number(const char *label, int64_t *number) {
    return scan_whole(&label, number) && scan_end(&label);
}

static bool is_worked_answer(const char *question, const char *label) {
    int64_t a, b, given;
    if (!scan_whole(&question, &a) || !read_number(label, &given))
        return false;
    int sign = scan_word(&question, "+")   ? '+'
               : scan_word(&question, "−") ? '-'
               : scan_word(&question, "×") ? '*'
               : scan_word(&question, "÷") ? '/'
                                           : 0;
    if (!sign || !read_number(question, &b))
        return false;
    return sign == '+'   ? given == a + b
           : sign == '-' ? given == a - b
           : sign == '*' ? given == a * b
                         : given * b == a;
}

static bool is_answer(const Material *material, const char *question, const char *label) {
    for (guint i = 0; material && i < material->questions->len; i++) {
        char **row = material->questions->pdata[i];
        if (strcmp(row[0], question) == 0 && strcmp(row[1], label) == 0)
            return true;
    }
    return !material && is_worked_answer(question, label);
}

/* Whether a label may be the route's cell number `index`. */
static bool fits(const Recipe *rule, const char *label, uint32_t index) {
    int64_t number;
    switch (rule->lesson) {
    case LESSON_MULTIPLES:
        return read_number(label, &number) && number % rule->step == 0;
    case LESSON_COUNTING:
        return read_number(label, &number) && number == rule->from + (int64_t)index * rule->step;
    case LESSON_LETTER:
        return g_unichar_tolower(g_utf8_get_char(label)) == g_unichar_tolower((gunichar)rule->from);
    case LESSON_ALPHABET:
    case LESSON_WORDS:
        return index < rule->material->items->len && strcmp(label, material_item(rule->material, index)) == 0;
    default:
        return true;
    }
}

static bool spells_message(const Solver *solver, uint32_t length) {
    const Material *material = solver->rule->material;
    g_autoptr(GString) read = g_string_new(NULL), wanted = g_string_new(NULL);
    for (uint32_t step = 0; step < length; step++)
        g_string_append(read, solver->maze->labels[solver->trail[step]]);
    for (guint i = 0; i < material->items->len; i++)
        g_string_append(wanted, is_letter(material_item(material, i)) ? material_item(material, i) : "");
    return g_string_equal(read, wanted);
}

/* As deep as the longest walk, which the limits on a lesson's size keep to some tens of thousands. */
static void explore(Solver *solver, uint32_t cell, uint32_t index) {
    const Maze *maze = solver->maze;
    if (solver->visited[cell] || --solver->budget < 0 || !fits(solver->rule, maze->labels[cell], index))
        return;
    solver->trail[index] = cell;
    if (cell == maze->finish.gate.cell) {
        solver->routes++;
        solver->matches_key = index + 1 == maze->solution_length &&
                              memcmp(solver->trail, maze->solution, (index + 1) * sizeof cell) == 0 &&
                              (solver->rule->lesson != LESSON_MESSAGE || spells_message(solver, index + 1));
        return;
    }
    solver->visited[cell] = true;
    FOR_EACH_SIDE (side, maze->open[cell])
        if (!maze->exit_labels ||
            is_answer(solver->rule->material, maze->labels[cell], maze->exit_labels[wall_of(cell, side)]))
            explore(solver, grid_next(maze->grid, cell, side), index + 1);
    solver->visited[cell] = false;
}

bool lesson_is_sound(const Maze *maze) {
    g_autofree uint32_t *trail = g_new(uint32_t, maze->grid->cell_count);
    g_autofree bool *visited = g_new0(bool, maze->grid->cell_count);
    Solver solver = {maze, &maze->recipe, trail, visited, .budget = 1000000};
    explore(&solver, maze->start.gate.cell, 0);
    return solver.budget >= 0 && solver.routes == 1 && solver.matches_key;
}
