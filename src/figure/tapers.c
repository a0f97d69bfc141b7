#include "figure/tapers.h"

#include "base/cancel.h"
#include "draw/strokes.h"
#include "grid/outline.h"

#define SLIGHTEST_CHANGE 0.006 /* of a half width; less is not worth a point */
enum { VERBS_A_MARK = 1000 };  /* a painter cannot split what is filled */

typedef struct {
    const Grid *grid;
    const double *widths;
    const uint8_t *wall_counts; /* by corner */
    bool square;
    Path *path;
} Tracer;

/* A wall, in the direction in which its outline is being followed. */
typedef struct {
    uint32_t from, to;
    Point leaving, arriving;
} Stretch;

/* Goes out along a stroke of `count` steps, and then back. */
static Stretch stretch_at(const StrokeStep *steps, guint count, guint index) {
    bool is_returning = index >= count;
    const StrokeStep *step = &steps[is_returning ? 2 * count - 1 - index : index];
    int first = step->backward != is_returning;
    const Edge *edge = step->edge;
    return (Stretch){edge->nodes[first], edge->nodes[!first], edge->leaving[first],
                     point_times(edge->leaving[!first], -1)};
}

static bool are_alike(Point heading, Point other) {
    return point_dot(heading, other) > 1 - 1e-6;
}

static bool is_straight(Stretch stretch) {
    return are_alike(stretch.leaving, stretch.arriving);
}

static double half_width(const Tracer *tracer, uint32_t corner) {
    return tracer->widths[corner] / 2;
}

/* The point on a wall's left-hand edge. */
static Point beside(const Tracer *tracer, uint32_t corner, Point heading) {
    return point_step(grid_corner_point(tracer->grid, corner), point_turn(heading),
                      -half_width(tracer, corner));
}

static void line_or_move(Path *path, Point to) {
    if (path->verb_count == 0 || path->verbs[path->verb_count - 1] == PATH_CLOSE)
        path_move(path, to);
    else
        path_line(path, to);
}

static bool runs_evenly_on(const Tracer *tracer, Stretch in, Stretch out) {
    Point from = beside(tracer, in.from, in.leaving);
    Point last = point_minus(beside(tracer, in.to, in.arriving), from);
    Point onward = point_toward(from, beside(tracer, out.to, out.arriving));
    bool is_level = fabs(half_width(tracer, in.from) - half_width(tracer, out.to)) < SLIGHTEST_CHANGE;
    return is_level && fabs(point_cross(last, onward)) < SLIGHTEST_CHANGE / 2;
}

static void trace_square_joint(const Tracer *tracer, Stretch in, Stretch out) {
    Point before = beside(tracer, in.to, in.arriving);
    Point after = beside(tracer, in.to, out.leaving);
    double half = half_width(tracer, in.to);
    if (are_alike(in.arriving, out.leaving)) {
        if (!runs_evenly_on(tracer, in, out))
            line_or_move(tracer->path, before);
    } else if (in.from == out.to) {
        /* The cap of a wall that ends on another would poke out of that one's slanting edge. */
        double cap = tracer->wall_counts[in.to] > 2 ? 0 : half;
        line_or_move(tracer->path, point_step(before, in.arriving, cap));
        path_line(tracer->path, point_step(after, in.arriving, cap));
    } else {
        line_or_move(tracer->path,
                     point_step(before, in.arriving, half * point_cross(in.arriving, out.leaving)));
    }
}

static void trace_round_joint(const Tracer *tracer, Stretch in, Stretch out) {
    Path *path = tracer->path;
    Point after = beside(tracer, in.to, out.leaving);
    if (is_straight(in))
        path_line(path, beside(tracer, in.to, in.arriving));
    else
        path_bend(path, in.leaving, beside(tracer, in.to, in.arriving), in.arriving);
    if (are_alike(in.arriving, out.leaving))
        return;
    bool is_outside_of_turn = in.from == out.to || point_cross(in.arriving, out.leaving) > 0;
    if (is_outside_of_turn) {
        path_bend(path, in.arriving, after, out.leaving);
    } else { /* by way of the corner, so that the overlap is filled however short the walls are */
        path_line(path, grid_corner_point(tracer->grid, in.to));
        path_line(path, after);
    }
}

static void trace_stroke(const Tracer *tracer, const StrokeStep *steps, guint count) {
    Stretch in = stretch_at(steps, count, 0);
    if (!tracer->square)
        path_move(tracer->path, beside(tracer, in.from, in.leaving));
    for (guint index = 1; index <= 2 * count; index++) {
        Stretch out = stretch_at(steps, count, index % (2 * count));
        (tracer->square ? trace_square_joint : trace_round_joint)(tracer, in, out);
        in = out;
    }
    path_close(tracer->path);
}

void tapers_draw(Drawing *drawing, const Grid *grid, const GArray *walls, const double *widths, Paint paint,
                 Transform transform) {
    g_autofree uint8_t *wall_counts = g_malloc0(grid_corner_count(grid));
    for (guint i = 0; i < walls->len; i++)
        for (int end = 0; end < 2; end++)
            wall_counts[g_array_index(walls, Edge, i).nodes[end]]++;
    g_autoptr(GArray) steps = strokes_join(walls, grid_corner_count(grid), false);
    g_auto(Path) path = {0};
    Tracer tracer = {grid, widths, wall_counts, paint.square, &path};
    guint first = 0; /* of the stroke in hand */
    for (guint end = 1; end <= steps->len && !cancelled_at(end); end++) {
        bool is_last = end == steps->len;
        if (!is_last && !g_array_index(steps, StrokeStep, end).begins)
            continue;
        trace_stroke(&tracer, &g_array_index(steps, StrokeStep, first), end - first);
        first = end;
        if (is_last || path.verb_count >= VERBS_A_MARK)
            drawing_add_path(drawing, &path, paint, transform);
    }
}
