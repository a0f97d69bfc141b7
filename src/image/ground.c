#include "image/ground.h"

#include <stdlib.h>

#include "base/cancel.h"
#include "image/regions.h"

enum {
    CHANNELS = 4,
    ALPHA = 3,
    LEVELS = 256,
    LEAST_CONTRAST = 20, /* between ink and a ground without noise */
    MOST_NOISE = 28,     /* of a ground that is still plain */
    MOST_FRAMES = 2,     /* one inside the other, such as a sheet and a border drawn on it */
};

static int channel_of(uint32_t pixel, int channel) {
    return (int)(pixel >> (8 * channel) & 0xff);
}

static uint32_t pixel_at(const Raster *raster, int x, int y) {
    return raster->pixels[(size_t)y * raster->width + x];
}

/* The mean of the square's pixels, or of those that the raster has. */
static uint32_t mean_of_square(const Raster *raster, int left, int top, int side) {
    int right = MIN(left + side, raster->width);
    int bottom = MIN(top + side, raster->height);
    uint64_t sums[CHANNELS] = {0};
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            for (int channel = 0; channel < CHANNELS; channel++)
                sums[channel] += (uint64_t)channel_of(pixel_at(raster, x, y), channel);
    uint64_t count = (uint64_t)(right - left) * (uint64_t)(bottom - top);
    uint32_t mean = 0;
    for (int channel = 0; channel < CHANNELS; channel++)
        mean |= (uint32_t)(sums[channel] / count) << (8 * channel);
    return mean;
}

typedef struct {
    int counts[LEVELS];
    int total;
} Histogram;

static void histogram_add(Histogram *histogram, int level) {
    histogram->counts[level]++;
    histogram->total++;
}

static int percentile(const Histogram *histogram, int percent) {
    int level = 0;
    for (int count = histogram->counts[0]; count * 100 < histogram->total * percent;) {
        level++;
        count += histogram->counts[level];
    }
    return level;
}

/* A colour that shades evenly between the corners of a box, as a gradient or a sheet under a lamp does. */
typedef struct {
    PixelBox box;
    uint32_t corners[2][2]; /* by row, then by column */
} Ground;

static bool is_on_edge(PixelBox box, int x, int y) {
    return x == box.left || y == box.top || x == box.right - 1 || y == box.bottom - 1;
}

/* The next column that is on the box's edge in this row. */
static int next_on_edge(PixelBox box, int x, int y) {
    return is_on_edge(box, x + 1, y) || x + 1 == box.right ? x + 1 : box.right - 1;
}

static uint32_t median_of_edge(const Raster *raster, PixelBox box) {
    uint32_t median = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        Histogram levels = {0};
        for (int y = box.top; y < box.bottom; y++)
            for (int x = box.left; x < box.right; x = next_on_edge(box, x, y))
                histogram_add(&levels, channel_of(pixel_at(raster, x, y), channel));
        median |= (uint32_t)percentile(&levels, 50) << (8 * channel);
    }
    return median;
}

static Ground flat_ground(PixelBox box, uint32_t color) {
    return (Ground){box, {{color, color}, {color, color}}};
}

static Ground shaded_ground(const Raster *raster, PixelBox box) {
    int side = MIN(box.right - box.left, box.bottom - box.top) / 40 + 1;
    Ground ground = {box};
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < 2; column++) {
            int left = column ? box.right - side : box.left;
            int top = row ? box.bottom - side : box.top;
            ground.corners[row][column] = mean_of_square(raster, left, top, side);
        }
    return ground;
}

/* `share` is in 256ths. */
static int level_between(int from, int to, int share) {
    return from + (to - from) * share / 256;
}

/* In whichever channel differs most. */
static int contrast_at(const Raster *raster, const Ground *ground, int x, int y) {
    PixelBox box = ground->box;
    int across = (x - box.left) * 256 / (box.right - box.left);
    int down = (y - box.top) * 256 / (box.bottom - box.top);
    int contrast = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        int rows[2];
        for (int row = 0; row < 2; row++)
            rows[row] = level_between(channel_of(ground->corners[row][0], channel),
                                      channel_of(ground->corners[row][1], channel), across);
        int expected = level_between(rows[0], rows[1], down);
        contrast = MAX(contrast, abs(channel_of(pixel_at(raster, x, y), channel) - expected));
    }
    return contrast;
}

/* How far most of the box's edge strays from the ground. The figure may touch the rest. */
static int noise_of(const Raster *raster, const Ground *ground) {
    PixelBox box = ground->box;
    Histogram contrasts = {0};
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x = next_on_edge(box, x, y))
            histogram_add(&contrasts, contrast_at(raster, ground, x, y));
    return percentile(&contrasts, 70);
}

static bool is_see_through(const Raster *raster, PixelBox box) {
    int clear_count = 0;
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            if (channel_of(pixel_at(raster, x, y), ALPHA) < HALF_COVER)
                clear_count++;
    return clear_count > (box.right - box.left) * (box.bottom - box.top) / 100;
}

static Ground ground_in(const Raster *raster, PixelBox box) {
    Ground flat = flat_ground(box, median_of_edge(raster, box));
    Ground shaded = shaded_ground(raster, box);
    return noise_of(raster, &shaded) < noise_of(raster, &flat) ? shaded : flat;
}

static Cutout cutout_in(const Raster *raster, PixelBox box) {
    enum { FAINTEST_ALPHA = 80 }; /* so that a soft shadow is left out */
    bool is_on_nothing = is_see_through(raster, box);
    Ground ground = is_on_nothing ? flat_ground(box, 0) : ground_in(raster, box);
    int noise = is_on_nothing ? 0 : noise_of(raster, &ground);
    int least_ink = is_on_nothing ? FAINTEST_ALPHA : LEAST_CONTRAST + 2 * MIN(noise, MOST_NOISE);

    Cutout cutout = {mask_new(raster->width, raster->height), .has_busy_ground = noise > MOST_NOISE};
    for (int y = box.top; y < box.bottom && !cancelled(); y++)
        for (int x = box.left; x < box.right; x++) {
            int cover = contrast_at(raster, &ground, x, y) * HALF_COVER / least_ink;
            cutout.mask.cover[y * raster->width + x] = (uint8_t)MIN(FULL_COVER, cover);
        }
    cutout.dropped_percent = mask_make_solid(&cutout.mask);
    return cutout;
}

static int64_t area_of(PixelBox box) {
    return (int64_t)(box.right - box.left) * (box.bottom - box.top);
}

Cutout cutout_of(Scan *picture, int side) {
    g_autoptr(Raster) small = scan_shrunk(picture, side);
    Cutout cutout = cutout_in(small, (PixelBox){0, 0, small->width, small->height});
    /* A rectangle may be a card or a frame, with the figure inside it. */
    for (int frame = 0; frame < MOST_FRAMES && mask_is_rectangle(&cutout.mask); frame++) {
        PixelBox box = mask_bounds(&cutout.mask);
        int inset = MIN(box.right - box.left, box.bottom - box.top) / 20;
        box = (PixelBox){box.left + inset, box.top + inset, box.right - inset, box.bottom - inset};
        Cutout inner = cutout_in(small, box);
        if (inner.has_busy_ground || mask_area(&inner.mask) < area_of(box) / 20) {
            cutout_clear(&inner);
            break;
        }
        cutout_clear(&cutout);
        cutout = inner;
    }
    return cutout;
}

void cutout_clear(Cutout *cutout) {
    mask_clear(&cutout->mask);
}
