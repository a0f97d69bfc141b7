/* Stored mazes depend on every number and every rounding here. */
#include "image/bodies.h"

#include "draw/paint.h"
#include "image/regions.h"

/* Lengths are in pixels. */
enum {
    SIDE = 320,
    BORDER = 4,
    RIM = 11,           /* of the picture, that is left round the body */
    THINNEST_LIMB = 30, /* half its width */
    THINNEST_EYE = 2,   /* likewise; what is thinner is only a line */
    LARGEST_EYE = 1100, /* in area */
    ROUND_EYES = 20,
    BLUR = 12,
    ENLARGEMENT = 3,
    DARK = 100,
    STRAIGHT = 5, /* a step to the next pixel, in the units of distances */
    SLANTED = 7,
};

static int least_via(const int *distances, int pixel, int row, int along) {
    int straight = MIN(distances[pixel + along], distances[pixel + row]) + STRAIGHT;
    int slanted = MIN(distances[pixel + row - 1], distances[pixel + row + 1]) + SLANTED;
    return MIN(distances[pixel], MIN(straight, slanted));
}

/* Gives a cover, which is none or full, to every pixel within a radius of one that has it. */
static void spread(Mask *mask, uint8_t cover, int radius) {
    int count = mask->width * mask->height;
    g_autofree int *distances = g_new(int, count);
    for (int pixel = 0; pixel < count; pixel++)
        distances[pixel] = (mask->cover[pixel] >= HALF_COVER) == (cover >= HALF_COVER) ? 0 : count;
    for (int pixel = mask->width + 1; pixel < count; pixel++)
        distances[pixel] = least_via(distances, pixel, -mask->width, -1);
    for (int pixel = count - mask->width - 2; pixel >= 0; pixel--)
        distances[pixel] = least_via(distances, pixel, mask->width, 1);
    for (int pixel = 0; pixel < count; pixel++)
        mask->cover[pixel] = distances[pixel] <= radius * STRAIGHT ? cover : FULL_COVER - cover;
}

static void measure_part(const Mask *mask, int first, int *areas) {
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(found, first);
    areas[first] = 1;
    for (guint i = 0; i < found->len; i++) {
        int pixel = g_array_index(found, int, i);
        const int neighbors[] = {pixel - 1, pixel + 1, pixel - mask->width, pixel + mask->width};
        for (size_t side = 0; side < G_N_ELEMENTS(neighbors); side++)
            if (mask->cover[neighbors[side]] && !areas[neighbors[side]]) {
                areas[neighbors[side]] = 1;
                g_array_append_val(found, neighbors[side]);
            }
    }
    for (guint i = 0; i < found->len; i++)
        areas[g_array_index(found, int, i)] = (int)found->len;
}

/* For each pixel, the area of the part that it is in. The mask must be clear along its edges. */
static int *areas_of_parts(const Mask *mask) {
    int count = mask->width * mask->height;
    int *areas = g_new0(int, count);
    for (int pixel = 0; pixel < count; pixel++)
        if (mask->cover[pixel] && !areas[pixel])
            measure_part(mask, pixel, areas);
    return areas;
}

static void keep_small(Mask *mask, int largest) {
    g_autofree int *areas = areas_of_parts(mask);
    for (int pixel = 0; pixel < mask->width * mask->height; pixel++)
        if (areas[pixel] > largest)
            mask->cover[pixel] = 0;
}

static void keep_largest(Mask *mask) {
    g_autofree int *areas = areas_of_parts(mask);
    int largest = 0;
    for (int pixel = 0; pixel < mask->width * mask->height; pixel++)
        largest = MAX(largest, areas[pixel]);
    for (int pixel = 0; pixel < mask->width * mask->height; pixel++)
        if (areas[pixel] < largest)
            mask->cover[pixel] = 0;
}

static void blur_along(Mask *mask, int across, int down) {
    g_auto(Mask) sharp = mask_copy(mask);
    for (int y = 0; y < mask->height; y++)
        for (int x = 0; x < mask->width; x++) {
            int sum = 0;
            for (int step = -BLUR; step <= BLUR; step++)
                sum += (BLUR + 1 - abs(step)) * mask_at(&sharp, x + step * across, y + step * down);
            mask->cover[y * mask->width + x] = (uint8_t)(sum / ((BLUR + 1) * (BLUR + 1)));
        }
}

