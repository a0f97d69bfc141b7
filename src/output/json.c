/* Written directly: a tree of JSON objects for millions of cells would not fit in memory. */
#include "output/json.h"

#include "base/scan.h"
#include "base/spelling.h"
#include "grid/outline.h"
#include "lesson/lesson.h"
#include "maze/id.h"
#include "output/text.h"

#include <cJSON.h>

static void begin_item(GString *out) {
    if (out->str[out->len - 1] != '[')
        g_string_append(out, ", ");
}

static void append_pair(GString *out, double first, double second) {
    begin_item(out);
    g_string_append_c(out, '[');
    append_number(out, first, 4);
    begin_item(out);
    append_number(out, second, 4);
    g_string_append_c(out, ']');
}

static void append_neighbours(GString *out, const char *key, const Maze *maze, bool joined) {
    const Grid *grid = maze->grid;
    g_string_append_printf(out, ",\n \"%s\": [", key);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, joined ? maze->open[cell] : grid->sides[cell] & ~maze->open[cell])
            if (grid_next(grid, cell, side) > cell)
                append_pair(out, cell, grid_next(grid, cell, side));
    g_string_append_c(out, ']');
}

static void append_solution(GString *out, const Maze *maze) {
    g_string_append_printf(out, ",\n \"start\": %u, \"finish\": %u,\n \"solution\": [", maze->start.gate.cell,
                           maze->finish.gate.cell);
    for (uint32_t step = 0; step < maze->solution_length; step++) {
        begin_item(out);
        append_whole(out, maze->solution[step]);
    }
    g_string_append_c(out, ']');
    if (maze->score)
        g_string_append_printf(out, ",\n \"score\": %d.%d", maze->score / 10, maze->score % 10);
}

void json_append_string(GString *out, const char *text) {
    cJSON *string = cJSON_CreateStringReference(text);
    char *quoted = cJSON_PrintUnformatted(string);
    if (!quoted)
        g_error("failed to allocate a string");
    g_string_append(out, quoted);
    cJSON_free(quoted);
    cJSON_Delete(string);
}

static void append_labels(GString *out, const Maze *maze) {
    const Grid *grid = maze->grid;
    g_string_append_printf(out, ",\n \"lesson\": \"%s\",\n \"labels\": [",
                           lesson_choices(maze->recipe.lesson));
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        begin_item(out);
        json_append_string(out, maze->labels[cell]);
    }
    g_string_append(out, maze->exit_labels ? "],\n \"passage-labels\": [" : "");
    for (uint32_t cell = 0; maze->exit_labels && cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, maze->open[cell] & (SIDE(EAST) | SIDE(SOUTH))) {
            begin_item(out);
            json_append_string(out, maze->exit_labels[wall_of(cell, side)]);
        }
    g_string_append_c(out, ']');
}

static void append_blocks(GString *out, const Maze *maze) {
    g_autoptr(GBytes) bits = bits_encode(maze);
    const char *line = g_bytes_get_data(bits, NULL);
    g_string_append(out, ",\n \"blocks\": [");
    for (int row = 0; row < maze->recipe.rows; row++, line += maze->recipe.columns + 1) {
        begin_item(out);
        g_string_append_printf(out, "\"%.*s\"", maze->recipe.columns, line);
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
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        Point center = grid_center(maze->grid, cell);
        append_pair(out, center.x - maze->grid->bounds.left, center.y - maze->grid->bounds.top);
    }
    g_string_append_c(out, ']');
    append_neighbours(out, "passages", maze, true);
    append_neighbours(out, "walls", maze, false);
    if (recipe->grid == GRID_BLOCK)
        append_blocks(out, maze);
    if (maze->labels)
        append_labels(out, maze);
    if (maze_has_ends(maze))
        append_solution(out, maze);
    return g_string_free_to_bytes(g_string_append(out, "}\n"));
}
