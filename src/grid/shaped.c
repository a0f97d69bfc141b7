#include "grid/shaped.h"

#include "base/cancel.h"
#include "grid/bridges.h"
#include "grid/gates.h"
#include "grid/slivers.h"
#include "grid/trim.h"

enum {
    LEAST_THICKNESS = 160, /* of the shape's limbs, in hundredths of a cell */
    MOST_PARTS = 500,
    LEAST_CELLS = 6,
    MOST_BRIDGING_ROUNDS = 3,
};

/* How many cells wide the shape's limbs are at this size, in hundredths. */
static int64_t shape_thickness_in_cells(GridKind kind, int64_t columns, int64_t rows, const Shape *shape) {
    const Tiling *tiling = &TILINGS[kind];
    int64_t across = columns * tiling->column_pitch * shape->thickness / shape->mask.width;
    int64_t down = rows * tiling->row_pitch * shape->thickness / shape->mask.height;
    return MIN(across, down) / SUBPIXELS / 10;
}

static void suggest_size(GridKind kind, int64_t columns, int64_t rows, const Shape *shape,
                         Diagnostic *error) {
    /* Half as thick again as the least, or as it is now. Both are times 100, for precision. */
    int64_t thickness = MAX(1, shape_thickness_in_cells(kind, 100 * columns, 100 * rows, shape));
    int64_t wanted = MAX(100 * LEAST_THICKNESS, thickness) * 3 / 2;
    columns = columns * wanted / thickness + 1;
    rows = rows * wanted / thickness + 1;
    if (columns * rows > MOST_MESH_CELLS / 4)
        diagnostic_hint(error, "use a solid silhouette, and not a line drawing or a photograph");
    else if (kind == GRID_CIRCLE)
        diagnostic_hint(error, "try size %" G_GINT64_FORMAT, rows);
    else
        diagnostic_hint(error, "try size %" G_GINT64_FORMAT "x%" G_GINT64_FORMAT ", or a bolder shape",
                        columns, rows);
}

static uint32_t count_kept(const Overlay *overlay) {
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < overlay->lattice->cell_count; cell++)
        if (overlay->kept[cell])
            count++;
    return count;
}

/* NULL if the cells are too coarse for the shape, or if cancelled. If that is because a part could not be
 * linked to the rest, `unlinked` is set to one of its cells. */
static Grid *cut_to_shape(Grid *lattice, const Shape *shape, uint32_t *unlinked) {
    g_auto(Overlay) overlay = overlay_new(lattice, &shape->mask);
    g_auto(Mask) mask = mask_copy(&shape->mask);
    overlay_apply(&overlay, &mask);
    for (int round = 0; round < MOST_BRIDGING_ROUNDS && bridges_paint(&overlay, &mask); round++)
        overlay_apply(&overlay, &mask);
    LargestPart largest = keep_largest_part(&overlay);
    if (largest.lost_cells >= LEAST_CELLS) {
        *unlinked = largest.lost_cell;
        return NULL;
    }
    if (largest.kept_cells < LEAST_CELLS || cancelled())
        return NULL;
    g_auto(Rim) rim = rim_new(&overlay);
    slivers_remove(&rim);
    if (count_kept(&overlay) < LEAST_CELLS)
        return NULL;
    g_autoptr(Grid) grid = trim_to_rim(&rim, TILINGS[lattice->kind].least_door * UNIT / 1000);
    if (!grid)
        return NULL;
    gates_on_outline(grid);
    return grid->gate_count >= 2 ? g_steal_pointer(&grid) : NULL;
}

Grid *grid_shaped(GridKind kind, uint32_t columns, uint32_t rows, const Shape *shape, Report *report) {
    if (shape->parts > MOST_PARTS) {
        Diagnostic *error =
            report_blame(report, "shape", "the shape is in %d parts, which is over the limit of %d",
                         shape->parts, MOST_PARTS);
        diagnostic_hint(error, "use a solid silhouette");
        return NULL;
    }
    bool is_thick_enough = shape_thickness_in_cells(kind, columns, rows, shape) >= LEAST_THICKNESS;
    g_autoptr(Grid) lattice = is_thick_enough ? grid_mesh(kind, columns, rows) : NULL;
    uint32_t unlinked = NO_CELL;
    g_autoptr(Grid) grid = lattice ? cut_to_shape(lattice, shape, &unlinked) : NULL;
    if (cancelled())
        return NULL;
    if (grid)
        return g_steal_pointer(&grid);
    Diagnostic *error;
    if (lattice && unlinked != NO_CELL)
        error = report_blame(
            report, "size",
            "the shape is too fine for this size: its part at column %u, row %u cannot be linked",
            grid_column(lattice, unlinked) + 1, grid_row(lattice, unlinked) + 1);
    else
        error = report_blame(report, "size", "the shape is too fine for this size");
    suggest_size(kind, columns, rows, shape, error);
    return NULL;
}
