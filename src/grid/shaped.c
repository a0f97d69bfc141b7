#include "grid/shaped.h"

#include "grid/bridges.h"
#include "grid/gates.h"
#include "grid/outline.h"
#include "grid/rim.h"

enum { LEAST_THICKNESS = 160, MOST_PARTS = 500, LEAST_CELLS = 6 };

typedef struct {
    const Rim *rim;
    const Grid *lattice;
    Mesh mesh;
    GHashTable *corners; /* the new corner, plus 1, at which each border side begins */
    GArray *curves, *outline;
} Trimmer;

static uint32_t rim_corner_of(Trimmer *trimmer, uint32_t wall) {
    guint found = GPOINTER_TO_UINT(g_hash_table_lookup(trimmer->corners, GUINT_TO_POINTER(wall)));
    if (found)
        return found - 1;
    uint32_t corner = mesh_new_corner(
        &trimmer->mesh, loop_point(rim_loop(trimmer->rim, wall), rim_corner(trimmer->rim, wall)).spot);
    g_hash_table_insert(trimmer->corners, GUINT_TO_POINTER(wall), GUINT_TO_POINTER(corner + 1));
    return corner;
}

/* One side stands for all of the cell's border sides that follow this one. */
static void add_curve(Trimmer *trimmer, uint32_t corner, uint32_t wall) {
    uint32_t end = wall;
    do
        end = rim_step(trimmer->lattice, end, false);
    while (wall_cell(end) == wall_cell(wall) && end != wall &&
           grid_next(trimmer->lattice, wall_cell(end),
                     (wall_side(end) + grid_side_count(trimmer->lattice, wall_cell(end)) - 1) %
                         grid_side_count(trimmer->lattice, wall_cell(end))) == NO_CELL);
    const GArray *loop = rim_loop(trimmer->rim, wall);
    Curve curve = {trimmer->outline->len, 0};
    for (guint i = rim_corner(trimmer->rim, wall) + 1, last = rim_corner(trimmer->rim, end);
         i % loop->len != last; i++)
        if (loop_point(loop, i).turns)
            g_array_append_vals(trimmer->outline, (Point[]){spot_point(loop_point(loop, i).spot)}, 1);
    curve.count = trimmer->outline->len - curve.first;
    g_array_set_size(trimmer->curves, MAX(trimmer->curves->len, corner + 1));
    g_array_index(trimmer->curves, Curve, corner) = curve;
}

static void add_face(Trimmer *trimmer, uint32_t cell) {
    const Grid *lattice = trimmer->lattice;
    const Face *old = &lattice->faces[cell];
    Face face = {.column = old->column, .row = old->row, .spot = old->spot, .center = old->center};
    unsigned border = grid_border_sides(lattice, cell), moved = 0, arcs = 0;
    for (unsigned side = 0; side < old->side_count; side++) {
        unsigned before = (side + old->side_count - 1) % old->side_count, index = face.side_count;
        if (border & SIDE(side) && border & SIDE(before))
            continue;
        uint32_t leaving = rim_step(lattice, wall_of(cell, before), false);
        bool on_rim = leaving != wall_of(cell, before);
        face.corners[face.side_count++] =
            on_rim ? rim_corner_of(trimmer, leaving)
                   : mesh_corner(&trimmer->mesh, grid_corner_spot(lattice, cell, side));
        moved |= (unsigned)on_rim << index;
        arcs |= (old->arcs >> side & 1U) << index;
        if (border & SIDE(side)) {
            face.rim |= SIDE(index);
            add_curve(trimmer, face.corners[index], leaving);
        }
    }
    face.arcs = (uint8_t)(arcs & ~moved & ~(moved >> 1 | (moved & 1) << (face.side_count - 1)));
    g_array_append_val(trimmer->mesh.faces, face);
}

static Point centroid_of(const Grid *grid, uint32_t cell) {
    g_auto(Path) path = {0};
    grid_trace_cell(grid, cell, &path);
    Point origin = grid_center(grid, cell), sum = {0, 0};
    double area = 0;
    for (PathStep step = {0}; path_next(&path, &step);) {
        Point from = point_minus(step.from, origin), to = point_minus(step.to, origin);
        double part = step.verb == PATH_MOVE ? 0 : point_cross(from, to);
        area += part;
        sum = point_step(sum, point_add(from, to), part / 3);
    }
    return area > 0.01 ? point_step(origin, sum, 1 / area) : origin;
}

