#include "laser/size_checks.h"

#define FRAGILE_WALL (1 * MM) /* any thinner one gets a warning */
#define LEAST_GAP (0.1 * MM)
#define SUGGESTED_GAP (1 * MM)

/* In millimetres, up to the next tenth. */
static double rounded_up_mm(double length) {
    return ceil(length / MM * 10 - 1e-6) / 10;
}

const char *size_key(const ScaledMaze *scaled) {
    return scaled->look.width > 0 ? "width" : "cell-size";
}

char *size_setting(const ScaledMaze *scaled) {
    double length =
        scaled->look.width > 0 ? scaled_width(scaled) : scaled->scale / scaled->rules.units_per_cell;
    return g_strdup_printf("%s: %gmm", size_key(scaled), rounded_up_mm(length));
}

static double wall_width(const ScaledMaze *scaled) {
    return scaled->wall;
}

/* The setting that makes the walls this thick. */
static char *wall_setting(const ScaledMaze *scaled, double wall) {
    if (!walls_are_fixed(&scaled->rules))
        return g_strdup_printf("wall-width: %gmm", rounded_up_mm(wall));
    ScaledMaze larger = *scaled;
    scaled_resize(&larger, wall_width, wall);
    return size_setting(&larger);
}

static void suggest_thicker_walls(const ScaledMaze *scaled, double wall, Diagnostic *diagnostic) {
    g_autofree char *setting = wall_setting(scaled, wall);
    diagnostic_hint(diagnostic, "use %s or more%s", setting,
                    scaled->look.wall_width > 0 ? "" : ", or fewer cells");
}

static void suggest_wider_gap(const ScaledMaze *scaled, double gap, Diagnostic *diagnostic) {
    ScaledMaze larger = *scaled;
    scaled_resize(&larger, scaled_gap, gap);
    g_autofree char *setting = size_setting(&larger);
    diagnostic_hint(diagnostic, "use %s or more, or fewer cells%s", setting,
                    scaled->look.wall_width > 0 ? ", or thinner walls" : "");
}

bool check_walls(const ScaledMaze *scaled, Report *report) {
    double kerf = laser_cuts_walls(scaled->spec) ? scaled->spec->kerf : 0;
    const char *key = scaled->look.wall_width > 0 && scaled->wall > 0 ? "wall-width" : size_key(scaled);
    if (scaled_gap(scaled) < kerf + LEAST_GAP) {
        Diagnostic *error =
            report_blame(report, key, "at this size there is no room for corridors between the walls");
        suggest_wider_gap(scaled, kerf + SUGGESTED_GAP, error);
        return false;
    }
    if (scaled->wall < kerf) {
        Diagnostic *error = report_blame(report, key, "a wall of %.2f mm is thinner than the kerf of %.2f mm",
                                         scaled->wall / MM, kerf / MM);
        suggest_thicker_walls(scaled, fmax(FRAGILE_WALL, kerf), error);
        return false;
    }
    if (laser_cuts_walls(scaled->spec) && scaled->wall < FRAGILE_WALL - 1e-6) {
        Diagnostic *warning = report_warning(report, key, "walls of %.2f mm are fragile", scaled->wall / MM);
        suggest_thicker_walls(scaled, FRAGILE_WALL, warning);
    }
    return true;
}

bool check_fits_sheet(const LaserSpec *spec, Size part, Report *report) {
    Size sheet = laser_sheet(spec);
    Size needed = {part.width + 2 * SHEET_EDGE, part.height + 2 * SHEET_EDGE};
    bool longer_side_fits = fmax(needed.width, needed.height) <= fmax(sheet.width, sheet.height) + 1e-6;
    bool shorter_side_fits = fmin(needed.width, needed.height) <= fmin(sheet.width, sheet.height) + 1e-6;
    if (longer_side_fits && shorter_side_fits)
        return true;
    Diagnostic *error = report_blame(report, spec->sheet.width > 0 ? "sheet" : "size",
                                     "a part of %.1f x %.1f mm is larger than a sheet of %g x %g mm can hold",
                                     part.width / MM, part.height / MM, sheet.width / MM, sheet.height / MM);
    diagnostic_hint(error, "it needs sheet: %.0fx%.0fmm, with 5 mm to each edge; or make the maze smaller",
                    ceil(needed.width / MM - 1e-7), ceil(needed.height / MM - 1e-7));
    return false;
}
