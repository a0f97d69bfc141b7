#include "laser/narrowest.h"

#include "base/cancel.h"

/* Lines that are meant to meet may miss by this much, since curves are flattened. */
#define TOUCHING (0.02 * MM)
#define ROUNDING 1e-6 /* as a share of a width */

/* The lines' sides, sorted into square bins. A side is known by its first point, which its last follows. */
typedef struct {
    Box bounds;
    double width; /* of a bin */
    int columns, rows;
    guint *ends; /* by bin: where its sides end in `sides`, and the next bin's begin */
    const Point **sides;
} Bins;

static void bins_clear(Bins *bins) {
    g_free(bins->ends);
    g_free((void *)bins->sides);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bins, bins_clear)

typedef struct {
    int left, top, right, bottom; /* all included */
} BinRange;

static BinRange bins_under(const Bins *bins, Box box) {
    Box bounds = bins->bounds;
    return (BinRange){MAX(0, (int)((box.left - bounds.left) / bins->width)),
                      MAX(0, (int)((box.top - bounds.top) / bins->width)),
                      MIN(bins->columns - 1, (int)((box.right - bounds.left) / bins->width)),
                      MIN(bins->rows - 1, (int)((box.bottom - bounds.top) / bins->width))};
}

static Box box_between(Point a, Point b) {
    return box_include((Box){a.x, a.y, a.x, a.y}, b);
}

/* Moves on the end of each bin that a side lies in. Once there is room for the sides, it stores them too. */
static void sort_sides(const Bins *bins, const Line *line) {
    for (guint i = 0; i + 1 < line->len; i++) {
        const Point *side = &g_array_index(line, Point, i);
        BinRange range = bins_under(bins, box_between(side[0], side[1]));
        for (int row = range.top; row <= range.bottom; row++)
            for (int column = range.left; column <= range.right; column++) {
                guint place = bins->ends[row * bins->columns + column]++;
                if (bins->sides)
                    bins->sides[place] = side;
            }
    }
}

static Bins bins_new(const Lines *lines, double least_width) {
    enum { MOST_ACROSS = 2000 };
    Bins bins = {.bounds = lines_bounds(lines)};
    Size size = box_size(bins.bounds);
    bins.width = fmax(least_width, (sqrt(size.width * size.height) + 1) / MOST_ACROSS);
    bins.columns = (int)(size.width / bins.width) + 1;
    bins.rows = (int)(size.height / bins.width) + 1;
    bins.ends = g_new0(guint, (size_t)bins.columns * (size_t)bins.rows);
    for (guint i = 0; i < lines->len && !cancelled_at(i); i++)
        sort_sides(&bins, lines->pdata[i]);

    guint total = 0;
    for (int bin = 0; bin < bins.columns * bins.rows; bin++) {
        guint count = bins.ends[bin];
        bins.ends[bin] = total;
        total += count;
    }
    bins.sides = g_new(const Point *, total + 1);
    for (guint i = 0; i < lines->len && !cancelled_at(i); i++)
        sort_sides(&bins, lines->pdata[i]);
    return bins;
}

/* The sides of a row's bins follow each other. */
typedef struct {
    const Point *const *first, *const *end;
} SideRun;

static SideRun sides_in_row(const Bins *bins, BinRange range, int row) {
    int first = row * bins->columns + range.left;
    int last = row * bins->columns + range.right;
    return (SideRun){bins->sides + (first > 0 ? bins->ends[first - 1] : 0), bins->sides + bins->ends[last]};
}

static BinRange bins_round(const Bins *bins, Point center, double radius) {
    return bins_under(bins, box_around(center, (Size){2 * radius, 2 * radius}));
}

/* Not by nearest_on_segment, whose fmin and fmax are calls into the C library. */
static inline Point way_to_side(Point from, const Point *side) {
    Point along = point_minus(side[1], side[0]);
    Point to_first = point_minus(side[0], from);
    double past_first = -point_dot(to_first, along);
    double squared_length = point_dot(along, along);
    if (past_first <= 0)
        return to_first;
    return point_step(to_first, along, past_first < squared_length ? past_first / squared_length : 1);
}

static bool circle_is_empty(const Bins *bins, Point center, double radius) {
    BinRange range = bins_round(bins, center, radius);
    for (int row = range.top; row <= range.bottom; row++)
        for (SideRun run = sides_in_row(bins, range, row); run.first < run.end; run.first++)
            if (point_length(way_to_side(center, *run.first)) < radius)
                return false;
    return true;
}

/* A point of a line, and the directions in which the line leaves it. Each is zero at an end. */
typedef struct {
    Point point, back, forward;
} Bend;

static Bend bend_at(const Line *line, guint index) {
    Point point = line_at(line, index);
    guint last = line->len - 1;
    guint before_first = line_is_closed(line) ? last - 1 : 0;
    guint after_last = line_is_closed(line) ? 1 : last;
    return (Bend){point, point_toward(point, line_at(line, index > 0 ? index - 1 : before_first)),
                  point_toward(point, line_at(line, index < last ? index + 1 : after_last))};
}

static bool is_on_flank(const Bend *bend, Point way, Flank flank) {
    bool is_inside = point_cross(point_minus(bend->forward, bend->back), way) < 0;
    return flank == ON_EITHER_SIDE || is_inside == (flank == ON_THE_INSIDE);
}

/* Between straight sides, a narrow place always has a bend at one end. */
static double narrowest_at(const Bins *bins, const Bend *bend, Flank flank, double most) {
    BinRange range = bins_round(bins, bend->point, most);
    double slack = most * sqrt(2 * ROUNDING);
    for (int row = range.top; row <= range.bottom; row++)
        for (SideRun run = sides_in_row(bins, range, row); run.first < run.end; run.first++) {
            Point way = way_to_side(bend->point, *run.first);
            /* A quick way to see that the bend's own line is in the circle, as it nearly always is. */
            if (point_dot(way, bend->back) > slack || point_dot(way, bend->forward) > slack)
                continue;
            double width = point_length(way);
            if (width > TOUCHING && width < most * (1 - ROUNDING) && is_on_flank(bend, way, flank) &&
                circle_is_empty(bins, point_step(bend->point, way, 0.5), width / 2 * (1 - ROUNDING)))
                most = width;
        }
    return most;
}

double narrowest_within(const Lines *lines, Flank flank, double most) {
    if (lines->len == 0 || most <= TOUCHING || cancelled())
        return most;
    g_auto(Bins) bins = bins_new(lines, most);
    uint64_t step = 0;
    for (guint i = 0; i < lines->len && !cancelled(); i++) {
        const Line *line = lines->pdata[i];
        for (guint k = 0; k < line->len && !cancelled_at(step++); k++) {
            Bend bend = bend_at(line, k);
            most = narrowest_at(&bins, &bend, flank, most);
        }
    }
    return most;
}

double narrowest_near(const Lines *lines, Flank flank, double guess) {
    enum { DOUBLINGS = 5 };
    for (int round = 0; round < DOUBLINGS; round++) {
        double most = 1.01 * guess * (1 << round);
        double width = narrowest_within(lines, flank, most);
        if (width < most)
            return width;
    }
    return guess;
}
