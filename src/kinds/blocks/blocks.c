/* A maze whose walls are whole blocks, as in games. */
#include "kinds/blocks/blocks.h"

#include "figure/artist.h"
#include "figure/floor.h"
#include "figure/solution.h"
#include "kinds/blocks/layout.h"
#include "kinds/blocks/lines.h"
#include "kinds/blocks/walls.h"
#include "kinds/rows.h"
#include "maze/make.h"

static bool claims(const Recipe *recipe) {
    return recipe->grid == GRID_BLOCK;
}

static void keep(Recipe *recipe, const Recipe *given) {
    KIND_PLAIN.keep(recipe, given);
    recipe->pillars = given->pillars;
}

static void check_is_a_room(const char *key, CellName name, Report *report) {
    if (name.row && (name.column % 2 == 0 || name.row % 2 == 0))
        diagnostic_hint(report_blame(report, key, "%s %d,%d may be a wall", key, name.column, name.row),
                        "a block maze's rooms are at odd columns and rows");
}

static void check(const Recipe *recipe, Report *report) {
    if (recipe->shape || recipe->weave)
        diagnostic_hint(report_blame(report, "grid",
                                     "a block maze is a flat rectangle, and cannot have a shape or a weave"),
                        "use grid: square");
    check_is_a_room("start", recipe->start, report);
    check_is_a_room("finish", recipe->finish, report);
}

static void check_cut(const Recipe *recipe, Report *report) {
    if (recipe->pillars == PILLARS_OPEN)
        diagnostic_hint(
            report_blame(report, "pillars", "open pillars leave blocks that touch only at a corner"),
            "use pillars: keep for a cut file");
}

const CutForm BLOCK_CUT = {check_cut, block_lines_trace};

static void append_text(const Maze *maze, GString *out) {
    g_auto(Blocks) blocks = blocks_of(maze);
    for (int y = -1; y <= blocks.height; y++) {
        for (int x = -1; x <= blocks.width; x++)
            g_string_append(out, *block_at(&blocks, x, y) ? "##" : "  ");
        g_string_append_c(out, '\n');
    }
}

const TextForm BLOCK_TEXT = {append_text,  .per_column = 2, .frame_columns = 4,
                             .per_row = 1, .frame_rows = 2, .first_cell = 2};

static void append_row_of_bits(const Blocks *blocks, int y, GString *out) {
    for (int x = 0; x < blocks->width; x++)
        g_string_append_c(out, *block_at(blocks, x, y) ? '1' : '0');
}

void blocks_append_bits(const Maze *maze, GString *out) {
    g_auto(Blocks) blocks = blocks_of(maze);
    for (int y = 0; y < blocks.height; y++) {
        append_row_of_bits(&blocks, y, out);
        g_string_append_c(out, '\n');
    }
}

void blocks_append_json(const Maze *maze, GString *out) {
    g_auto(Blocks) blocks = blocks_of(maze);
    g_string_append(out, ",\n \"blocks\": [");
    for (int y = 0; y < blocks.height; y++) {
        g_string_append(out, y ? ", \"" : "\"");
        append_row_of_bits(&blocks, y, out);
        g_string_append_c(out, '"');
    }
    g_string_append_c(out, ']');
}

const PuzzleKind KIND_BLOCKS = {
    .label = "maze",
    .description = "a block maze",
    .chosen_by = "grid: block",
    .claims = claims,
    .keys = "puzzle|grid|style|pillars|" CARVING_KEYS,
    .keep = keep,
    .check = check,
    .make = {maze_make, maze_make_with_fair_loops},
    .is_revised = fair_loops_matter,
    .prove = maze_prove,
    .grade = level_of_score,
    .is_only_walls = true,
    .wall_share = BLOCK_WALL_SHARE,
    .artist = &(const Artist){floor_draw, block_walls_draw, solution_draw},
    .append_json = blocks_append_json,
    .text = &BLOCK_TEXT,
    .append_bits = blocks_append_bits,
    .cut = &BLOCK_CUT,
};
