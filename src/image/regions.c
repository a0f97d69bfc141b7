#include "image/regions.h"

#include "base/cancel.h"

enum {
    DUST_SIDES = 250,    /* dust is smaller than a square of which this many span the picture */
    DUST_TO_PART = 100,  /* or is this many times smaller than the largest part, before that is filled */
    SPECKS_TO_PART = 60, /* a speck is this many times smaller than the largest part */
    PINHOLES_TO_PART = 150,
    OUTLINE_RATIO = 4, /* filling outline art makes it this many times as thick, at least */
};

PixelBox mask_bounds(const Mask *mask) {
    PixelBox box = {mask->width, mask->height, 0, 0};
    for (int y = 0; y < mask->height; y++)
        for (int x = 0; x < mask->width; x++)
            if (mask->cover[y * mask->width + x] >= HALF_COVER)
                box = (PixelBox){MIN(box.left, x), MIN(box.top, y), MAX(box.right, x + 1), y + 1};
    return box.bottom ? box : (PixelBox){0};
}

int64_t mask_area(const Mask *mask) {
    int64_t area = 0;
    for (int i = 0; i < mask->width * mask->height; i++)
        if (mask->cover[i] >= HALF_COVER)
            area++;
    return area;
}

bool mask_is_rectangle(const Mask *mask) {
    PixelBox box = mask_bounds(mask);
    return mask_area(mask) * 100 > (int64_t)(box.right - box.left) * (box.bottom - box.top) * 94;
}

/* The area for each pixel of the edge, in SUBPIXELS. */
static int64_t thickness_of(const Mask *mask) {
    int64_t edge = 1;
    for (int y = 0; y <= mask->height; y++)
        for (int x = 0; x <= mask->width; x++) {
            bool is_inside = mask_covers(mask, x, y);
            if (is_inside != mask_covers(mask, x - 1, y) || is_inside != mask_covers(mask, x, y - 1))
                edge++;
        }
    return mask_area(mask) * SUBPIXELS / edge;
}

bool mask_is_thin_lines(const Mask *mask) {
    PixelBox box = mask_bounds(mask);
    return thickness_of(mask) * 30 < (int64_t)MIN(box.right - box.left, box.bottom - box.top) * SUBPIXELS;
}

/* The connected regions of a mask's figure, or of its ground. */
typedef struct {
    int *of_pixel; /* numbered from 1; 0 for a pixel of the other sort */
    GArray *areas; /* by number */
    int largest_area;
} Regions;

enum { OUTSIDE = 1 }; /* the ground's first region, if the mask has a margin */

static void regions_clear(Regions *regions) {
    g_free(regions->of_pixel);
    g_array_unref(regions->areas);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Regions, regions_clear)

/* Numbers the region that holds `first`, and gives its area. */
static int flood(const Mask *mask, int first, int number, int *of_pixel, int *queue) {
    bool is_inside = mask->cover[first] >= HALF_COVER;
    int count = 0;
    queue[count++] = first;
    of_pixel[first] = number;
    for (int head = 0; head < count; head++) {
        int pixel = queue[head];
        int x = pixel % mask->width;
        const int neighbours[] = {x > 0 ? pixel - 1 : -1, x + 1 < mask->width ? pixel + 1 : -1,
                                  pixel - mask->width, pixel + mask->width};
        for (int i = 0; i < 4; i++) {
            int next = neighbours[i];
            if (next < 0 || next >= mask->width * mask->height || of_pixel[next])
                continue;
            if ((mask->cover[next] >= HALF_COVER) == is_inside) {
                of_pixel[next] = number;
                queue[count++] = next;
            }
        }
    }
    return count;
}

static Regions regions_of(const Mask *mask, bool of_figure) {
    int count = mask->width * mask->height;
    Regions regions = {g_new0(int, count), g_array_new(FALSE, TRUE, sizeof(int))};
    g_array_set_size(regions.areas, 1);
    g_autofree int *queue = g_new(int, count);
    for (int i = 0; i < count; i++) {
        if (regions.of_pixel[i] || (mask->cover[i] >= HALF_COVER) != of_figure)
            continue;
        int area = flood(mask, i, (int)regions.areas->len, regions.of_pixel, queue);
        g_array_append_val(regions.areas, area);
        regions.largest_area = MAX(regions.largest_area, area);
    }
    return regions;
}

static int area_at(const Regions *regions, int pixel) {
    return g_array_index(regions->areas, int, regions->of_pixel[pixel]);
}

/* Those under `least_area`, and those that are `times_smaller` than the largest. */
static void drop_parts(Mask *mask, int least_area, int times_smaller) {
    g_auto(Regions) parts = regions_of(mask, true);
    least_area = MAX(least_area, parts.largest_area / times_smaller);
    for (int i = 0; i < mask->width * mask->height; i++)
        if (parts.of_pixel[i] && area_at(&parts, i) < MIN(least_area, parts.largest_area))
            mask->cover[i] = 0;
}

