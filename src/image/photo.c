#include "image/photo.h"

#include "draw/paint.h"

#define LONGER_SIDE 640.0 /* in pixels; finer than the cells of a poster */
#define BARE_SHARE 0.6    /* of its edge, above which a picture is a figure on a ground */
#define FIGURE_MARGIN 0.04

enum { FAINTEST_TONE = 8 }; /* of 255; less is a JPEG's noise */

struct Photo {
    int width, height, proportion;
    uint32_t *sums; /* of the darkness above and to the left of each pixel's corner */
    Box figure;     /* empty for a scene */
    Point focus;
};

typedef struct {
    int width, height;
    uint8_t *darkness;
} Tones;

static int tone_at(Tones tones, int x, int y) {
    return tones.darkness[y * tones.width + x];
}

static Raster *pixels_of(const Drawing *picture) {
    double scale = LONGER_SIDE / fmax(picture->size.width, picture->size.height);
    int width = (int)fmax(1, floor(picture->size.width * scale + 1e-6));
    int height = (int)fmax(1, floor(picture->size.height * scale + 1e-6));
    Raster *raster = raster_new(width, height, NULL);
    cairo_surface_t *surface = raster_surface(raster);
    cairo_t *cairo = cairo_create(surface);
    g_auto(Painter) painter = painter_new(picture, scale, RASTER_VERBS_A_PIECE);
    painter_paint(&painter, cairo, (Box){0, 0, width, height});
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return raster;
}

static uint8_t darkness_over_white(uint32_t pixel) {
    Color color = RGB(pixel);
    int light = (30 * color.red + 59 * color.green + 11 * color.blue) / 100;
    return (uint8_t)MAX(0, (int)(pixel >> 24) - light);
}

static uint8_t opacity(uint32_t pixel) {
    return (uint8_t)(pixel >> 24);
}

/* False if they are all alike. */
static bool read_tones(const Raster *raster, uint8_t (*tone_of)(uint32_t pixel), Tones tones) {
    int least = UINT8_MAX;
    int most = 0;
    for (int i = 0; i < tones.width * tones.height; i++) {
        tones.darkness[i] = tone_of(raster->pixels[i]);
        least = MIN(least, tones.darkness[i]);
        most = MAX(most, tones.darkness[i]);
    }
    return most - least >= FAINTEST_TONE;
}

static uint32_t *running_sums(Tones tones) {
    int stride = tones.width + 1;
    uint32_t *sums = g_new0(uint32_t, (size_t)stride * (size_t)(tones.height + 1));
    for (int y = 0; y < tones.height; y++) {
        uint32_t in_row = 0;
        for (int x = 0; x < tones.width; x++) {
            in_row += (uint32_t)tone_at(tones, x, y);
            sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + in_row;
        }
    }
    return sums;
}

static Box find_figure(Tones tones) {
    Box ink = EMPTY_BOX;
    int edge = 0;
    int bare_edge = 0;
    for (int y = 0; y < tones.height; y++)
        for (int x = 0; x < tones.width; x++) {
            bool is_bare = tone_at(tones, x, y) < FAINTEST_TONE;
            bool is_on_edge = x == 0 || y == 0 || x == tones.width - 1 || y == tones.height - 1;
            edge += is_on_edge;
            bare_edge += is_on_edge && is_bare;
            if (!is_bare)
                ink = box_include(box_include(ink, (Point){x, y}), (Point){x + 1, y + 1});
        }
    return bare_edge > BARE_SHARE * edge ? ink : EMPTY_BOX;
}

/* Where its detail lies, but higher, since a head has less detail than the clothes below it. */
static Point find_focus(Tones tones) {
    Point sum = {0, 0};
    double total = 1;
    for (int y = 1; y < tones.height; y++)
        for (int x = 1; x < tones.width; x++) {
            int tone = tone_at(tones, x, y);
            double contrast = abs(tone - tone_at(tones, x - 1, y)) + abs(tone - tone_at(tones, x, y - 1));
            sum = point_step(sum, (Point){x, y}, contrast * contrast);
            total += contrast * contrast;
        }
    return (Point){sum.x / total, 0.7 * sum.y / total};
}

Photo *photo_new(const Drawing *picture) {
    g_autoptr(Raster) raster = pixels_of(picture);
    g_autofree uint8_t *darkness = g_malloc((size_t)raster->width * (size_t)raster->height);
    Tones tones = {raster->width, raster->height, darkness};
    /* White on a clear ground has no tones, but it has a shape. */
    if (!read_tones(raster, darkness_over_white, tones) && !read_tones(raster, opacity, tones))
        return NULL;
    Photo *photo = g_new(Photo, 1);
    *photo = (Photo){
        .width = tones.width,
        .height = tones.height,
        .proportion = (int)CLAMP(round(100 * picture->size.height / picture->size.width), 1, 10000),
        .sums = running_sums(tones),
        .figure = find_figure(tones),
        .focus = find_focus(tones),
    };
    return photo;
}

void photo_free(Photo *photo) {
    if (photo)
        g_free(photo->sums);
    g_free(photo);
}

int photo_proportion(const Photo *photo) {
    return photo->proportion;
}

/* The middle of a window that is as near `wanted` as it can be without leaving the whole. */
static double middle_within(double wanted, double window, double whole) {
    return fmax(window / 2, fmin(wanted, whole - window / 2));
}

Transform photo_view(const Photo *photo, Box frame) {
    Size size = box_size(frame);
    double scale = fmin(photo->width / size.width, photo->height / size.height);
    Point middle = {middle_within(photo->focus.x, size.width * scale, photo->width),
                    middle_within(photo->focus.y, size.height * scale, photo->height)};
    if (!box_is_empty(photo->figure)) {
        Size figure = box_size(photo->figure);
        scale = fmax(figure.width / size.width, figure.height / size.height) * (1 + 2 * FIGURE_MARGIN);
        middle = box_center(photo->figure);
    }
    return transform_new(scale, point_step(middle, box_center(frame), -scale));
}

/* The running sum, at any point between the pixels' corners. */
static double sum_at(const Photo *photo, double x, double y) {
    x = CLAMP(x, 0, photo->width);
    y = CLAMP(y, 0, photo->height);
    int column = MIN((int)x, photo->width - 1);
    int row = MIN((int)y, photo->height - 1);
    const uint32_t *above = &photo->sums[row * (photo->width + 1) + column];
    const uint32_t *below = above + photo->width + 1;
    double upper = above[0] + (x - column) * (above[1] - above[0]);
    double lower = below[0] + (x - column) * (below[1] - below[0]);
    return upper + (y - row) * (lower - upper);
}

double photo_darkness(const Photo *photo, Box box) {
    double sum = sum_at(photo, box.right, box.bottom) - sum_at(photo, box.left, box.bottom) -
                 sum_at(photo, box.right, box.top) + sum_at(photo, box.left, box.top);
    return sum / (box_width(box) * box_height(box)) / UINT8_MAX;
}
