#include "grid/overlay.h"

#include <string.h>

typedef struct {
    guint contour, edge;
    Spot from, to;
} Edge;

Overlay overlay_new(Grid *lattice, const Mask *mask) {
    Spot corner = point_spot((Point){lattice->bounds.left, lattice->bounds.top});
    Spot room = spot_minus(point_spot((Point){lattice->bounds.right, lattice->bounds.bottom}), corner);
    Spot size = {(int64_t)mask->width * SUBPIXELS, (int64_t)mask->height * SUBPIXELS};
    Spot figure = spot_minus(size, (Spot){2 * SUBPIXELS, 2 * SUBPIXELS}); /* without the mask's margin */
    bool fills_width = room.x * figure.y <= room.y * figure.x;
    Overlay overlay = {lattice, g_memdup2(lattice->links, lattice->cell_count * sizeof(Links)),
                       g_new(bool, lattice->cell_count), .times = fills_width ? room.x : room.y,
                       .over = fills_width ? figure.x : figure.y};
    overlay.origin =
        spot_add(corner, spot_scale(spot_minus(room, spot_scale(size, overlay.times, overlay.over)), 1, 2));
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

static void file_edges(Overlay *overlay, guint index) {
    GArray *contour = overlay->contours->pdata[index];
    for (guint i = 0; i < contour->len; i++) {
        Spot *spot = &g_array_index(contour, Spot, i);
        *spot = spot_add(overlay->origin, spot_scale(*spot, overlay->times, overlay->over));
    }
    for (guint i = 0; i < contour->len; i++) {
        Edge edge = {index, i, contour_spot(contour, i), contour_spot(contour, i + 1)};
        for (int64_t band = band_of(overlay, MIN(edge.from.y, edge.to.y));
             band <= band_of(overlay, MAX(edge.from.y, edge.to.y)); band++) {
            while (overlay->bands->len <= band)
                g_ptr_array_add(overlay->bands, g_array_new(FALSE, FALSE, sizeof(Edge)));
            g_array_append_val(overlay->bands->pdata[band], edge);
        }
    }
}

static bool holds(const Overlay *overlay, Spot spot) {
    int64_t band = band_of(overlay, spot.y);
    const GArray *edges = band < overlay->bands->len ? overlay->bands->pdata[band] : NULL;
    bool inside = false;
    for (guint i = 0; edges && i < edges->len; i++) {
        const Edge *edge = &g_array_index(edges, Edge, i);
        if ((edge->from.y > spot.y) == (edge->to.y > spot.y))
            continue;
        int64_t side = spot_cross(spot_minus(edge->to, edge->from), spot_minus(spot, edge->from));
        if (side == 0)
            return false;
        inside ^= (side > 0) == (edge->to.y > edge->from.y);
    }
    return inside;
}

bool overlay_crossing(const Overlay *overlay, Spot from, Spot to, Crossing *crossing) {
    int64_t nearest = INT64_MAX,
            last_band = MIN(band_of(overlay, MAX(from.y, to.y)), (int64_t)overlay->bands->len - 1);
    for (int64_t band = band_of(overlay, MIN(from.y, to.y)); band <= last_band; band++) {
        const GArray *edges = overlay->bands->pdata[band];
        for (guint i = 0; i < edges->len; i++) {
            const Edge *edge = &g_array_index(edges, Edge, i);
            int64_t share = spot_meeting(from, to, edge->from, edge->to);
            if (share >= 0 && share < nearest)
                *crossing =
                    (Crossing){edge->contour, edge->edge, spot_between(from, to, nearest = share, UNIT)};
        }
    }
    return nearest != INT64_MAX;
}

static void overlay_unlink(Overlay *overlay, uint32_t cell, unsigned side) {
    Links *links = overlay->lattice->links;
    if (links[cell].next[side] != NO_CELL)
        links[links[cell].next[side]].next[links[cell].back[side]] = NO_CELL;
    links[cell].next[side] = NO_CELL;
}

void overlay_remove(Overlay *overlay, uint32_t cell) {
    overlay->kept[cell] = false;
    for (unsigned side = 0; side < MOST_SIDES; side++)
        overlay_unlink(overlay, cell, side);
}

void overlay_apply(Overlay *overlay, const Mask *mask) {
    g_clear_pointer(&overlay->contours, g_ptr_array_unref);
    g_clear_pointer(&overlay->bands, g_ptr_array_unref);
    overlay->contours = contours_trace(mask);
    overlay->bands = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < overlay->contours->len; i++)
        file_edges(overlay, i);
    const Grid *lattice = overlay->lattice;
    memcpy(lattice->links, overlay->uncut, lattice->cell_count * sizeof(Links));
    for (uint32_t cell = 0; cell < lattice->cell_count; cell++)
        if (!(overlay->kept[cell] = holds(overlay, grid_spot(lattice, cell))))
            overlay_remove(overlay, cell);
    Crossing crossing;
    for (uint32_t cell = 0; cell < lattice->cell_count; cell++)
        for (unsigned side = 0; side < MOST_SIDES; side++) {
            uint32_t next = grid_next(lattice, cell, side);
            if (next != NO_CELL && next > cell &&
                overlay_crossing(overlay, grid_spot(lattice, cell), grid_spot(lattice, next), &crossing))
                overlay_unlink(overlay, cell, side);
        }
}
