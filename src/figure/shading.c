/* Each corner answers for the paper round it. The ink that a width gives there depends on how many walls
 * meet, so the widths are corrected, round by round, by what their neighbourhood lacks. */
#include "figure/shading.h"

#include "base/cancel.h"
#include "draw/strokes.h"
#include "figure/tones.h"
#include "grid/outline.h"

#define SHARPENING 0.5   /* the share by which a tone is moved away from that of its surroundings */
#define SURROUNDINGS 7.0 /* their side, in that of a corner's own paper */
enum { ROUNDS = 5 };

typedef struct {
    double area;   /* its share of the cells that meet there */
    double reach;  /* half the length of each of its walls */
    double widest; /* that leaves the corridors clear */
    double wanted; /* the share of its area that should be ink */
    double lack;   /* of ink, as an area */
    uint8_t walls;
    bool is_on_border;
} Corner;

typedef struct {
    const Maze *maze;
    const Grid *grid;
    WidthLimits limits;
    uint32_t count;
    Corner *corners;
    double *widths;
} Shading;

static Corner *corner_of(const Shading *shading, uint32_t cell, unsigned index) {
    return &shading->corners[grid_corner(shading->grid, cell, index)];
}

static void share_out_cell(Shading *shading, uint32_t cell) {
    const Grid *grid = shading->grid;
    unsigned sides = grid_side_count(grid, cell);
    double area = 0;
    for (unsigned side = 0; side < sides; side++)
        area += point_cross(grid_cell_corner(grid, cell, side), grid_cell_corner(grid, cell, side + 1)) / 2;
    for (unsigned index = 0; index < sides; index++)
        corner_of(shading, cell, index)->area += fabs(area) / sides;
    FOR_EACH_SIDE (side, grid_border_sides(grid, cell)) {
        corner_of(shading, cell, side)->is_on_border = true;
        corner_of(shading, cell, side + 1)->is_on_border = true;
    }
}

static void share_out_wall(Shading *shading, const Edge *wall) {
    double length = point_distance(grid_corner_point(shading->grid, wall->nodes[0]),
                                   grid_corner_point(shading->grid, wall->nodes[1]));
    for (int end = 0; end < 2; end++) {
        shading->corners[wall->nodes[end]].reach += length / 2;
        shading->corners[wall->nodes[end]].walls++;
    }
}

static void keep_clear(Shading *shading, uint32_t cell, unsigned index, double gap) {
    Corner *corner = corner_of(shading, cell, index);
    corner->widest = fmin(corner->widest, fmax(gap - shading->limits.clear, shading->limits.thinnest));
}

/* Whether the cell's own walls lead from one of its corners to another, clockwise. */
static bool is_walled_between(unsigned exits, unsigned sides, unsigned from, unsigned to) {
    for (unsigned side = from; side != to; side = (side + 1) % sides)
        if (has_side(exits, side))
            return false;
    return true;
}

/* A pencil passes through each door, and between each corner and the walls that an exit parts it from. */
static void limit_cell(Shading *shading, uint32_t cell) {
    const Grid *grid = shading->grid;
    unsigned sides = grid_side_count(grid, cell);
    unsigned exits = maze_exits(shading->maze, cell);
    for (unsigned side = 0; side < sides; side++) {
        Point first = grid_cell_corner(grid, cell, side);
        Point last = grid_cell_corner(grid, cell, side + 1);
        if (has_side(exits, side)) {
            keep_clear(shading, cell, side, point_distance(first, last));
            keep_clear(shading, cell, side + 1, point_distance(first, last));
            continue;
        }
        for (unsigned index = 0; index < sides; index++) {
            if (is_walled_between(exits, sides, side, index) || is_walled_between(exits, sides, index, side))
                continue;
            Point point = grid_cell_corner(grid, cell, index);
            double gap = point_distance(point, nearest_on_segment(point, first, last));
            keep_clear(shading, cell, index, gap);
            keep_clear(shading, cell, side, gap);
            keep_clear(shading, cell, side + 1, gap);
        }
    }
}

static void survey(Shading *shading, const GArray *walls) {
    const Grid *grid = shading->grid;
    for (uint32_t cell = 0; cell < grid->cell_count && !cancelled_at(cell); cell++)
        share_out_cell(shading, cell);
    for (guint i = 0; i < walls->len; i++)
        share_out_wall(shading, &g_array_index(walls, Edge, i));
    /* A wall's end must not show beyond the border. */
    for (size_t i = 0; i < shading->count; i++) {
        Corner *corner = &shading->corners[i];
        corner->widest = corner->is_on_border ? shading->limits.border : shading->limits.widest;
    }
    for (uint32_t cell = 0; cell < grid->cell_count && !cancelled_at(cell); cell++)
        limit_cell(shading, cell);
}

