#include "figure/tones.h"

#include <glib.h>
#include <math.h>

#define OUTLIERS 0.01      /* the share at each end that becomes pure white or black */
#define LEAST_RANGE 0.02   /* less is noise */
#define STEEPEST_SHARE 2.0 /* a plain ground must not take the range for its own noise */
#define EVENING 0.6

enum { FINE_BINS = 1024, BINS = 32 };

static int bin_of(double tone, int bins) {
    return CLAMP((int)(tone * bins), 0, bins - 1);
}

/* The tone that this share of them lies below. */
static double quantile(const double *tones, size_t count, double share) {
    size_t counts[FINE_BINS] = {0};
    for (size_t i = 0; i < count; i++)
        counts[bin_of(tones[i], FINE_BINS)]++;
    int bin = 0;
    for (size_t seen = counts[0]; bin < FINE_BINS - 1 && (double)seen < share * (double)count;)
        seen += counts[++bin];
    return (double)bin / FINE_BINS;
}

static void stretch(double *tones, size_t count) {
    double lightest = quantile(tones, count, OUTLIERS);
    double darkest = quantile(tones, count, 1 - OUTLIERS);
    if (darkest - lightest < LEAST_RANGE) { /* then the outliers are the picture */
        lightest = quantile(tones, count, 0.5 / (double)count);
        darkest = quantile(tones, count, 1);
    }
    double range = fmax(darkest - lightest, LEAST_RANGE);
    for (size_t i = 0; i < count; i++)
        tones[i] = CLAMP((tones[i] - lightest) / range, 0, 1);
}

/* Moves each toward its rank among them all. */
static void even_out(double *tones, size_t count) {
    double counts[BINS] = {0};
    for (size_t i = 0; i < count; i++)
        counts[bin_of(tones[i], BINS)]++;
    double below[BINS + 1] = {0};
    for (int bin = 0; bin < BINS; bin++)
        below[bin + 1] = below[bin] + fmin(counts[bin], STEEPEST_SHARE * (double)count / BINS);
    for (size_t i = 0; i < count; i++) {
        int bin = bin_of(tones[i], BINS);
        double rank = below[bin] + (tones[i] * BINS - bin) * (below[bin + 1] - below[bin]);
        tones[i] += EVENING * (rank / below[BINS] - tones[i]);
    }
}

void tones_spread(double *tones, size_t count) {
    if (count == 0)
        return;
    stretch(tones, count);
    even_out(tones, count);
}
