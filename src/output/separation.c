#include "output/separation.h"

#include "base/files.h"

#include <string.h>

#define MOST_INK 2.39 /* with room for rounding */
#define MOST_BYTES (32 * MEBIBYTE)
enum { BLACK_INK = 3, INKS };
/* The Host is asked once, for a lattice of colours, and the rest are found between those. */
enum { STEP = 5, SIDE = 255 / STEP + 1, POINTS = SIDE * SIDE * SIDE };
static const int STRIDES[3] = {SIDE * SIDE, SIDE, 1};

struct Separation {
    GBytes *profile;
    uint8_t inks[POINTS][INKS];
};

static const char *fault_in_header(GBytes *profile) {
    enum { VERSION = 8, CLASS = 12, SPACE = 16, SIGNATURE = 36, HEADER_SIZE = 128 };
    size_t size;
    const char *header = g_bytes_get_data(profile, &size);
    if (size < HEADER_SIZE || memcmp(header + SIGNATURE, "acsp", 4) != 0)
        return "it is not an ICC profile";
    if (memcmp(header + CLASS, "prtr", 4) != 0 || memcmp(header + SPACE, "CMYK", 4) != 0)
        return "it is not for a CMYK press";
    return header[VERSION] > 2 ? "PDF/X-1a takes only version 2 of ICC" : NULL;
}

/* Gives what the Host finds wrong, or NULL. */
static char *fill_lattice(const Host *host, Separation *separation) {
    g_autofree uint8_t *colors = g_malloc_n(POINTS, 3);
    for (int point = 0; point < POINTS; point++)
        for (int axis = 0; axis < 3; axis++)
            colors[3 * point + axis] = (uint8_t)(point / STRIDES[axis] % SIDE * STEP);
    char *fault =
        host->separate_colors(host->context, g_bytes_get_data(separation->profile, NULL),
                              g_bytes_get_size(separation->profile), colors, separation->inks[0], POINTS);
    /* Walls and type in four inks would blur wherever the plates slip. */
    for (int step = 0; step < SIDE; step++) {
        int gray = step * (STRIDES[0] + STRIDES[1] + STRIDES[2]);
        memcpy(separation->inks[gray], (uint8_t[]){0, 0, 0, (uint8_t)(255 - step * STEP)}, INKS);
    }
    return fault;
}

Separation *separation_load(const Host *host, const Node *name, Report *report) {
    if (!host->separate_colors) {
        diagnostic_hint(report_error(report, name->place, "a colour profile cannot be applied here"),
                        "build this config with the mazepress program, or remove color-profile");
        return NULL;
    }
    g_autofree char *path = file_resolve(name->text, name->place);
    GBytes *profile = file_read(host, path, MOST_BYTES, name->place, report);
    if (!profile)
        return NULL;
    Separation *separation = g_new0(Separation, 1);
    separation->profile = profile;
    g_autofree char *fault = g_strdup(fault_in_header(profile));
    if (!fault)
        fault = fill_lattice(host, separation);
    if (!fault)
        return separation;
    diagnostic_hint(report_error(report, name->place, "cannot use \"%s\": %s", name->text, fault),
                    "ask your printer for its profile; IngramSpark prints to SWOP");
    separation_free(separation);
    return NULL;
}

void separation_free(Separation *separation) {
    if (separation)
        g_bytes_unref(separation->profile);
    g_free(separation);
}

GBytes *separation_profile(const Separation *separation) {
    return separation->profile;
}

/* With all of the grey printed in black. */
static void subtract(const uint8_t channels[3], double inks[INKS]) {
    double brightest = MAX(channels[0], MAX(channels[1], channels[2]));
    for (int i = 0; i < 3; i++)
        inks[i] = brightest > 0 ? 1 - channels[i] / brightest : 0;
    inks[BLACK_INK] = 1 - brightest / 255;
}

/* Within a tetrahedron: it crosses the lattice's cube an axis at a time, the furthest first. So a grey is
 * mixed from greys alone. */
static void interpolate(const Separation *separation, const uint8_t channels[3], double inks[INKS]) {
    int point = 0;
    int beyond[3];
    for (int axis = 0; axis < 3; axis++) {
        point += channels[axis] / STEP * STRIDES[axis];
        beyond[axis] = channels[axis] % STEP;
    }
    int sums[INKS] = {0};
    for (int left = STEP; left > 0;) {
        int axis = beyond[0] >= beyond[1] ? 0 : 1;
        if (beyond[2] > beyond[axis])
            axis = 2;
        for (int ink = 0; ink < INKS; ink++)
            sums[ink] += (left - beyond[axis]) * separation->inks[point][ink];
        left = beyond[axis];
        beyond[axis] = 0;
        point += STRIDES[axis];
    }
    for (int ink = 0; ink < INKS; ink++)
        inks[ink] = sums[ink] / (255.0 * STEP);
}

void separate(const Separation *separation, Color color, double inks[4]) {
    const uint8_t channels[] = {color.red, color.green, color.blue};
    if (separation)
        interpolate(separation, channels, inks);
    else
        subtract(channels, inks);
    double colored = inks[0] + inks[1] + inks[2];
    if (colored + inks[BLACK_INK] > MOST_INK)
        for (int i = 0; i < 3; i++)
            inks[i] *= (MOST_INK - inks[BLACK_INK]) / colored;
}
