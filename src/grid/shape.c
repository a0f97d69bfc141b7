#include "grid/shape.h"

#include "base/random.h"
#include "grid/artwork.h"
#include "grid/contours.h"

#include <stdlib.h>

enum {
    CURVE_STEPS = 32, /* straight lines to a curve */
    ART_SIDE = 100,   /* of the square that artwork is drawn in */
    ART_SCALE = MASK_SIDE * SUBPIXELS / ART_SIDE,
};

Shape *shape_of_mask(Mask mask) {
    if (!mask_crop(&mask)) {
        mask_clear(&mask);
        return NULL;
    }
    Shape *shape = g_new(Shape, 1);
    *shape = (Shape){
        .number = SHAPE_OWN,
        .hash = hash_bytes((uint64_t)mask.width, mask.cover, (size_t)mask.width * mask.height),
        .mask = mask,
    };
    g_autoptr(GPtrArray) contours = contours_trace(&mask);
    int64_t double_area = 0;
    int64_t length = 1; /* never 0, since it divides */
    for (guint i = 0; i < contours->len; i++) {
        int64_t enclosed = contour_double_area(contours->pdata[i]);
        double_area += enclosed;
        length += contour_length(contours->pdata[i]);
        if (enclosed > 0)
            shape->parts++;
    }
    shape->area = MAX(1, double_area / 2 / SUBPIXELS / SUBPIXELS);
    shape->thickness = MAX(1, double_area / length);
    return shape;
}

void shape_free(Shape *shape) {
    if (shape)
        mask_clear(&shape->mask);
    g_free(shape);
}

const char *shape_choices(int index) {
    return ARTWORK[index].name;
}

static Spot read_spot(const char **text) {
    char *end;
    int64_t x = strtol(*text, &end, 10);
    int64_t y = strtol(end, &end, 10);
    *text = end;
    return spot_scale((Spot){x, y}, ART_SCALE, 1);
}

static void add_spot(GArray *polygon, Spot spot) {
    g_array_append_val(polygon, spot);
}

/* A cubic Bezier curve from the polygon's last spot, by de Casteljau's method. */
static void add_curve(GArray *polygon, Spot first_control, Spot second_control, Spot to) {
    Spot from = contour_spot(polygon, polygon->len - 1);
    for (int64_t step = 1; step <= CURVE_STEPS; step++) {
        Spot a = spot_between(from, first_control, step, CURVE_STEPS);
        Spot b = spot_between(first_control, second_control, step, CURVE_STEPS);
        Spot c = spot_between(second_control, to, step, CURVE_STEPS);
        Spot ab = spot_between(a, b, step, CURVE_STEPS);
        Spot bc = spot_between(b, c, step, CURVE_STEPS);
        add_spot(polygon, spot_between(ab, bc, step, CURVE_STEPS));
    }
}

static void add_oval(GArray *polygon, Spot center, Spot radii) {
    enum { HANDLE = 5523 }; /* in ten-thousandths of the radius: makes a curve a quarter circle */
    const Spot spokes[] = {{radii.x, 0}, {0, radii.y}, {-radii.x, 0}, {0, -radii.y}, {radii.x, 0}};
    add_spot(polygon, spot_add(center, spokes[0]));
    for (int i = 0; i < 4; i++) {
        Spot from = spot_add(center, spokes[i]);
        Spot to = spot_add(center, spokes[i + 1]);
        add_curve(polygon, spot_add(from, spot_scale(spokes[i + 1], HANDLE, 10000)),
                  spot_add(to, spot_scale(spokes[i], HANDLE, 10000)), to);
    }
}

static void add_mirror_image(GArray *polygon) {
    for (guint i = polygon->len; i-- > 0;) {
        Spot spot = contour_spot(polygon, i);
        spot.x = ART_SIDE * ART_SCALE - spot.x;
        g_array_append_val(polygon, spot);
    }
}

/* Obeys the command that `text` begins with, and gives the rest of the text. See artwork.h. */
static const char *draw_command(const char *text, GArray *polygon, Mask *mask) {
    char verb = *text++;
    if (verb == 'M' || verb == 'L') {
        add_spot(polygon, read_spot(&text));
    } else if (verb == 'C') {
        Spot first_control = read_spot(&text);
        Spot second_control = read_spot(&text);
        add_curve(polygon, first_control, second_control, read_spot(&text));
    } else if (verb == 'O') {
        Spot center = read_spot(&text);
        add_oval(polygon, center, read_spot(&text));
    } else if (verb == 'Y') {
        add_mirror_image(polygon);
    } else if (verb == 'Z' || verb == 'X') {
        mask_fill(mask, (const Spot *)polygon->data, polygon->len, verb == 'X');
        g_array_set_size(polygon, 0);
    }
    return text;
}

Shape *shape_built_in(int number) {
    Mask mask = mask_new(MASK_SIDE, MASK_SIDE);
    g_autoptr(GArray) polygon = g_array_new(FALSE, FALSE, sizeof(Spot));
    const char *text = ARTWORK[number - FIRST_BUILT_IN_SHAPE].outline;
    while (*text)
        text = draw_command(text, polygon, &mask);
    Shape *shape = shape_of_mask(mask);
    shape->number = number;
    return shape;
}