static Grid *cut_out(const Rim *rim) {
    const Grid *lattice = rim->overlay->lattice;
    g_autoptr(GHashTable) corners = g_hash_table_new(NULL, NULL);
    Trimmer trimmer = {rim,
                       lattice,
                       mesh_new(),
                       corners,
                       g_array_new(FALSE, TRUE, sizeof(Curve)),
                       g_array_new(FALSE, FALSE, sizeof(Point))};
    for (uint32_t cell = 0; cell < lattice->cell_count; cell++)
        if (rim->overlay->kept[cell])
            add_face(&trimmer, cell);
    g_array_set_size(trimmer.curves, trimmer.mesh.spots->len);
    Grid *grid = mesh_finish(&trimmer.mesh, TILINGS[lattice->kind].least_door * UNIT / 1000);
    if (!grid) {
        g_array_unref(trimmer.curves);
        g_array_unref(trimmer.outline);
        return NULL;
    }
    for (guint i = 0; i < trimmer.outline->len; i++)
        grid->bounds = box_include(grid->bounds, g_array_index(trimmer.outline, Point, i));
    grid->curves = (Curve *)g_array_free(trimmer.curves, FALSE);
    grid->outline = (Point *)g_array_free(trimmer.outline, FALSE);
    grid->kind = lattice->kind;
    grid->columns = lattice->columns;
    grid->rows = lattice->rows;
    grid->corridor = lattice->corridor;
    grid->round = lattice->round;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        if (grid->faces[cell].rim)
            grid->faces[cell].center = centroid_of(grid, cell);
    gates_on_outline(grid);
    return grid;
}

/* How many cells wide the shape's limbs are at this size, in hundredths. */
static int64_t shape_thickness_in_cells(GridKind kind, int64_t columns, int64_t rows, const Shape *shape) {
    const Tiling *tiling = &TILINGS[kind];
    int64_t across = columns * tiling->column_pitch * shape->thickness / shape->mask.width;
    int64_t down = rows * tiling->row_pitch * shape->thickness / shape->mask.height;
    return MIN(across, down) / SUBPIXELS / 10;
}

static Grid *too_fine(GridKind kind, int64_t columns, int64_t rows, const Shape *shape, const char *where,
                      Report *report) {
    int64_t now = MAX(1, shape_thickness_in_cells(kind, 100 * columns, 100 * rows, shape)),
            wanted = MAX(100 * 3 * LEAST_THICKNESS / 2, now * 3 / 2);
    Diagnostic *error = report_blame(report, "size", "the shape is too fine for this size%s", where);
    columns = columns * wanted / now + 1;
    rows = rows * wanted / now + 1;
    if (columns * rows > MOST_MESH_CELLS / 4)
        diagnostic_hint(error, "use a solid silhouette, and not a line drawing or a photograph");
    else if (kind == GRID_CIRCLE)
        diagnostic_hint(error, "try size %" G_GINT64_FORMAT, rows);
    else
        diagnostic_hint(error, "try size %" G_GINT64_FORMAT "x%" G_GINT64_FORMAT ", or a bolder shape",
                        columns, rows);
    return NULL;
}

static uint32_t count_kept(const Overlay *overlay) {
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < overlay->lattice->cell_count; cell++)
        count += overlay->kept[cell];
    return count;
}

Grid *grid_shaped(GridKind kind, uint32_t columns, uint32_t rows, const Shape *shape, Report *report) {
    if (shape->parts > MOST_PARTS) {
        diagnostic_hint(report_blame(report, "shape",
                                     "the shape is in %d parts, which is over the limit of %d", shape->parts,
                                     MOST_PARTS),
                        "use a solid silhouette");
        return NULL;
    }
    g_autoptr(Grid) lattice = shape_thickness_in_cells(kind, columns, rows, shape) >= LEAST_THICKNESS
                                  ? grid_mesh(kind, columns, rows)
                                  : NULL;
    if (!lattice)
        return too_fine(kind, columns, rows, shape, "", report);
    g_auto(Overlay) overlay = overlay_new(lattice, &shape->mask);
    g_auto(Mask) mask = mask_copy(&shape->mask);
    overlay_apply(&overlay, &mask);
    for (int round = 0; round < 3 && bridges_paint(&overlay, &mask); round++)
        overlay_apply(&overlay, &mask);
    uint32_t stray = 0, strays, cells = keep_largest_part(&overlay, &stray, &strays);
    if (strays >= LEAST_CELLS) {
        g_autofree char *where =
            g_strdup_printf(": its part at column %u, row %u cannot be linked",
                            grid_column(lattice, stray) + 1, grid_row(lattice, stray) + 1);
        return too_fine(kind, columns, rows, shape, where, report);
    }
    if (cells < LEAST_CELLS)
        return too_fine(kind, columns, rows, shape, "", report);
    g_auto(Rim) rim = rim_new(&overlay);
    rim_absorb_slivers(&rim);
    g_autoptr(Grid) grid = count_kept(&overlay) >= LEAST_CELLS ? cut_out(&rim) : NULL;
    return grid && grid->gate_count >= 2 ? g_steal_pointer(&grid)
                                         : too_fine(kind, columns, rows, shape, "", report);
}
