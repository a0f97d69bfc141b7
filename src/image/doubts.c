#include "image/doubts.h"

#include "image/regions.h"

#define PLAIN_GROUND_HINT "use a picture of one figure on a plain or transparent ground"
#define EDITION_HINT "edition: 2 finds a figure on any plain ground, and fills outlines"
#define RECTANGLE "is a plain rectangle"
enum { QUICK_SIDE = 200, MOST_DROPPED_PERCENT = 15, MOST_MISREAD_PERCENT = 25 };

typedef struct {
    const char *fault; /* NULL if there is none */
    const char *hint;
} Doubt;

static void warn(Doubt doubt, const Node *name, Report *report) {
    if (!doubt.fault)
        return;
    Diagnostic *warning = report_warning(report, NULL, "the shape in \"%s\" %s", name->text, doubt.fault);
    diagnostic_locate(warning, name->place);
    diagnostic_hint(warning, "%s", doubt.hint);
}

static Doubt doubt_of_cutout(const Cutout *cutout) {
    if (mask_is_rectangle(&cutout->mask))
        return (Doubt){RECTANGLE, PLAIN_GROUND_HINT};
    if (cutout->has_busy_ground)
        return (Doubt){"is a guess, since the picture has no plain ground", PLAIN_GROUND_HINT};
    if (cutout->dropped_percent > MOST_DROPPED_PERCENT)
        return (Doubt){"has lost much of the figure, which is in many small pieces", PLAIN_GROUND_HINT};
    if (mask_is_thin_lines(&cutout->mask))
        return (Doubt){"is only thin lines", "close the gaps in its outline, or fill it in"};
    return (Doubt){0};
}

void warn_of_doubtful_cutout(const Cutout *cutout, const Node *name, Report *report) {
    warn(doubt_of_cutout(cutout), name, report);
}

/* Two masks of one picture, at any two sizes. */
static Doubt doubt_of_difference(const Mask *found, const Mask *expected) {
    int64_t missing = 0;
    int64_t extra = 0;
    for (int y = 0; y < expected->height; y++)
        for (int x = 0; x < expected->width; x++) {
            bool is_expected = mask_covers(expected, x, y);
            bool is_found = mask_covers(found, (2 * x + 1) * found->width / (2 * expected->width),
                                        (2 * y + 1) * found->height / (2 * expected->height));
            if (is_expected && !is_found)
                missing++;
            if (is_found && !is_expected)
                extra++;
        }
    int64_t most = mask_area(expected) * MOST_MISREAD_PERCENT / 100;
    if (extra > most)
        return (Doubt){"takes in much of the ground", EDITION_HINT};
    if (missing > most)
        return (Doubt){"has lost much of the figure, where it is pale or only outlined", EDITION_HINT};
    return (Doubt){0};
}

void warn_of_misread_picture(const Mask *mask, Scan *picture, const Node *name, Report *report) {
    g_auto(Cutout) cutout = cutout_of(picture, QUICK_SIDE);
    Doubt doubt = doubt_of_cutout(&cutout);
    bool cutout_is_sound = !doubt.fault && mask_area(&cutout.mask) > 0;
    if (mask_is_rectangle(mask))
        doubt = (Doubt){RECTANGLE, cutout_is_sound ? EDITION_HINT : PLAIN_GROUND_HINT};
    else if (cutout_is_sound)
        doubt = doubt_of_difference(mask, &cutout.mask);
    else if (mask_is_rectangle(&cutout.mask))
        doubt.fault = "is a frame, or a part of a rectangle";
    else if (cutout.dropped_percent > MOST_DROPPED_PERCENT) /* which edition 1 keeps */
        doubt.fault = "is in many small pieces";
    warn(doubt, name, report);
}
