#include "laser/bands.h"

#include "base/cancel.h"

/* Joining bands again takes time, so lines are cut only if one step on them all might take a second. */
enum { MOST_POINTS_UNCUT = 100000, POINTS_PER_BAND = 8000 };

typedef struct {
    GPtrArray *lines; /* the Lines of each band */
    Point across;     /* the direction from one band to the next */
    double start;
    double width;
} Bands;

/* In band widths from the start of the first. */
static double position_of(const Bands *bands, Point point) {
    return (point_dot(point, bands->across) - bands->start) / bands->width;
}

static int band_of(const Bands *bands, Point point) {
    int band = (int)position_of(bands, point);
    return MIN(band, (int)bands->lines->len - 1);
}

static Line *begin_piece(const Bands *bands, int band, Point first) {
    Line *piece = lines_begin(bands->lines->pdata[band]);
    g_array_append_val(piece, first);
    return piece;
}

/* Where a segment passes from the band before this one into it, or back. */
static Point crossing(const Bands *bands, int band, Point from, Point to) {
    double share = (band - position_of(bands, from)) / (position_of(bands, to) - position_of(bands, from));
    return point_between(from, to, share);
}

static void add_line(const Bands *bands, const Line *line) {
    int band = band_of(bands, line_at(line, 0));
    Line *piece = begin_piece(bands, band, line_at(line, 0));
    for (guint i = 1; i < line->len; i++) {
        Point to = line_at(line, i);
        int last_band = band_of(bands, to);
        while (band != last_band) {
            int next = band < last_band ? band + 1 : band - 1;
            Point cut = crossing(bands, MAX(band, next), line_at(line, i - 1), to);
            g_array_append_val(piece, cut);
            piece = begin_piece(bands, next, cut);
            band = next;
        }
        g_array_append_val(piece, to);
    }
}

static guint count_points(const Lines *lines) {
    guint count = 0;
    for (guint i = 0; i < lines->len; i++)
        count += ((const Line *)lines->pdata[i])->len;
    return count;
}

GPtrArray *lines_in_bands(const Lines *lines, double least_width) {
    guint points = count_points(lines);
    if (points <= MOST_POINTS_UNCUT)
        return NULL;
    Box box = lines_bounds(lines);
    double length = fmax(box_width(box), box_height(box));
    int count = (int)fmax(1, fmin((double)points / POINTS_PER_BAND, length / least_width));
    Bands bands = {.lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref)};
    bands.across = box_width(box) > box_height(box) ? (Point){1, 0} : (Point){0, 1};
    bands.start = point_dot((Point){box.left, box.top}, bands.across);
    bands.width = length / count;
    for (int band = 0; band < count; band++)
        g_ptr_array_add(bands.lines, lines_new());
    for (guint i = 0; i < lines->len && !cancelled_at(i); i++)
        add_line(&bands, lines->pdata[i]);
    return bands.lines;
}
