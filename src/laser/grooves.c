#include "laser/grooves.h"

#include "laser/narrowest.h"
#include "laser/size_checks.h"

#define LEAST_LAND (0.4 * MM)
#define LEAST_GROOVE (1 * MM)
#define GROOVE_SHARE 0.78 /* of the pitch, where neither the groove's width nor the land's is given */
#define FINGER_GROOVE (12 * MM)
#define USUAL_SIDE (190 * MM)

/* Passages come nearer to each other than walls do, by a share that depends on the grid and on the maze. */
static void measure_pitch(ScaledMaze *scaled) {
    const double trial_scale = 20 * MM;
    scaled_set_scale(scaled, trial_scale);
    g_autoptr(Lines) lines = scaled_lines(scaled, &scaled->lines);
    scaled->pitch = narrowest_near(lines, ON_EITHER_SIDE, scaled->pitch * trial_scale) / trial_scale;
}

static double groove_width(const ScaledMaze *scaled) {
    return scaled->wall;
}

/* Grooves that suit a finger, if the piece is then small enough to print. */
static void size_for_finger(ScaledMaze *scaled) {
    scaled_resize(scaled, groove_width, FINGER_GROOVE);
    double largest = USUAL_SIDE / fmax(box_width(scaled->extent), box_height(scaled->extent));
    double scale = fmin(scaled->scale, largest);
    scaled_resize(scaled, groove_width, 3 * LEAST_GROOVE);
    scaled_set_scale(scaled, fmax(scaled->scale, scale));
}

static void suggest_size(const ScaledMaze *scaled, double (*measure)(const ScaledMaze *), double wanted,
                         Diagnostic *diagnostic) {
    ScaledMaze larger = *scaled;
    scaled_resize(&larger, measure, wanted);
    g_autofree char *setting = size_setting(&larger);
    diagnostic_hint(diagnostic, "use %s or more, or fewer cells", setting);
}

static void report_thin_land(const ScaledMaze *scaled, GrooveRules rules, Report *report) {
    double land = scaled_gap(scaled);
    bool is_as_asked = fabs(land - scaled->look.wall_width) < 1e-6;
    const char *key = is_as_asked ? "wall-width" : size_key(scaled);
    Diagnostic *diagnostic =
        land < LEAST_LAND
            ? report_blame(report, key, "grooves of %.3g mm would run into each other", scaled->wall / MM)
            : report_warning(report, key, "walls of %.2f mm between the grooves are fragile", land / MM);
    if (is_as_asked)
        diagnostic_hint(diagnostic, "use wall-width: %gmm or more", rules.fragile_land / MM);
    else
        suggest_size(scaled, scaled_gap, rules.fragile_land, diagnostic);
}

bool size_for_grooves(ScaledMaze *scaled, GrooveRules rules, Report *report) {
    if (scaled->lines.verb_count == 0) {
        report_blame(report, "size", "a single cell has no passages to make grooves of");
        return false;
    }
    measure_pitch(scaled);
    double land = scaled->look.wall_width;
    if (rules.width > 0) {
        scaled->groove = rules.width;
    } else {
        scaled->groove = -land;
        scaled->groove_share = scaled->pitch * (land > 0 ? 1 : GROOVE_SHARE);
    }
    if (!scaled_take_asked_size(scaled)) {
        if (rules.width > 0)
            scaled_resize(scaled, scaled_gap, land > 0 ? land : rules.usual_land);
        else
            size_for_finger(scaled);
    }

    if (rules.width == 0 && scaled->wall < LEAST_GROOVE) {
        suggest_size(scaled, groove_width, LEAST_GROOVE,
                     report_blame(report, size_key(scaled), "at this size there is no room for grooves"));
        return false;
    }
    if (scaled_gap(scaled) < rules.fragile_land - 1e-6)
        report_thin_land(scaled, rules, report);
    return scaled_gap(scaled) >= LEAST_LAND;
}

Region grooves_region(const ScaledMaze *scaled) {
    g_autoptr(Lines) lines = scaled_lines(scaled, &scaled->lines);
    return region_around(scaled->geos, lines, scaled->wall / 2, CORNERS_ROUND);
}

Clearances grooves_measure(const ScaledMaze *scaled, Region board, Region grooves) {
    g_autoptr(Lines) edges = region_edges(region_minus(board, grooves));
    return (Clearances){narrowest_near(edges, ON_THE_INSIDE, scaled_gap(scaled)),
                        narrowest_within(edges, ON_THE_OUTSIDE, scaled->wall)};
}
