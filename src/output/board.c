#include "output/board.h"

#include "base/cancel.h"
#include "base/json_text.h"
#include "base/scan.h"
#include "grid/outline.h"
#include "puzzle/kind.h"
#include "puzzle/positions.h"

#define CURVE_TOLERANCE 0.004 /* in cell widths: under half a pixel where a cell is 100 wide */
enum { PLACES = 4 };

/* Measured from the top left of the cells, as in the maze's JSON. */
static void append_point(GString *out, const Grid *grid, Point point) {
    g_string_append_c(out, '[');
    append_number(out, point.x - grid->bounds.left, PLACES);
    json_begin_item(out);
    append_number(out, point.y - grid->bounds.top, PLACES);
    g_string_append_c(out, ']');
}

static void append_side(GString *out, const Maze *maze, uint32_t cell, unsigned side) {
    const Grid *grid = maze->grid;
    g_auto(Path) curve = {0};
    path_move(&curve, grid_cell_corner(grid, cell, side));
    grid_trace_side(grid, cell, side, false, &curve);
    g_auto(Path) line = {0};
    path_flatten(&line, &curve, CURVE_TOLERANCE);

    g_string_append(out, "{\"line\": [");
    for (size_t i = 0; i < line.point_count; i++) {
        json_begin_item(out);
        append_point(out, grid, path_point(&line, i));
    }
    g_string_append(out, "], \"door\": ");
    append_point(out, grid, grid_door(grid, cell, side).middle);
    if (has_side(grid->sides[cell], side) && !maze->leaps)
        g_string_append_printf(out, ", \"next\": %u", grid_next(grid, cell, side));
    if (has_side(maze_exits(maze, cell) & ~maze->open[cell], side))
        g_string_append(out, ", \"gate\": true");
    g_string_append_c(out, '}');
}

static void append_sides(GString *out, const Maze *maze) {
    const Grid *grid = maze->grid;
    g_string_append(out, ",\n \"sides\": [");
    for (uint32_t cell = 0; cell < grid->cell_count && !cancelled_at(cell); cell++) {
        json_begin_item(out);
        g_string_append_c(out, '[');
        for (unsigned side = 0; side < grid_side_count(grid, cell); side++) {
            json_begin_item(out);
            append_side(out, maze, cell, side);
        }
        g_string_append_c(out, ']');
    }
    g_string_append_c(out, ']');
}

static void append_positions(GString *out, const Maze *maze) {
    g_auto(Positions) positions = positions_of(maze);
    g_string_append_printf(out, ",\n \"strict\": %s, \"starts\": %u, \"positions\": [",
                           positions_allow_slips(maze) ? "true" : "false", positions.start_count);
    for (uint32_t i = 0; i < positions.list->len && !cancelled_at(i); i++) {
        const Position *position = &g_array_index(positions.list, Position, i);
        json_begin_item(out);
        g_string_append_printf(out, "{\"cell\": %u, \"moves\": [", position->cell);
        for (uint32_t move = 0; move < position->move_count; move++) {
            json_begin_item(out);
            append_whole(out, g_array_index(positions.moves, uint32_t, position->first_move + move));
        }
        g_string_append(out, "]}");
    }
    g_string_append_c(out, ']');
}

static void append_box(GString *out, const Grid *grid, Box box) {
    const double numbers[] = {box.left - grid->bounds.left, box.top - grid->bounds.top, box_width(box),
                              box_height(box)};
    g_string_append(out, ",\n \"box\": [");
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        json_begin_item(out);
        append_number(out, numbers[i], PLACES);
    }
    g_string_append_c(out, ']');
}

GBytes *board_encode(const Maze *maze, GBytes *svg, Box picture) {
    GString *out = g_string_new("{\"svg\": ");
    g_autofree char *svg_text = g_strndup(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg));
    json_append_string(out, svg_text);
    append_box(out, maze->grid, picture);
    g_string_append(out, ",\n \"corridor\": ");
    append_number(out, maze->grid->corridor, PLACES);
    g_string_append(out, ", \"wall\": ");
    append_number(out, maze->recipe.kind->wall_share, PLACES);
    append_sides(out, maze);
    append_positions(out, maze);
    return g_string_free_to_bytes(g_string_append(out, "}\n"));
}
