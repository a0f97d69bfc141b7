/* A maze for a program that lets someone solve it on a screen. */
#include "output/board.h"

#include "export/view_drawing.h"
#include "library/call.h"
#include "library/mazes.h"
#include "output/svg.h"

static GBytes *encode(const MazeView *view, Report *report) {
    const Maze *maze = view_puzzle(view)->maze;
    if (maze->grid->cell_count > MOST_BOARD_CELLS) {
        report_blame(report, "size", "this maze has over 100,000 cells, which is too many for a screen");
        return NULL;
    }
    Transform placement;
    g_autoptr(Drawing) drawing = view_drawing_placed(view, &placement);
    g_autoptr(GBytes) svg = drawing ? svg_encode(drawing, report) : NULL;
    if (!svg)
        return NULL;
    double scale = placement.axis.x;
    Transform to_grid = transform_new(1 / scale, point_times(placement.shift, -1 / scale));
    return board_encode(maze, svg,
                        transform_box(to_grid, (Box){0, 0, drawing->size.width, drawing->size.height}));
}

bool mazepress_export_board(MazepressProject *project, size_t index, MazepressBytes *bytes,
                            MazepressReport *report) {
    Call call = call_begin(project);
    GBytes *made = project_make_maze(project, index, &call.report)
                       ? encode(&(MazeView){project->publication, (guint)index, false}, &call.report)
                       : NULL;
    return call_end_with_bytes(&call, made, bytes, report);
}
