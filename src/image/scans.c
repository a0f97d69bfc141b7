#include "image/scans.h"

#include "base/cancel.h"

enum { CHANNELS = 4 };

void scan_clear(Scan *scan) {
    picture_source_clear(&scan->source);
    raster_unref(scan->whole);
    g_free(scan->fault);
}

void scan_prepare(Scan *scan, int side) {
    const PictureSource *source = &scan->source;
    Size size = source->is_svg ? size_with_longer_side(source->size, side) : source->size;
    if (!picture_source_is_scanned(source))
        scan->whole = picture_source_draw(source, size, &scan->fault);
    scan->width = scan->whole ? scan->whole->width : (int)ceil(size.width);
    scan->height = scan->whole ? scan->whole->height : (int)ceil(size.height);
}

void scan_lines(Scan *scan, MazepressLineSink sink) {
    if (scan->whole)
        for (int y = 0; y < scan->height && !cancelled(); y++)
            sink.take(sink.context, (MazepressLine){scan->whole->pixels + (size_t)y * scan->width, y});
    else if (!scan->fault)
        scan->fault = picture_source_scan(&scan->source, sink);
}

typedef struct {
    const Scan *scan;
    SquareSums squares;
    uint32_t (*measure)(uint32_t pixel, const void *data);
    const void *data;
} Summing;

static void add_line(void *context, MazepressLine line) {
    const Summing *summing = context;
    SquareSums squares = summing->squares;
    int length = line.is_column ? summing->scan->height : summing->scan->width;
    int across = line.index / squares.factor;
    for (int along = 0; along * squares.factor < length; along++) {
        uint64_t *sums =
            squares.sums[line.is_column ? along * squares.width + across : across * squares.width + along];
        int end = MIN((along + 1) * squares.factor, length);
        for (int i = along * squares.factor; i < end; i++) {
            uint32_t bytes =
                summing->measure ? summing->measure(line.pixels[i], summing->data) : line.pixels[i];
            sums[0] += bytes & 0xff;
            sums[1] += bytes >> 8 & 0xff;
            sums[2] += bytes >> 16 & 0xff;
            sums[3] += bytes >> 24;
        }
    }
}

static int divide_rounding_up(int number, int divisor) {
    return (number + divisor - 1) / divisor;
}

SquareSums scan_sums(Scan *scan, int side, uint32_t (*measure)(uint32_t pixel, const void *data),
                     const void *data) {
    int factor = divide_rounding_up(MAX(scan->width, scan->height), side);
    SquareSums squares = {factor, divide_rounding_up(scan->width, factor),
                          divide_rounding_up(scan->height, factor)};
    squares.sums = g_malloc0_n((size_t)squares.width * squares.height, sizeof *squares.sums);
    scan_lines(scan, (MazepressLineSink){add_line, &(Summing){scan, squares, measure, data}});
    return squares;
}

Raster *scan_shrunk(Scan *scan, int side) {
    if (scan->whole && MAX(scan->width, scan->height) <= side)
        return raster_ref(scan->whole);
    SquareSums squares = scan_sums(scan, side, NULL, NULL);
    Raster *small = raster_new(squares.width, squares.height, NULL);
    for (int y = 0; y < small->height; y++)
        for (int x = 0; x < small->width; x++) {
            uint64_t count = (uint64_t)MIN(squares.factor, scan->width - x * squares.factor) *
                             (uint64_t)MIN(squares.factor, scan->height - y * squares.factor);
            int at = y * small->width + x;
            for (int channel = 0; channel < CHANNELS; channel++)
                small->pixels[at] |= (uint32_t)(squares.sums[at][channel] / count) << (8 * channel);
        }
    g_free(squares.sums);
    return small;
}