static void fill_holes(Mask *mask, int64_t most_area) {
    g_auto(Regions) ground = regions_of(mask, false);
    for (int i = 0; i < mask->width * mask->height; i++)
        if (ground.of_pixel[i] > OUTSIDE && area_at(&ground, i) <= most_area)
            mask->cover[i] = FULL_COVER;
}

/* Steps to the figure's nearest pixel, counting 3 along a side and 4 across a corner. */
static int *distances_to(const Mask *mask) {
    int width = mask->width;
    int count = width * mask->height;
    int *distances = g_new(int, count);
    for (int i = 0; i < count; i++)
        distances[i] = mask->cover[i] >= HALF_COVER ? 0 : INT_MAX / 2;
    /* A step off one side comes in at the other, which is harmless in a margin. */
    for (int i = width + 1; i < count; i++) {
        int straight = MIN(distances[i - 1], distances[i - width]) + 3;
        int diagonal = MIN(distances[i - width - 1], distances[i - width + 1]) + 4;
        distances[i] = MIN(distances[i], MIN(straight, diagonal));
    }
    for (int i = count - width - 2; i >= 0; i--) {
        int straight = MIN(distances[i + 1], distances[i + width]) + 3;
        int diagonal = MIN(distances[i + width + 1], distances[i + width - 1]) + 4;
        distances[i] = MIN(distances[i], MIN(straight, diagonal));
    }
    return distances;
}

/* Adds to `mask` all within `radius` of the figure of `other`. */
static void add_surroundings(Mask *mask, const Mask *other, int radius) {
    g_autofree int *distances = distances_to(other);
    for (int i = 0; i < mask->width * mask->height; i++)
        if (distances[i] <= 3 * radius)
            mask->cover[i] = FULL_COVER;
}

/* Fills all that a ball of this radius could not roll into from outside, but for mere creases. */
static Mask filled(const Mask *ink, int radius) {
    Mask solid = mask_copy(ink);
    if (radius > 0) {
        g_auto(Mask) enclosed = mask_copy(ink);
        add_surroundings(&enclosed, ink, radius);
        g_auto(Regions) ground = regions_of(&enclosed, false);
        for (int i = 0; i < ink->width * ink->height; i++)
            enclosed.cover[i] = ground.of_pixel[i] > OUTSIDE ? FULL_COVER : 0;
        add_surroundings(&solid, &enclosed, radius + 2);
    }
    fill_holes(&solid, INT64_MAX);
    return solid;
}

static void swap_masks(Mask *one, Mask *other) {
    Mask kept = *one;
    *one = *other;
    *other = kept;
}

/* A wider gap is closed only if that fills much more, since it may be the space between two legs. A bold ring
 * or letter keeps its hole. */
static void fill_outlines(Mask *mask, int widest_radius) {
    g_auto(Mask) best = filled(mask, 0);
    for (int divisor = 8; divisor >= 1 && !cancelled(); divisor /= 2) {
        g_auto(Mask) other = filled(mask, widest_radius / divisor);
        if (mask_area(&other) * 100 > mask_area(&best) * 115)
            swap_masks(&best, &other);
    }
    if (thickness_of(&best) >= OUTLINE_RATIO * thickness_of(mask))
        swap_masks(mask, &best);
}

/* The part of `from` in the box, which may reach beyond it. */
static Mask cut_out(const Mask *from, PixelBox box) {
    Mask mask = mask_new(box.right - box.left, box.bottom - box.top);
    for (int y = 0; y < mask.height; y++)
        for (int x = 0; x < mask.width; x++)
            mask.cover[y * mask.width + x] = (uint8_t)mask_at(from, box.left + x, box.top + y);
    return mask;
}

int mask_make_solid(Mask *mask) {
    int dust_side = MAX(mask->width, mask->height) / DUST_SIDES;
    drop_parts(mask, dust_side * dust_side, DUST_TO_PART);
    PixelBox box = mask_bounds(mask);
    int widest_radius = MAX(box.right - box.left, box.bottom - box.top) / 14;
    int margin = widest_radius + 4;
    box = (PixelBox){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};

    g_auto(Mask) solid = cut_out(mask, box);
    fill_outlines(&solid, widest_radius);
    int64_t area = mask_area(&solid);
    drop_parts(&solid, 0, SPECKS_TO_PART);
    int64_t dropped = area - mask_area(&solid);
    fill_holes(&solid, area / PINHOLES_TO_PART);

    Mask result =
        cut_out(&solid, (PixelBox){-box.left, -box.top, mask->width - box.left, mask->height - box.top});
    mask_clear(mask);
    *mask = result;
    return (int)(dropped * 100 / MAX(1, area));
}
