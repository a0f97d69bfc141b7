#include "grid/shape.h"

#include "base/random.h"
#include "grid/artwork.h"
#include "grid/contours.h"

#include <stdlib.h>

enum { CURVE_STEPS = 32, ART_SIDE = 100, ART_SCALE = MASK_SIDE * SUBPIXELS / ART_SIDE };

Shape *shape_of_mask(Mask mask) {
    if (!mask_crop(&mask)) {
        mask_clear(&mask);
        return NULL;
    }
    Shape *shape = g_new(Shape, 1);
    *shape = (Shape){SHAPE_OWN,
                     hash_bytes((uint64_t)mask.width, mask.cover, (size_t)mask.width * mask.height), mask};
    g_autoptr(GPtrArray) contours = contours_trace(&mask);
    int64_t double_area = 0, length = 1;
    for (guint i = 0; i < contours->len; i++) {
        double_area += contour_double_area(contours->pdata[i]);
        length += contour_length(contours->pdata[i]);
        shape->parts += contour_double_area(contours->pdata[i]) > 0;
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
    int64_t x = strtol(*text, &end, 10), y = strtol(end, &end, 10);
    *text = end;
    return spot_scale((Spot){x, y}, ART_SCALE, 1);
}

static void add_curve(GArray *polygon, Spot first, Spot second, Spot to) {
    Spot from = contour_spot(polygon, polygon->len - 1);
    for (int64_t t = 1; t <= CURVE_STEPS; t++) {
        Spot a = spot_between(from, first, t, CURVE_STEPS), b = spot_between(first, second, t, CURVE_STEPS),
             c = spot_between(second, to, t, CURVE_STEPS);
        Spot spot = spot_between(spot_between(a, b, t, CURVE_STEPS), spot_between(b, c, t, CURVE_STEPS), t,
                                 CURVE_STEPS);
        g_array_append_val(polygon, spot);
    }
}

static void add_oval(GArray *polygon, Spot center, Spot radii) {
    const Spot spokes[] = {{radii.x, 0}, {0, radii.y}, {-radii.x, 0}, {0, -radii.y}, {radii.x, 0}};
    g_array_append_vals(polygon, (Spot[]){spot_add(center, spokes[0])}, 1);
    for (int i = 0; i < 4; i++) {
        Spot from = spot_add(center, spokes[i]), to = spot_add(center, spokes[i + 1]);
        add_curve(polygon, spot_add(from, spot_scale(spokes[i + 1], 5523, 10000)),
                  spot_add(to, spot_scale(spokes[i], 5523, 10000)), to);
    }
}

static void add_mirror_image(GArray *polygon) {
    for (guint i = polygon->len; i-- > 0;) {
        Spot spot = contour_spot(polygon, i);
        spot.x = ART_SIDE * ART_SCALE - spot.x;
        g_array_append_val(polygon, spot);
    }
}

Shape *shape_built_in(int number) {
    Mask mask = mask_new(MASK_SIDE, MASK_SIDE);
    g_autoptr(GArray) polygon = g_array_new(FALSE, FALSE, sizeof(Spot));
    for (const char *text = ARTWORK[number - FIRST_BUILT_IN_SHAPE].outline; *text;) {
        char verb = *text++;
        Spot spots[3];
        for (int i = 0; i < (verb == 'C' ? 3 : verb == 'O' ? 2 : verb == 'M' || verb == 'L'); i++)
            spots[i] = read_spot(&text);
        if (verb == 'M' || verb == 'L')
            g_array_append_val(polygon, spots[0]);
        else if (verb == 'C')
            add_curve(polygon, spots[0], spots[1], spots[2]);
        else if (verb == 'O')
            add_oval(polygon, spots[0], spots[1]);
        else if (verb == 'Y')
            add_mirror_image(polygon);
        if (verb == 'Z' || verb == 'X') {
            mask_fill(&mask, (const Spot *)polygon->data, polygon->len, verb == 'X');
            g_array_set_size(polygon, 0);
        }
    }
    Shape *shape = shape_of_mask(mask);
    shape->number = number;
    return shape;
}
