#include "draw/style.h"

#include <glib.h>
#include <string.h>

#define DASH_SHARE 0.68 /* of a dash and its gap */

static size_t gradient_size(int stop_count) {
    return sizeof(Gradient) + (size_t)stop_count * sizeof(GradientStop);
}

Gradient *gradient_new(int stop_count) {
    Gradient *gradient = g_atomic_rc_box_alloc0(gradient_size(stop_count));
    cairo_matrix_init_identity(&gradient->matrix);
    gradient->stop_count = stop_count;
    return gradient;
}

Gradient *gradient_copy(const Gradient *gradient) {
    return memcpy(gradient_new(gradient->stop_count), gradient, gradient_size(gradient->stop_count));
}

void gradient_unref(Gradient *gradient) {
    if (gradient)
        g_atomic_rc_box_release(gradient);
}

bool gradient_is_opaque(const Gradient *gradient) {
    for (int i = 0; i < gradient->stop_count; i++)
        if (gradient->stops[i].transparency > 0)
            return false;
    return true;
}

Dashes *dashes_new(int count) {
    Dashes *dashes = g_atomic_rc_box_alloc0(sizeof(Dashes) + (size_t)count * sizeof(double));
    dashes->count = count;
    return dashes;
}

void dashes_unref(Dashes *dashes) {
    if (dashes)
        g_atomic_rc_box_release(dashes);
}

static void *share(void *counted) {
    return counted ? g_atomic_rc_box_acquire(counted) : NULL;
}

Paint paint_copy(const Paint *paint) {
    Paint copy = *paint;
    copy.fill_gradient = share(paint->fill_gradient);
    copy.stroke_gradient = share(paint->stroke_gradient);
    copy.dashes = share(paint->dashes);
    if (paint->square) {
        copy.cap = CAP_SQUARE;
        copy.join = JOIN_MITER;
    }
    if (paint->dash > 0 && !paint->dashes) {
        /* The caps lengthen each dash by the stroke's width. */
        copy.dashes = dashes_new(2);
        copy.dashes->lengths[0] = fmax(0, paint->dash * DASH_SHARE - paint->width);
        copy.dashes->lengths[1] = paint->dash - copy.dashes->lengths[0];
    }
    return copy;
}

void paint_clear(Paint *paint) {
    gradient_unref(paint->fill_gradient);
    gradient_unref(paint->stroke_gradient);
    dashes_unref(paint->dashes);
}
