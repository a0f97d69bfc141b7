#include "grid/shaped.h"

#include "base/cancel.h"
#include "grid/bridges.h"
#include "grid/gates.h"
#include "grid/loss.h"
#include "grid/slivers.h"
#include "grid/trim.h"

enum {
    LEAST_THICKNESS = 160, /* of the shape's limbs, in hundredths of a cell */
    MOST_PARTS = 500,
    LEAST_CELLS = 6,
    MOST_BRIDGING_ROUNDS = 3,
    MOST_LOST_PERCENT = 12,
    MOST_SIZES_TRIED = 6,
    MOST_CELLS_SUGGESTED = 160000, /* beyond which no page could show them */
};

/* How many cells wide the shape's limbs are at this size, in hundredths. */
static int64_t shape_thickness_in_cells(GridKind kind, int64_t columns, int64_t rows, const Shape *shape) {
    const Tiling *tiling = &TILINGS[kind];
    int64_t across = columns * tiling->column_pitch * shape->thickness / shape->mask.width;
    int64_t down = rows * tiling->row_pitch * shape->thickness / shape->mask.height;
    return MIN(across, down) / SUBPIXELS / 10;
}

static uint32_t count_kept(const Overlay *overlay) {
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < overlay->lattice->cell_count; cell++)
        if (overlay->kept[cell])
            count++;
    return count;
}

static void mark_gates_in_last_letter(Grid *grid, const Overlay *overlay, PixelBox letter) {
    for (uint32_t i = 0; i < grid->gate_count; i++) {
        Gate *gate = &grid->gates[i];
        Spot spot = overlay_spot_in_mask(overlay, grid_spot(grid, gate->cell));
        int64_t x = spot.x / SUBPIXELS;
        int64_t y = spot.y / SUBPIXELS;
        gate->is_in_last_letter =
            x >= letter.left && x < letter.right && y >= letter.top && y < letter.bottom;
    }
}

/* Where a part of the shape could not be linked to the rest, from 1; or 0. */
typedef struct {
    uint32_t unlinked_column, unlinked_row;
} Misfit;

/* NULL if the cells are too coarse for the shape, or if cancelled. */
static Grid *cut_to_shape(Grid *lattice, const Shape *shape, Misfit *misfit) {
    g_auto(Overlay) overlay = overlay_new(lattice, &shape->mask);
    g_auto(Mask) mask = mask_copy(&shape->mask);
    overlay_apply(&overlay, &mask);
    for (int round = 0; round < MOST_BRIDGING_ROUNDS && bridges_paint(&overlay, &mask); round++)
        overlay_apply(&overlay, &mask);
    LargestPart largest = keep_largest_part(&overlay);
    if (largest.lost_cells >= LEAST_CELLS) {
        misfit->unlinked_column = grid_column(lattice, largest.lost_cell) + 1;
        misfit->unlinked_row = grid_row(lattice, largest.lost_cell) + 1;
        return NULL;
    }
    if (largest.kept_cells < LEAST_CELLS || cancelled())
        return NULL;
    g_auto(Rim) rim = rim_new(&overlay);
    slivers_remove(&rim);
    if (count_kept(&overlay) < LEAST_CELLS)
        return NULL;
    ShapeLoss loss = loss_of_outline(&overlay);
    g_autoptr(Grid) grid = trim_to_rim(&rim, TILINGS[lattice->kind].least_door * UNIT / 1000);
    if (!grid)
        return NULL;
    grid->loss = loss;
    grid->shape_box = overlay_shape_box(&overlay, &shape->mask);
    gates_on_outline(grid);
    mark_gates_in_last_letter(grid, &overlay, shape->last_letter);
    return grid->gate_count >= 2 ? g_steal_pointer(&grid) : NULL;
}

static Grid *fit_shape(GridKind kind, uint32_t columns, uint32_t rows, const Shape *shape, Misfit *misfit) {
    if (shape_thickness_in_cells(kind, columns, rows, shape) < LEAST_THICKNESS)
        return NULL;
    g_autoptr(Grid) lattice = grid_mesh(kind, columns, rows);
    return lattice ? cut_to_shape(lattice, shape, misfit) : NULL;
}

/* Names a size only once it has been seen to hold the whole shape. */
static void suggest_size(GridKind kind, int64_t columns, int64_t rows, const Shape *shape,
                         Diagnostic *diagnostic) {
    /* Half as thick again as the least, or as it is now. Both are times 100, for precision. */
    int64_t thickness = MAX(1, shape_thickness_in_cells(kind, 100 * columns, 100 * rows, shape));
    int64_t wanted = MAX(100 * LEAST_THICKNESS, thickness) * 3 / 2;
    columns = columns * wanted / thickness + 1;
    rows = rows * wanted / thickness + 1;
    for (int tries = 0; tries < MOST_SIZES_TRIED && columns * rows <= MOST_CELLS_SUGGESTED && !cancelled();
         tries++) {
        Misfit misfit = {0};
        g_autoptr(Grid) grid = fit_shape(kind, (uint32_t)columns, (uint32_t)rows, shape, &misfit);
        if (grid && grid->loss.too_fine <= MOST_LOST_PERCENT) {
            if (TILINGS[kind].has_rings)
                diagnostic_hint(diagnostic, "try size %d", (int)rows);
            else
                diagnostic_hint(diagnostic, "try size %dx%d, or a bolder shape", (int)columns, (int)rows);
            return;
        }
        columns += columns / 4 + 1;
        rows += rows / 4 + 1;
    }
    diagnostic_hint(diagnostic, "use a solid silhouette, and not a line drawing or a photograph");
}

Grid *grid_shaped(GridKind kind, uint32_t columns, uint32_t rows, const Shape *shape, Report *report) {
    if (shape->parts > MOST_PARTS) {
        Diagnostic *error =
            report_blame(report, "shape", "the shape is in %d parts, which is over the limit of %d",
                         shape->parts, MOST_PARTS);
        diagnostic_hint(error, "use a solid silhouette");
        return NULL;
    }
    Misfit misfit = {0};
    g_autoptr(Grid) grid = fit_shape(kind, columns, rows, shape, &misfit);
    if (cancelled())
        return NULL;
    if (grid)
        return g_steal_pointer(&grid);

    Diagnostic *diagnostic;
    if (misfit.unlinked_column)
        diagnostic = report_blame(
            report, "size",
            "the shape is too fine for this size: its part at column %u, row %u cannot be linked",
            misfit.unlinked_column, misfit.unlinked_row);
    else
        diagnostic = report_blame(report, "size", "the shape is too fine for this size");
    suggest_size(kind, columns, rows, shape, diagnostic);
    return NULL;
}

void grid_warn_of_loss(const Grid *grid, const Shape *shape, Report *report) {
    if (grid->loss.beyond_rings > MOST_LOST_PERCENT) {
        Diagnostic *warning = report_warning(
            report, "grid", "a circle grid does not reach the shape's corners, %d%% of its outline",
            grid->loss.beyond_rings);
        diagnostic_hint(warning, "use another grid, or a rounder shape");
    } else if (grid->loss.too_fine > MOST_LOST_PERCENT) {
        Diagnostic *warning = report_warning(
            report, "size", "the shape's thin or small parts, %d%% of its outline, are lost at this size",
            grid->loss.too_fine);
        suggest_size(grid->kind, grid->columns, grid->rows, shape, warning);
    }
}
