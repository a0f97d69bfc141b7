/* Written directly: a tree of JSON objects for millions of cells would not fit in memory. */
#include "output/json.h"

#include "base/cancel.h"
#include "base/json_text.h"
#include "base/scan.h"
#include "base/spelling.h"
#include "grid/outline.h"
#include "maze/id.h"
#include "puzzle/puzzle.h"

#include <cJSON.h>

static void append_pair(GString *out, double first, double second) {
    json_begin_item(out);
    g_string_append_c(out, '[');
    append_number(out, first, 4);
    json_begin_item(out);
    append_number(out, second, 4);
    g_string_append_c(out, ']');
}

static void append_neighbours(GString *out, const char *key, const Maze *maze, bool joined) {
    const Grid *grid = maze->grid;
    g_string_append_printf(out, ",\n \"%s\": [", key);
    for (uint32_t cell = 0; cell < grid->cell_count && !cancelled_at(cell); cell++)
        FOR_EACH_SIDE (side, joined ? maze->open[cell] : grid->sides[cell] & ~maze->open[cell])
            if (grid_next(grid, cell, side) > cell)
                append_pair(out, cell, grid_next(grid, cell, side));
    g_string_append_c(out, ']');
}

static void append_marks(GString *out, const Maze *maze) {
    static const char *const ROLES[CELL_ROLE_COUNT] = {"hazard", "item", "start", "key", "door", "stairs"};
    g_string_append_printf(out, ",\n \"puzzle\": \"%s\",\n \"marks\": [", maze->recipe.kind->label);
    for (const CellMark *mark = maze->marks; mark && mark < maze->marks + maze->mark_count; mark++) {
        json_begin_item(out);
        g_string_append_printf(out, "{\"cell\": %u, \"role\": \"%s\", \"label\": \"%.1s\"}", mark->cell,
                               ROLES[mark->role], &mark->label);
    }
    g_string_append_c(out, ']');
}

static void append_solution(GString *out, const Maze *maze) {
    g_string_append_printf(out, ",\n \"start\": %u, \"finish\": %u,\n \"solution\": [", maze->start.gate.cell,
                           maze->finish.gate.cell);
    for (uint32_t step = 0; step < maze->solution_length && !cancelled_at(step); step++) {
        json_begin_item(out);
        append_whole(out, maze->solution[step]);
    }
    g_string_append_c(out, ']');
    if (maze->score)
        g_string_append_printf(out, ",\n \"score\": %d.%d", maze->score / 10, maze->score % 10);
}

static void append_quick_key(GString *out, const Maze *maze) {
    const QuickKey *key = maze->quick_key;
    g_string_append_printf(out, ",\n \"code\": \"%s\",\n \"code-letters\": [", key->code);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        json_begin_item(out);
        g_string_append_printf(out, "\"%.1s\"", &key->letters[cell]);
    }
    g_string_append_c(out, ']');
}

GBytes *json_encode(const Maze *maze) {
    const Recipe *recipe = &maze->recipe;
    GString *out = g_string_new(NULL);
    g_string_append_printf(out,
                           "{\"format\": 1, \"id\": \"%s\", \"grid\": \"%s\", \"algorithm\": \"%s\", "
                           "\"size\": [%d, %d],\n \"cells\": [",
                           id_of(recipe).text, choice_name(grid_choices, recipe->grid),
                           recipe_algorithm_name(recipe), recipe->columns, recipe->rows);
    for (uint32_t cell = 0; cell < maze->grid->cell_count && !cancelled_at(cell); cell++) {
        Point center = grid_center(maze->grid, cell);
        append_pair(out, center.x - maze->grid->bounds.left, center.y - maze->grid->bounds.top);
    }
    g_string_append_c(out, ']');
    append_neighbours(out, "passages", maze, true);
    append_neighbours(out, "walls", maze, false);
    if (recipe->kind->puzzle)
        append_marks(out, maze);
    if (recipe->kind->append_json)
        recipe->kind->append_json(maze, out);
    if (maze->quick_key)
        append_quick_key(out, maze);
    if (maze_has_ends(maze))
        append_solution(out, maze);
    return g_string_free_to_bytes(g_string_append(out, "}\n"));
}
