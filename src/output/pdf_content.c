#include "output/pdf_content.h"

#include "base/scan.h"

#include <inttypes.h>

#define FINEST_STEP 0.03 /* points: a quarter of a dot at 600 dpi */
#define MOST_INK 2.39    /* presses allow 240% */

void pdf_append_numbers(GString *out, const double *numbers, size_t count, int decimals,
                        const char *operator) {
    for (size_t i = 0; i < count; i++) {
        append_number(out, numbers[i], decimals);
        g_string_append_c(out, ' ');
    }
    g_string_append(out, operator);
}

/* Most of a book's bytes come from here, so it writes straight into the room that it is given. */
static char *put_whole(char *at, double value) {
    int32_t whole = (int32_t)CLAMP(value + (value < 0 ? -0.5 : 0.5), -INT32_MAX, INT32_MAX);
    *at = '-';
    at += whole < 0;
    uint32_t digits = (uint32_t)abs(whole);
    int length = 1;
    for (uint32_t rest = digits; rest >= 10; rest /= 10)
        length++;
    for (int i = length; i-- > 0; digits /= 10)
        at[i] = (char)('0' + digits % 10);
    at[length] = ' ';
    return at + length + 1;
}

void pdf_append_path(GString *out, const Path *path, double x_factor, double y_factor) {
    static const int POINTS[] = {[PATH_MOVE] = 1, [PATH_LINE] = 1, [PATH_CURVE] = 3, [PATH_CLOSE] = 0};
    char block[4096], *at = block;
    for (size_t verb = 0, point = 0; verb < path->verb_count; verb++) {
        for (size_t end = point + (size_t)POINTS[path->verbs[verb]]; point < end; point++)
            at = put_whole(put_whole(at, path->points[point][0] * x_factor),
                           path->points[point][1] * y_factor);
        *at++ = "mlch"[path->verbs[verb]];
        *at++ = '\n';
        if (at - block > (ptrdiff_t)sizeof block - 100 || verb + 1 == path->verb_count) {
            g_string_append_len(out, block, at - block);
            at = block;
        }
    }
}

/* The plain formula, with all of the grey as black. */
static void separate(Color color, double inks[4]) {
    double brightest = MAX(color.red, MAX(color.green, color.blue));
    const uint8_t channels[] = {color.red, color.green, color.blue};
    double coloured = 0;
    inks[3] = 1 - brightest / 255;
    for (int i = 0; i < 3; i++)
        coloured += inks[i] = brightest > 0 ? 1 - channels[i] / brightest : 0;
    for (int i = 0; i < 3 && coloured + inks[3] > MOST_INK; i++)
        inks[i] *= (MOST_INK - inks[3]) / coloured;
}

void pdf_append_color(GString *out, Color color, PdfColors colors, bool for_stroke) {
    /* Black as RGB would be printed in four inks. */
    if (colors == PDF_GRAY || color_is_gray(color)) {
        pdf_append_numbers(out, (double[]){color_to_gray(color).red / 255.0}, 1, 3, for_stroke ? "G " : "g ");
    } else if (colors == PDF_CMYK) {
        double inks[4];
        separate(color, inks);
        pdf_append_numbers(out, inks, 4, 3, for_stroke ? "K " : "k ");
    } else {
        pdf_append_numbers(out, (double[]){color.red / 255.0, color.green / 255.0, color.blue / 255.0}, 3, 3,
                           for_stroke ? "RG " : "rg ");
    }
}

/* From units of 1 / `steps` of the mark's own, to the page with y upward. */
static void append_matrix(GString *out, Transform transform, double steps, double page_height) {
    Point axis = point_times(transform.axis, 1 / steps);
    pdf_append_numbers(out, (double[]){axis.x, -axis.y, -axis.y, -axis.x}, 4, 8, "");
    pdf_append_numbers(out, (double[]){transform.shift.x, page_height - transform.shift.y}, 2, 3, "cm\n");
}

/* Whole numbers are short, and quick to write and to compress: the fewest steps to a unit that will do. */
static double steps_needed(const Path *path, double scale) {
    for (size_t i = 0; i < path->point_count; i++)
        if (path->points[i][0] != (float)(int)path->points[i][0] ||
            path->points[i][1] != (float)(int)path->points[i][1])
            return pow(10, fmax(0, ceil(log10(scale / (4 * FINEST_STEP))))) * 2;
    return 1;
}

