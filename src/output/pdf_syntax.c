#include "output/pdf_syntax.h"

#include "base/cancel.h"
#include "base/scan.h"

enum { BLOCK_SIZE = 4096, LONGEST_STEP = 100 }; /* bytes */

void pdf_append_numbers(GString *out, const double *numbers, size_t count, int decimals, const char *ending) {
    for (size_t i = 0; i < count; i++) {
        append_number(out, numbers[i], decimals);
        g_string_append_c(out, ' ');
    }
    g_string_append(out, ending);
}

void pdf_append_matrix(GString *out, cairo_matrix_t matrix, const char *ending) {
    pdf_append_numbers(out, (double[]){matrix.xx, matrix.yx, matrix.xy, matrix.yy}, 4, 8, "");
    pdf_append_numbers(out, (double[]){matrix.x0, matrix.y0}, 2, 3, ending);
}

/* Most of a book's bytes come from here, so it writes straight into the room that it is given. */
static inline char *put_whole(char *at, double value) {
    double rounded = value < 0 ? value - 0.5 : value + 0.5;
    int32_t whole = (int32_t)CLAMP(rounded, -INT32_MAX, INT32_MAX);
    if (whole < 0)
        *at++ = '-';
    uint32_t digits = (uint32_t)abs(whole);
    int length = 1;
    for (uint32_t rest = digits; rest >= 10; rest /= 10)
        length++;
    for (int i = length - 1; i >= 0; i--) {
        at[i] = (char)('0' + digits % 10);
        digits /= 10;
    }
    at[length] = ' ';
    return at + length + 1;
}

void pdf_append_path(GString *out, const Path *path, double x_factor, double y_factor) {
    static const struct {
        char letter;
        int points;
    } VERBS[] = {
        [PATH_MOVE] = {'m', 1}, [PATH_LINE] = {'l', 1}, [PATH_CURVE] = {'c', 3}, [PATH_CLOSE] = {'h', 0}};
    char block[BLOCK_SIZE];
    char *at = block;
    float(*point)[2] = path->points;
    for (size_t i = 0; i < path->verb_count; i++) {
        PathVerb verb = path->verbs[i];
        for (int left = VERBS[verb].points; left > 0; left--, point++) {
            at = put_whole(at, (*point)[0] * x_factor);
            at = put_whole(at, (*point)[1] * y_factor);
        }
        *at++ = VERBS[verb].letter;
        *at++ = '\n';
        if (at - block > BLOCK_SIZE - LONGEST_STEP) {
            g_string_append_len(out, block, at - block);
            at = block;
            if (cancelled())
                return;
        }
    }
    g_string_append_len(out, block, at - block);
}

const PdfOptions PDF_IN_GRAY = {.colors = PDF_GRAY};

const PdfColorSpace *pdf_color_space(PdfColors colors) {
    static const PdfColorSpace SPACES[] = {[PDF_RGB] = {"DeviceRGB", 3, "rg ", "RG "},
                                           [PDF_GRAY] = {"DeviceGray", 1, "g ", "G "},
                                           [PDF_CMYK] = {"DeviceCMYK", 4, "k ", "K "}};
    return &SPACES[colors];
}

void pdf_color_channels(Color color, const PdfOptions *options, double channels[4]) {
    if (options->colors == PDF_GRAY) {
        channels[0] = color_to_gray(color).red / 255.0;
    } else if (options->colors == PDF_CMYK) {
        separate(options->separation, color, channels);
    } else {
        channels[0] = color.red / 255.0;
        channels[1] = color.green / 255.0;
        channels[2] = color.blue / 255.0;
    }
}

void pdf_append_color(GString *out, Color color, const PdfOptions *options, bool for_stroke) {
    if (color_is_gray(color))
        options = &PDF_IN_GRAY; /* black as RGB would be printed in four inks */
    const PdfColorSpace *space = pdf_color_space(options->colors);
    double channels[4] = {0};
    pdf_color_channels(color, options, channels);
    pdf_append_numbers(out, channels, (size_t)space->channels, 3,
                       for_stroke ? space->stroke_operator : space->fill_operator);
}
