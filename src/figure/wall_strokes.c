#include "figure/wall_strokes.h"

#include "draw/strokes.h"
#include "figure/pen.h"
#include "grid/outline.h"

enum { BORDER_WALL = 16 }; /* what one counts for at a corner */

typedef struct {
    const Maze *maze;
    uint8_t *walls_at; /* by corner; NULL if none is to be rounded */
    Pen pen;
} Mason;

static bool follows_shape(const Grid *grid, uint32_t wall) {
    return grid->faces && grid->faces[wall_cell(wall)].rim & SIDE(wall_side(wall));
}

static GArray *strands_of(const Maze *maze, WallSet set, uint8_t *walls_at) {
    const Grid *grid = maze->grid;
    GArray *strands = g_array_new(FALSE, FALSE, sizeof(Strand));
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        FOR_EACH_SIDE (side, (SIDE(grid_side_count(grid, cell)) - 1) & ~maze_exits(maze, cell)) {
            bool is_border = grid_border_sides(grid, cell) & SIDE(side);
            if (!is_border && grid_next(grid, cell, side) < cell)
                continue;
            Strand strand = {{grid_corner(grid, cell, side), grid_corner(grid, cell, side + 1)},
                             .tag = wall_of(cell, side)};
            for (int end = 0; end < 2; end++) {
                strand.leaving[end] =
                    point_times(grid_side_place(grid, cell, side, end).heading, end ? -1 : 1);
                if (walls_at) /* a shape's own corners stay sharp, as do those where a thin wall meets a thick
                                 one */
                    walls_at[strand.nodes[end]] += follows_shape(grid, strand.tag) ? 3
                                                   : is_border                     ? BORDER_WALL
                                                                                   : 1;
            }
            if (set & (is_border ? WALLS_BORDER : WALLS_INNER))
                g_array_append_val(strands, strand);
        }
    return strands;
}

/* `share` counts the way that the stitch runs. */
static SidePlace place_on(const Grid *grid, const Stitch *stitch, double share) {
    uint32_t wall = stitch->strand->tag;
    SidePlace place =
        grid_side_place(grid, wall_cell(wall), wall_side(wall), stitch->backward ? 1 - share : share);
    place.heading = point_times(place.heading, stitch->backward ? -1 : 1);
    return place;
}

/* How much of a stitch's start or end gives way to the curve at that corner. */
static double share_rounded(const Mason *mason, const Stitch *stitch, bool at_end) {
    const Grid *grid = mason->maze->grid;
    int walls = mason->walls_at ? mason->walls_at[stitch->strand->nodes[at_end != stitch->backward]] : 0;
    if (walls != 2 && walls != 2 * BORDER_WALL)
        return 0;
    double length = point_distance(grid_corner_point(grid, stitch->strand->nodes[0]),
                                   grid_corner_point(grid, stitch->strand->nodes[1]));
    return fmin(0.5, 0.5 * grid->corridor / length);
}

static void trace_stitch(Mason *mason, const Stitch *stitch) {
    const Grid *grid = mason->maze->grid;
    uint32_t wall = stitch->strand->tag;
    Pen *pen = &mason->pen;
    SidePlace from = place_on(grid, stitch, share_rounded(mason, stitch, false)),
              to = place_on(grid, stitch, 1 - share_rounded(mason, stitch, true));
    if (stitch->begins)
        pen_begin(pen, from.point, from.heading);
    else if (point_distance(pen->at, from.point) > 1e-3)
        pen_pass(pen, from.point, from.heading);
    if (follows_shape(grid, wall)) {
        pen_flush(pen);
        grid_trace_side(grid, wall_cell(wall), wall_side(wall), stitch->backward, pen->path);
        pen->at = to.point;
    } else if (grid_side_is_arc(grid, wall_cell(wall), wall_side(wall))) {
        pen_turn(pen, from.heading);
        pen_pass(pen, to.point, to.heading);
    } else {
        pen_line(pen, to.point);
    }
}

static void trace_jambs(const Maze *maze, const End *end, Path *path) {
    for (int last = 0; last < 2 && end->has_gate; last++)
        grid_trace_jamb(maze->grid, end->gate.cell, end->gate.side, last, path);
}

void wall_strokes_trace(const Maze *maze, WallSet set, bool rounded, Path *path) {
    uint32_t corner_count = grid_corner_count(maze->grid);
    g_autofree uint8_t *walls_at = rounded ? g_malloc0(corner_count) : NULL;
    g_autoptr(GArray) strands = strands_of(maze, set, walls_at);
    g_autoptr(GArray) stitches = strokes_join(strands, corner_count, set == WALLS_ALL);
    Mason mason = {maze, walls_at, {path}};
    const Stitch *first = NULL;
    for (guint i = 0; i < stitches->len; i++) {
        const Stitch *stitch = &g_array_index(stitches, Stitch, i);
        first = stitch->begins ? stitch : first;
        trace_stitch(&mason, stitch);
        if (!stitch->closes)
            continue;
        SidePlace start = place_on(maze->grid, first, share_rounded(&mason, first, false));
        if (point_distance(mason.pen.at, start.point) > 1e-3)
            pen_pass(&mason.pen, start.point, start.heading);
        pen_flush(&mason.pen);
        path_close(path);
    }
    pen_flush(&mason.pen);
    if (set & WALLS_BORDER) {
        trace_jambs(maze, &maze->start, path);
        trace_jambs(maze, &maze->finish, path);
    }
}
