#include "grid/overlay.h"

#include "base/long_loops.h"

typedef struct {
    guint contour, index;
    Spot from, to;
} Edge;

static Spot scaled_to_lattice(const Overlay *overlay, Spot in_mask) {
    return spot_scale(in_mask, overlay->lattice_length, overlay->mask_length);
}

Spot overlay_spot_in_mask(const Overlay *overlay, Spot in_lattice) {
    return spot_scale(spot_minus(in_lattice, overlay->origin), overlay->mask_length, overlay->lattice_length);
}

Box overlay_shape_box(const Overlay *overlay, const Mask *mask) {
    const Spot corners[] = {
        {SUBPIXELS, SUBPIXELS},
        {(int64_t)(mask->width - 1) * SUBPIXELS, (int64_t)(mask->height - 1) * SUBPIXELS}};
    Box box = EMPTY_BOX;
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        box = box_include(box, spot_point(spot_add(overlay->origin, scaled_to_lattice(overlay, corners[i]))));
    return box;
}

Overlay overlay_new(Grid *lattice, const Mask *mask) {
    Spot top_left = point_spot((Point){lattice->bounds.left, lattice->bounds.top});
    Spot bottom_right = point_spot((Point){lattice->bounds.right, lattice->bounds.bottom});
    Spot room = spot_minus(bottom_right, top_left);
    Spot mask_size = {(int64_t)mask->width * SUBPIXELS, (int64_t)mask->height * SUBPIXELS};
    Spot shape_size = spot_minus(mask_size, (Spot){2 * SUBPIXELS, 2 * SUBPIXELS}); /* without the margin */
    bool fills_width = room.x * shape_size.y <= room.y * shape_size.x;
    Overlay overlay = {
        .lattice = lattice,
        .uncut = g_memdup2(lattice->links, lattice->cell_count * sizeof(Links)),
        .kept = g_new0(bool, lattice->cell_count),
        .lattice_length = fills_width ? room.x : room.y,
        .mask_length = fills_width ? shape_size.x : shape_size.y,
    };
    Spot spare = spot_minus(room, scaled_to_lattice(&overlay, mask_size));
    overlay.origin = spot_add(top_left, spot_scale(spare, 1, 2));
    return overlay;
}

void overlay_clear(Overlay *overlay) {
    g_free(overlay->uncut);
    g_free(overlay->kept);
    g_clear_pointer(&overlay->contours, g_ptr_array_unref);
    g_clear_pointer(&overlay->bands, g_ptr_array_unref);
}

static int64_t band_of(const Overlay *overlay, int64_t y) {
    return MAX(0, y - overlay->origin.y) / UNIT;
}

static void add_to_bands(Overlay *overlay, Edge edge) {
    int64_t first = band_of(overlay, MIN(edge.from.y, edge.to.y));
    int64_t last = band_of(overlay, MAX(edge.from.y, edge.to.y));
    while (overlay->bands->len <= last)
        g_ptr_array_add(overlay->bands, g_array_new(FALSE, FALSE, sizeof(Edge)));
    for (int64_t band = first; band <= last; band++)
        g_array_append_val(overlay->bands->pdata[band], edge);
}

/* Moves a contour from the mask's Spots to the lattice's, and sorts its edges into the bands. */
static void place_contour(Overlay *overlay, guint index) {
    GArray *contour = overlay->contours->pdata[index];
    for (guint i = 0; i < contour->len; i++) {
        Spot *spot = &g_array_index(contour, Spot, i);
        *spot = spot_add(overlay->origin, scaled_to_lattice(overlay, *spot));
    }
    for (guint i = 0; i < contour->len; i++)
        add_to_bands(overlay, (Edge){index, i, contour_spot(contour, i), contour_spot(contour, i + 1)});
}

/* A spot is inside if a level ray from it crosses an odd number of edges. One on an edge is outside. */
static bool is_inside(const Overlay *overlay, Spot spot) {
    int64_t band = band_of(overlay, spot.y);
    if (band >= overlay->bands->len)
        return false;
    const GArray *edges = overlay->bands->pdata[band];
    bool inside = false;
    for (guint i = 0; i < edges->len; i++) {
        const Edge *edge = &g_array_index(edges, Edge, i);
        if ((edge->from.y > spot.y) == (edge->to.y > spot.y))
            continue;
        int64_t cross = spot_cross(spot_minus(edge->to, edge->from), spot_minus(spot, edge->from));
        if (cross == 0)
            return false;
        bool runs_down = edge->to.y > edge->from.y;
        if ((cross > 0) == runs_down)
            inside = !inside;
    }
    return inside;
}

bool overlay_crossing(const Overlay *overlay, Spot from, Spot to, ContourPlace *crossing) {
    int64_t first_band = band_of(overlay, MIN(from.y, to.y));
    int64_t last_band = MIN(band_of(overlay, MAX(from.y, to.y)), (int64_t)overlay->bands->len - 1);
    int64_t nearest = INT64_MAX;
    for (int64_t band = first_band; band <= last_band; band++) {
        const GArray *edges = overlay->bands->pdata[band];
        for (guint i = 0; i < edges->len; i++) {
            const Edge *edge = &g_array_index(edges, Edge, i);
            int64_t share = spot_meeting(from, to, edge->from, edge->to);
            if (share >= 0 && share < nearest) {
                nearest = share;
                *crossing = (ContourPlace){edge->contour, edge->index, spot_between(from, to, share, UNIT)};
            }
        }
    }
    return nearest != INT64_MAX;
}

static void cut_link(Overlay *overlay, uint32_t cell, unsigned side) {
    Links *links = overlay->lattice->links;
    uint32_t next = links[cell].next[side];
    if (next == NO_CELL)
        return;
    links[next].next[links[cell].back[side]] = NO_CELL;
    links[cell].next[side] = NO_CELL;
}

void overlay_remove(Overlay *overlay, uint32_t cell) {
    overlay->kept[cell] = false;
    for (unsigned side = 0; side < MOST_SIDES; side++)
        cut_link(overlay, cell, side);
}

static void cut_links_across_edges(Overlay *overlay) {
    const Grid *lattice = overlay->lattice;
    for (EACH_UNTIL_CANCELLED(cell, 0, lattice->cell_count))
        for (unsigned side = 0; side < MOST_SIDES; side++) {
            uint32_t next = grid_next(lattice, cell, side);
            if (next == NO_CELL || next < cell)
                continue;
            ContourPlace crossing;
            if (overlay_crossing(overlay, grid_spot(lattice, cell), grid_spot(lattice, next), &crossing))
                cut_link(overlay, cell, side);
        }
}

void overlay_apply(Overlay *overlay, const Mask *mask) {
    g_clear_pointer(&overlay->contours, g_ptr_array_unref);
    g_clear_pointer(&overlay->bands, g_ptr_array_unref);
    overlay->contours = contours_trace(mask);
    overlay->bands = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < overlay->contours->len; i++)
        place_contour(overlay, i);
    const Grid *lattice = overlay->lattice;
    memcpy(lattice->links, overlay->uncut, lattice->cell_count * sizeof(Links));
    for (EACH_UNTIL_CANCELLED(cell, 0, lattice->cell_count)) {
        if (is_inside(overlay, grid_spot(lattice, cell)))
            overlay->kept[cell] = true;
        else
            overlay_remove(overlay, cell);
    }
    cut_links_across_edges(overlay);
}