/* A free end adds its cap, and walls that meet overlap. */
static double ink_at(const Corner *corner, double width) {
    return corner->walls ? width * corner->reach + width * width * (1 - corner->walls / 2.0) : 0;
}

static double tone_near(const Shading *shading, const Photo *photo, Transform view, uint32_t index) {
    Point point = grid_corner_point(shading->grid, index);
    double side = fmax(sqrt(shading->corners[index].area), shading->grid->corridor / 2);
    Box own = box_around(point, (Size){side, side});
    Box surroundings = box_around(point, (Size){SURROUNDINGS * side, SURROUNDINGS * side});
    Box bounds = box_grow(shading->grid->bounds, 1e-3);
    double tone = photo_darkness(photo, transform_box(view, box_intersection(own, bounds)));
    double around = photo_darkness(photo, transform_box(view, box_intersection(surroundings, bounds)));
    return CLAMP(tone + SHARPENING * (tone - around), 0, 1);
}

/* White is the thinnest walls, and black the widest. */
static void set_aims(Shading *shading, const Photo *photo) {
    Transform view = photo_view(photo, shading->grid->bounds);
    g_autofree double *tones = g_new(double, shading->count);
    size_t used = 0; /* a shape leaves some corners without a cell */
    double area = 0;
    double least_ink = 0;
    double most_ink = 0;
    for (uint32_t i = 0; i < shading->count; i++) {
        const Corner *corner = &shading->corners[i];
        if (corner->area == 0)
            continue;
        tones[used++] = tone_near(shading, photo, view, i);
        if (corner->is_on_border)
            continue;
        area += corner->area;
        least_ink += ink_at(corner, shading->limits.thinnest);
        most_ink += ink_at(corner, corner->widest);
    }
    tones_spread(tones, used);

    const double *tone = tones;
    for (uint32_t i = 0; i < shading->count; i++) {
        Corner *corner = &shading->corners[i];
        if (corner->area == 0)
            continue;
        shading->widths[i] = shading->limits.thinnest + *tone * (corner->widest - shading->limits.thinnest);
        corner->wanted = area > 0 ? (least_ink + *tone * (most_ink - least_ink)) / area : 0;
        tone++;
    }
}

/* The eye sees cells together, so each makes up its corners' lack with all of its walls. That also keeps the
 * widths from jumping between one corner and the next. */
static void correct_cell(Shading *shading, uint32_t cell) {
    unsigned sides = grid_side_count(shading->grid, cell);
    double lack = 0;
    double reach = 0;
    for (unsigned index = 0; index < sides; index++) {
        lack += corner_of(shading, cell, index)->lack;
        reach += corner_of(shading, cell, index)->reach;
    }
    double cells_at_a_corner = 2.0 * sides / (sides - 2);
    for (unsigned index = 0; index < sides && reach > 0; index++)
        shading->widths[grid_corner(shading->grid, cell, index)] += lack / reach / cells_at_a_corner;
}

static void correct(Shading *shading) {
    for (uint32_t i = 0; i < shading->count; i++) {
        Corner *corner = &shading->corners[i];
        if (!corner->is_on_border)
            corner->lack = corner->wanted * corner->area - ink_at(corner, shading->widths[i]);
    }
    for (uint32_t cell = 0; cell < shading->grid->cell_count && !cancelled_at(cell); cell++)
        correct_cell(shading, cell);
    for (uint32_t i = 0; i < shading->count; i++)
        shading->widths[i] = CLAMP(shading->widths[i], shading->limits.thinnest, shading->corners[i].widest);
}

double *shading_widths(const Maze *maze, const GArray *walls, const Photo *photo, WidthLimits limits) {
    uint32_t count = grid_corner_count(maze->grid);
    g_autofree Corner *corners = g_new0(Corner, count);
    Shading shading = {maze, maze->grid, limits, count, corners, g_new0(double, count)};
    survey(&shading, walls);
    if (!cancelled())
        set_aims(&shading, photo);
    for (int round = 0; round < ROUNDS && !cancelled(); round++)
        correct(&shading);
    return shading.widths;
}