/* An outline is traced to within so many pixels, so a small mask would give one with corners. */
static Mask enlarged(const Mask *mask) {
    Mask large = mask_new(mask->width * ENLARGEMENT, mask->height * ENLARGEMENT);
    for (int y = 0; y < large.height; y++)
        for (int x = 0; x < large.width; x++) {
            int column = x / ENLARGEMENT;
            int row = y / ENLARGEMENT;
            int across = x % ENLARGEMENT;
            int down = y % ENLARGEMENT;
            int upper =
                mask_at(mask, column, row) * (ENLARGEMENT - across) + mask_at(mask, column + 1, row) * across;
            int lower = mask_at(mask, column, row + 1) * (ENLARGEMENT - across) +
                        mask_at(mask, column + 1, row + 1) * across;
            large.cover[y * large.width + x] =
                (uint8_t)((upper * (ENLARGEMENT - down) + lower * down) / (ENLARGEMENT * ENLARGEMENT));
        }
    return large;
}

static Raster *pixels_of(const Drawing *picture, double scale) {
    g_autoptr(Drawing) bordered = drawing_new(picture->size);
    drawing_place(bordered, picture, transform_new(1, (Point){BORDER / scale, BORDER / scale}));
    Raster *raster = raster_new((int)ceil(picture->size.width * scale) + 2 * BORDER,
                                (int)ceil(picture->size.height * scale) + 2 * BORDER, NULL);
    raster_paint(raster, bordered, scale);
    return raster;
}

static void take_away(Mask *mask, const Mask *other) {
    for (int pixel = 0; pixel < mask->width * mask->height; pixel++)
        mask->cover[pixel] &= ~other->cover[pixel];
}

static bool is_dark(Color color) {
    return color.red < DARK && color.green < DARK && color.blue < DARK;
}

/* All but the rim and the eyes. */
static Mask free_part(const Raster *raster) {
    int count = raster->width * raster->height;
    Mask mask = mask_new(raster->width, raster->height);
    g_auto(Mask) eyes = mask_new(raster->width, raster->height);
    for (int pixel = 0; pixel < count; pixel++) {
        bool is_solid = raster->pixels[pixel] >> 24 >= HALF_COVER;
        mask.cover[pixel] = is_solid ? FULL_COVER : 0;
        eyes.cover[pixel] = is_solid && is_dark(RGB(raster->pixels[pixel])) ? FULL_COVER : 0;
    }
    spread(&mask, 0, RIM);
    spread(&eyes, 0, THINNEST_EYE);
    keep_small(&eyes, LARGEST_EYE);
    spread(&eyes, FULL_COVER, THINNEST_EYE + ROUND_EYES);
    take_away(&mask, &eyes);
    return mask;
}

static Color mean_color(const Raster *raster, const Mask *mask) {
    int sums[3] = {0};
    int count = 0;
    for (int pixel = 0; pixel < mask->width * mask->height; pixel++) {
        if (mask->cover[pixel] < HALF_COVER)
            continue;
        Color color = RGB(raster->pixels[pixel]);
        sums[0] += color.red;
        sums[1] += color.green;
        sums[2] += color.blue;
        count++;
    }
    return count ? (Color){sums[0] / count, sums[1] / count, sums[2] / count, true} : WHITE;
}

Shape *body_find(const Drawing *picture, Body *body) {
    double scale = SIDE / fmax(picture->size.width, picture->size.height);
    g_autoptr(Raster) raster = pixels_of(picture, scale);
    g_auto(Mask) mask = free_part(raster);
    spread(&mask, 0, THINNEST_LIMB);
    keep_largest(&mask);
    spread(&mask, FULL_COVER, THINNEST_LIMB);
    blur_along(&mask, 1, 0);
    blur_along(&mask, 0, 1);
    PixelBox ink = mask_bounds(&mask);
    Transform to_picture = transform_new(1 / scale, (Point){-BORDER / scale, -BORDER / scale});
    *body = (Body){picture, transform_box(to_picture, (Box){ink.left, ink.top, ink.right, ink.bottom}),
                   mean_color(raster, &mask)};
    return shape_of_mask(enlarged(&mask));
}