static void append_stroke_style(GString *out, Paint paint, double steps, PdfColors colors) {
    pdf_append_color(out, paint.stroke, colors, true);
    pdf_append_numbers(out, (double[]){paint.width * steps}, 1, 6,
                       paint.square ? "w 2 J 0 j\n" : "w 1 J 1 j\n");
    if (paint.cap == CAP_BUTT)
        g_string_append(out, "0 J\n");
    if (paint.join == JOIN_MITER)
        g_string_append(out, "0 j\n");
    if (paint.dashes) {
        g_string_append_c(out, '[');
        for (int i = 0; i < paint.dashes->count; i++)
            pdf_append_numbers(out, (double[]){paint.dashes->lengths[i] * steps}, 1, 3, "");
        g_string_append(out, "] 0 d\n");
    }
}

static void append_shape(GString *out, const Mark *mark, const Path *path, double page_height,
                         PdfColors colors) {
    Paint paint = mark->paint;
    double steps = steps_needed(path, transform_scale(mark->transform));
    append_matrix(out, mark->transform, steps, page_height);
    if (paint.fill.set)
        pdf_append_color(out, paint.fill, colors, false);
    if (paint.stroke.set)
        append_stroke_style(out, paint, steps, colors);
    pdf_append_path(out, path, steps, steps);
    g_string_append(out, !paint.fill.set ? "S" : paint.stroke.set ? "B" : "f");
    if (paint.fill.set && paint.even_odd)
        g_string_append_c(out, '*');
}

static void append_marks(GString *out, const Drawing *drawing, Transform outer, double height,
                         const PdfOptions *options) {
    for (guint i = 0; i < drawing->marks->len; i++) {
        Mark mark = *drawing_mark(drawing, i);
        mark.transform = transform_then(mark.transform, outer);
        g_auto(Path) letters = {0};
        if (mark.kind == MARK_TEXT && options->text_as_outlines)
            mark_outlines(&mark, &letters);
        if (mark.kind == MARK_TEXT && letters.verb_count == 0)
            continue;
        g_string_append(out, "q ");
        if (mark.group) {
            if (mark.path) {
                Box clip = transform_box(mark.transform, path_bounds(mark.path));
                pdf_append_numbers(
                    out, (double[]){clip.left, height - clip.bottom, box_width(clip), box_height(clip)}, 4, 3,
                    "re W n\n");
            }
            append_marks(out, mark.group, mark.transform, height, options);
        } else if (mark.picture) {
            Size size = mark.picture->size;
            append_matrix(out, mark.transform, 1, height);
            pdf_append_numbers(out, (double[]){size.width, 0, 0, -size.height, 0, size.height}, 6, 3, "cm ");
            g_string_append_printf(out, "/I%" PRIx64 " Do", mark.picture->hash);
        } else {
            append_shape(out, &mark, mark.kind == MARK_TEXT ? &letters : mark.path, height, options->colors);
        }
        g_string_append(out, " Q\n");
    }
}

GString *pdf_graphics(const Drawing *drawing, const PdfOptions *options) {
    GString *out = g_string_sized_new(1 << 14);
    append_marks(out, drawing, IDENTITY, drawing->size.height, options);
    return out;
}

char *pdf_image_name(const Raster *raster) {
    return g_strdup_printf("I%" PRIx64, raster->hash);
}

GBytes *pdf_image_samples(const Raster *raster, PdfColors colors) {
    size_t count = (size_t)raster->width * raster->height, channels = colors == PDF_GRAY  ? 1
                                                                      : colors == PDF_RGB ? 3
                                                                                          : 4;
    uint8_t *samples = g_malloc(count * channels), *out = samples;
    for (size_t i = 0; i < count; i++) {
        Color color = RGB(raster->pixels[i] + (255 - (raster->pixels[i] >> 24)) * 0x010101);
        if (colors == PDF_GRAY) {
            *out++ = color_to_gray(color).red;
        } else if (colors == PDF_RGB) {
            *out++ = color.red;
            *out++ = color.green;
            *out++ = color.blue;
        } else {
            double inks[4];
            separate(color, inks);
            for (int ink = 0; ink < 4; ink++)
                *out++ = (uint8_t)(inks[ink] * 255);
        }
    }
    return g_bytes_new_take(samples, count * channels);
}
