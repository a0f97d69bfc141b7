#include "grid/trim.h"

#include "base/long_loops.h"
#include "grid/border.h"
#include "grid/mesh.h"
#include "grid/outline.h"

typedef struct {
    const Rim *rim;
    const Grid *lattice;
    Mesh mesh;
    GHashTable *corners; /* by border wall: the new corner at which it begins, plus 1 */
    GArray *curves;      /* these two become the Grid's */
    GArray *outline;
} Trimmer;

static uint32_t corner_on_rim(Trimmer *trimmer, uint32_t wall) {
    guint found = GPOINTER_TO_UINT(g_hash_table_lookup(trimmer->corners, GUINT_TO_POINTER(wall)));
    if (found)
        return found - 1;
    RimPoint point = loop_point(rim_loop(trimmer->rim, wall), rim_corner(trimmer->rim, wall));
    uint32_t corner = mesh_new_corner(&trimmer->mesh, point.spot);
    g_hash_table_insert(trimmer->corners, GUINT_TO_POINTER(wall), GUINT_TO_POINTER(corner + 1));
    return corner;
}

/* The border side that comes after this cell's run of them. */
static uint32_t border_after_run(const Grid *lattice, uint32_t first) {
    uint32_t wall = border_after(lattice, first);
    while (wall != first && wall_cell(wall) == wall_cell(first) &&
           is_border(lattice, wall_before(lattice, wall)))
        wall = border_after(lattice, wall);
    return wall;
}

/* A cell's run of border sides, from `wall` on, becomes one curved side that begins at `corner`. */
static void add_curve(Trimmer *trimmer, uint32_t corner, uint32_t wall) {
    const GArray *loop = rim_loop(trimmer->rim, wall);
    guint first = rim_corner(trimmer->rim, wall);
    guint last = rim_corner(trimmer->rim, border_after_run(trimmer->lattice, wall));
    Curve curve = {.first = trimmer->outline->len};
    for (guint i = first + 1; i % loop->len != last; i++)
        if (loop_point(loop, i).is_bend) {
            Point point = spot_point(loop_point(loop, i).spot);
            g_array_append_val(trimmer->outline, point);
            curve.count++;
        }
    g_array_set_size(trimmer->curves, MAX(trimmer->curves->len, corner + 1));
    g_array_index(trimmer->curves, Curve, corner) = curve;
}

static void add_face(Trimmer *trimmer, uint32_t cell) {
    const Grid *lattice = trimmer->lattice;
    const Face *old = &lattice->faces[cell];
    Face face = {.column = old->column, .row = old->row, .spot = old->spot, .center = old->center};
    unsigned border = grid_border_sides(lattice, cell);
    unsigned moved_corners = 0;
    for (unsigned side = 0; side < old->side_count; side++) {
        uint32_t before = wall_before(lattice, wall_of(cell, side));
        if (has_side(border, side) && has_side(border, wall_side(before)))
            continue;
        unsigned index = face.side_count++;
        uint32_t border_wall = border_after(lattice, before);
        bool corner_is_on_rim = border_wall != before;
        if (corner_is_on_rim) {
            face.corners[index] = corner_on_rim(trimmer, border_wall);
            moved_corners |= SIDE(index);
        } else {
            face.corners[index] = mesh_corner(&trimmer->mesh, grid_corner_spot(lattice, cell, side));
        }
        face.arcs |= side_if(has_side(old->arcs, side), index);
        if (has_side(border, side)) {
            face.rim |= SIDE(index);
            add_curve(trimmer, face.corners[index], border_wall);
        }
    }
    /* A side is no longer an arc if either of its corners has moved. */
    FOR_EACH_SIDE (corner, moved_corners) {
        unsigned side_before = (corner + face.side_count - 1) % face.side_count;
        face.arcs &= ~(SIDE(corner) | SIDE(side_before));
    }
    g_array_append_val(trimmer->mesh.faces, face);
}

static Point centroid_of(const Grid *grid, uint32_t cell) {
    g_auto(Path) path = {0};
    grid_trace_cell(grid, cell, &path);
    Point origin = grid_center(grid, cell);
    Point sum = {0, 0};
    double area = 0;
    for (PathStep step = {0}; path_next(&path, &step);) {
        Point from = point_minus(step.from, origin);
        Point to = point_minus(step.to, origin);
        double part = step.verb == PATH_MOVE ? 0 : point_cross(from, to);
        area += part;
        sum = point_step(sum, point_add(from, to), part / 3);
    }
    return area > 0.01 ? point_step(origin, sum, 1 / area) : origin;
}

Grid *trim_to_rim(const Rim *rim, int64_t least_door) {
    const Grid *lattice = rim->overlay->lattice;
    g_autoptr(GHashTable) corners = g_hash_table_new(NULL, NULL);
    Trimmer trimmer = {
        .rim = rim,
        .lattice = lattice,
        .mesh = mesh_new(),
        .corners = corners,
        .curves = g_array_new(FALSE, TRUE, sizeof(Curve)),
        .outline = g_array_new(FALSE, FALSE, sizeof(Point)),
    };
    for (EACH_UNTIL_CANCELLED(cell, 0, lattice->cell_count))
        if (rim->overlay->kept[cell])
            add_face(&trimmer, cell);
    g_array_set_size(trimmer.curves, trimmer.mesh.spots->len);
    Grid *grid = mesh_finish(&trimmer.mesh, least_door);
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
    return grid;
}
