#include "image/shrinking.h"

#include <string.h>

/* Lengths are whole numbers: where `from` pixels become `to`, an old one is `to` long and a new one `from`.
 */

enum { CHANNELS = 4 };

typedef struct {
    int64_t channels[CHANNELS];
} Sum;

/* A line of the raster that is being added up. */
typedef struct {
    Sum *sums;
    int thickness; /* so far */
} OpenLine;

struct Shrinking {
    PixelSize from;
    Raster *to;
    Sum *shortened;
    OpenLine open[2]; /* the even one and the odd one, since an old line lies in at most two */
};

Shrinking *shrinking_new(PixelSize from, Raster *to) {
    int longest = MAX(to->width, to->height);
    Shrinking *shrinking = g_new(Shrinking, 1);
    *shrinking = (Shrinking){from, to, g_new(Sum, longest), {{g_new0(Sum, longest)}, {g_new0(Sum, longest)}}};
    return shrinking;
}

void shrinking_free(Shrinking *shrinking) {
    g_free(shrinking->shortened);
    g_free(shrinking->open[0].sums);
    g_free(shrinking->open[1].sums);
    g_free(shrinking);
}

static void add_pixel(Sum *sum, uint32_t pixel, int64_t length) {
    sum->channels[0] += length * (pixel & 0xff);
    sum->channels[1] += length * (pixel >> 8 & 0xff);
    sum->channels[2] += length * (pixel >> 16 & 0xff);
    sum->channels[3] += length * (pixel >> 24);
}

static void shorten(const uint32_t *pixels, int from, int to, Sum *sums) {
    int unused = to; /* of the old pixel in hand */
    for (int i = 0; i < to; i++) {
        Sum sum = {0};
        for (int wanted = from; wanted > 0;) {
            int length = MIN(wanted, unused);
            add_pixel(&sum, *pixels, length);
            wanted -= length;
            unused -= length;
            if (unused == 0) {
                pixels++;
                unused = to;
            }
        }
        sums[i] = sum;
    }
}

static void close_line(const Shrinking *shrinking, OpenLine *line, int index, bool is_column) {
    Raster *to = shrinking->to;
    int length = is_column ? to->height : to->width;
    double area = (double)shrinking->from.width * shrinking->from.height;
    for (int i = 0; i < length; i++) {
        uint32_t mean = 0;
        for (int channel = 0; channel < CHANNELS; channel++)
            mean |= (uint32_t)((double)line->sums[i].channels[channel] / area + 0.5) << (8 * channel);
        to->pixels[is_column ? (size_t)i * to->width + index : (size_t)index * to->width + i] = mean;
    }
    memset(line->sums, 0, (size_t)length * sizeof(Sum));
    line->thickness = 0;
}

static void take_line(void *context, MazepressLine line) {
    Shrinking *shrinking = context;
    PixelSize from = shrinking->from;
    PixelSize to = {shrinking->to->width, shrinking->to->height};
    if (line.is_column) {
        from = (PixelSize){from.height, from.width};
        to = (PixelSize){to.height, to.width};
    }
    shorten(line.pixels, from.width, to.width, shrinking->shortened);
    int64_t top = (int64_t)line.index * to.height;
    int64_t bottom = top + to.height;
    for (int64_t index = top / from.height; index * from.height < bottom; index++) {
        int64_t thickness = MIN(bottom, (index + 1) * from.height) - MAX(top, index * from.height);
        OpenLine *open = &shrinking->open[index % 2];
        for (int i = 0; i < to.width; i++)
            for (int channel = 0; channel < CHANNELS; channel++)
                open->sums[i].channels[channel] += thickness * shrinking->shortened[i].channels[channel];
        open->thickness += (int)thickness;
        if (open->thickness == from.height)
            close_line(shrinking, open, (int)index, line.is_column);
    }
}

MazepressLineSink shrinking_sink(Shrinking *shrinking) {
    return (MazepressLineSink){take_line, shrinking};
}
