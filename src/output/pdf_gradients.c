#include "output/pdf_gradients.h"

#include "output/pdf_syntax.h"

#define LEAST_GAP 1e-5 /* a PDF's stops may not coincide */

/* The stops, with one at each end, and each after the one before. */
static GArray *spread_stops(const Gradient *gradient) {
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(GradientStop));
    GradientStop first = gradient->stops[0];
    GradientStop last = gradient->stops[gradient->stop_count - 1];
    if (first.offset > 0)
        g_array_append_val(stops, ((GradientStop){0, first.color}));
    g_array_append_vals(stops, gradient->stops, (guint)gradient->stop_count);
    if (last.offset < 1)
        g_array_append_val(stops, ((GradientStop){1, last.color}));
    GradientStop *all = (GradientStop *)stops->data;
    for (guint i = 1; i < stops->len; i++)
        all[i].offset = fmax(all[i].offset, all[i - 1].offset + LEAST_GAP);
    double end = all[stops->len - 1].offset;
    for (guint i = 1; i < stops->len; i++)
        all[i].offset /= end;
    return stops;
}

static void append_channels(GString *out, Color color, const PdfOptions *options, const char *ending) {
    double channels[4];
    pdf_color_channels(color, options, channels);
    pdf_append_numbers(out, channels, (size_t)pdf_color_space(options->colors)->channels, 3, ending);
}

/* A straight blend from each stop to the next, stitched together. */
static void append_function(GString *out, const Gradient *gradient, const PdfOptions *options) {
    g_autoptr(GArray) spread = spread_stops(gradient);
    const GradientStop *stops = (const GradientStop *)spread->data;
    g_string_append(out, "<< /FunctionType 3 /Domain [0 1] /Functions [\n");
    for (guint i = 1; i < spread->len; i++) {
        g_string_append(out, "<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [");
        append_channels(out, stops[i - 1].color, options, "] /C1 [");
        append_channels(out, stops[i].color, options, "] >>\n");
    }
    g_string_append(out, "] /Bounds [");
    for (guint i = 1; i + 1 < spread->len; i++)
        pdf_append_numbers(out, &stops[i].offset, 1, 6, "");
    g_string_append(out, "] /Encode [");
    for (guint i = 1; i < spread->len; i++)
        g_string_append(out, "0 1 ");
    g_string_append(out, "] >>");
}

static bool is_gray(const Gradient *gradient) {
    for (int i = 0; i < gradient->stop_count; i++)
        if (!color_is_gray(gradient->stops[i].color))
            return false;
    return true;
}

void pdf_append_shading(GString *out, const Gradient *gradient, const PdfOptions *options) {
    if (is_gray(gradient))
        options = &PDF_IN_GRAY;
    Point from = gradient->from;
    Point to = gradient->to;
    if (gradient->is_radial) {
        double circles[] = {from.x, from.y, gradient->from_radius, to.x, to.y, gradient->to_radius};
        g_string_append(out, "/ShadingType 3 /Coords [");
        pdf_append_numbers(out, circles, 6, 6, "] ");
    } else {
        g_string_append(out, "/ShadingType 2 /Coords [");
        pdf_append_numbers(out, (double[]){from.x, from.y, to.x, to.y}, 4, 6, "] ");
    }
    g_string_append_printf(out, "/ColorSpace /%s /Extend [true true] /Function ",
                           pdf_color_space(options->colors)->name);
    append_function(out, gradient, options);
}

void pdf_append_opacity_shading(GString *out, const Gradient *gradient) {
    Gradient *mask = gradient_copy(gradient);
    for (int i = 0; i < mask->stop_count; i++)
        mask->stops[i].color = color_mix(WHITE, BLACK, mask->stops[i].transparency);
    pdf_append_shading(out, mask, &PDF_IN_GRAY);
    gradient_unref(mask);
}
