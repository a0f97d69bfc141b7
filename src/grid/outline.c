#include "grid/outline.h"

/* A side that runs round a feature of a shape can be long. If it is longer than this, only one cell's width
 * in its middle opens. What stays of the wall at either end is a jamb. */
#define WIDEST_DOOR 1.25

Point grid_center(const Grid *grid, uint32_t cell) {
    if (grid->faces)
        return grid->faces[cell].center;
    return (Point){grid_column(grid, cell) + 0.5, grid_row(grid, cell) + 0.5};
}

unsigned grid_side_count(const Grid *grid, uint32_t cell) {
    return grid->faces ? grid->faces[cell].side_count : 4;
}

uint32_t grid_corner(const Grid *grid, uint32_t cell, unsigned index) {
    if (grid->faces)
        return grid->faces[cell].corners[index % grid->faces[cell].side_count];
    uint32_t stride = grid->columns + 1;
    uint32_t top_left = cell + grid_row(grid, cell); /* each row has one more corner than cells */
    const uint32_t offsets[] = {0, 1, stride + 1, stride};
    return top_left + offsets[index % 4];
}

uint32_t grid_corner_count(const Grid *grid) {
    return grid->faces ? grid->corner_count : (grid->columns + 1) * (grid->rows + 1);
}

Point grid_corner_point(const Grid *grid, uint32_t corner) {
    if (grid->faces)
        return grid->corners[corner];
    uint32_t row = corner / (grid->columns + 1);
    return (Point){corner - row * (grid->columns + 1), row};
}

Point grid_cell_corner(const Grid *grid, uint32_t cell, unsigned index) {
    return grid_corner_point(grid, grid_corner(grid, cell, index));
}

Spot grid_corner_spot(const Grid *grid, uint32_t cell, unsigned index) {
    return point_spot(grid_cell_corner(grid, cell, index));
}

Curve grid_side_curve(const Grid *grid, uint32_t cell, unsigned side) {
    bool follows_shape = grid->curves && grid->links[cell].next[side] == NO_CELL;
    return follows_shape ? grid->curves[grid_corner(grid, cell, side)] : (Curve){0, 0};
}

bool grid_side_is_arc(const Grid *grid, uint32_t cell, unsigned side) {
    return grid->faces && grid->faces[cell].arcs & SIDE(side);
}

SidePlace grid_side_place(const Grid *grid, uint32_t cell, unsigned side, double share) {
    Point first = grid_cell_corner(grid, cell, side);
    Point last = grid_cell_corner(grid, cell, side + 1);
    if (!grid_side_is_arc(grid, cell, side))
        return (SidePlace){point_between(first, last, share), point_toward(first, last)};
    double angle = angle_between(first, last);
    Point spoke = point_polar(atan2(first.y, first.x) + angle * share);
    Point point = point_times(spoke, point_length(first));
    /* The ends must be exactly the corners, which other sides share. */
    if (share == 0)
        point = first;
    else if (share == 1)
        point = last;
    return (SidePlace){point, point_times(point_turn(spoke), angle < 0 ? -1 : 1)};
}

/* A side as a line through points, its corners included. */
typedef struct {
    Point first, last;
    const Point *between;
    uint32_t count;
    bool on_rim;
} Polyline;

static Point line_point(const Polyline *line, uint32_t index) {
    if (index == 0)
        return line->first;
    return index == line->count - 1 ? line->last : line->between[index - 1];
}

static Polyline side_line(const Grid *grid, uint32_t cell, unsigned side) {
    Curve curve = grid_side_curve(grid, cell, side);
    return (Polyline){
        .first = grid_cell_corner(grid, cell, side),
        .last = grid_cell_corner(grid, cell, side + 1),
        .between = curve.count ? grid->outline + curve.first : NULL,
        .count = curve.count + 2,
        .on_rim = grid->faces && has_side(grid->faces[cell].rim, side),
    };
}

static double line_length(const Polyline *line) {
    double length = 0;
    for (uint32_t i = 1; i < line->count; i++)
        length += point_distance(line_point(line, i - 1), line_point(line, i));
    return length;
}

/* The point `distance` along from one end. With a path, also draws the way there. */
static Point line_follow(const Polyline *line, bool backward, double distance, Path *path) {
    Point at = line_point(line, backward ? line->count - 1 : 0);
    for (uint32_t i = 1; i < line->count && distance > 0; i++) {
        Point next = line_point(line, backward ? line->count - 1 - i : i);
        double step = point_distance(at, next);
        at = step > distance ? point_between(at, next, distance / step) : next;
        distance -= step;
        if (path)
            path_line(path, at);
    }
    return at;
}

static double jamb_length(const Polyline *line) {
    double length = line_length(line);
    return line->on_rim && length > WIDEST_DOOR ? (length - 1) / 2 : 0;
}

Door grid_door(const Grid *grid, uint32_t cell, unsigned side) {
    Polyline line = side_line(grid, cell, side);
    double jamb = jamb_length(&line);
    Point from = line_follow(&line, false, jamb, NULL);
    Point to = line_follow(&line, true, jamb, NULL);
    Door door = {.middle = point_between(from, to, 0.5),
                 .outward = point_turn(point_toward(to, from)),
                 .width = point_distance(from, to)};
    if (grid_side_is_arc(grid, cell, side))
        door.middle = point_times(door.middle, point_length(from) / point_length(door.middle));
    return door;
}

void grid_trace_side(const Grid *grid, uint32_t cell, unsigned side, bool backward, Path *path) {
    Polyline line = side_line(grid, cell, side);
    if (grid_side_is_arc(grid, cell, side))
        path_arc(path, (Point){0, 0}, angle_between(line.first, line.last) * (backward ? -1 : 1));
    else
        line_follow(&line, backward, INFINITY, path);
}

void grid_trace_cell(const Grid *grid, uint32_t cell, Path *path) {
    path_move(path, grid_cell_corner(grid, cell, 0));
    for (unsigned side = 0; side < grid_side_count(grid, cell); side++)
        grid_trace_side(grid, cell, side, false, path);
    path_close(path);
}

void grid_trace_jamb(const Grid *grid, uint32_t cell, unsigned side, bool last, Path *path) {
    Polyline line = side_line(grid, cell, side);
    double jamb = jamb_length(&line);
    if (jamb > 0) {
        path_move(path, last ? line.last : line.first);
        line_follow(&line, last, jamb, path);
    }
}
