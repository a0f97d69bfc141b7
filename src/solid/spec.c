#include "solid/spec.h"

#include "base/spelling.h"
#include "puzzle/puzzle.h"
#include "puzzle/sizing.h"

enum { MOST_SOLID_CELLS = 2500 };

DEFINE_CHOICES(relief_choices, "auto", "walls|wall", "grooves|groove")

bool solid_has_grooves(const SolidSpec *spec, const LaserSpec *cut, const Recipe *recipe) {
    if (spec->relief != RELIEF_AUTO)
        return spec->relief == RELIEF_GROOVES;
    if (cut->mode != LASER_NONE)
        return cut->mode == LASER_PASSAGES;
    return cut->groove_width > 0 || (recipe->kind->cut && recipe->kind->cut->is_for_a_finger);
}

void solid_check(const SolidSpec *spec, const LaserSpec *cut, const Recipe *recipe, Report *report) {
    const PuzzleKind *kind = recipe->kind;
    if (!kind->cut)
        diagnostic_hint(
            report_blame(report, kind_key(kind), "%s is for paper, and has no STL", kind->description),
            "remove %s, or stl", kind->chosen_by);
    else if (kind->cut->check)
        kind->cut->check(recipe, report);
    if (recipe_cells(recipe) > MOST_SOLID_CELLS)
        report_blame(report, "size", "this size is over the limit of 2,500 cells for an STL");
    if (recipe->weave)
        diagnostic_hint(report_blame(report, "weave", "an STL has no bridges for a weave"), "use weave: 0");
    double needed = ball_least_corridor(cut->ball);
    bool has_given_grooves = solid_has_grooves(spec, cut, recipe) && cut->groove_width > 0;
    if (spec->has_ball && has_given_grooves && cut->groove_width < needed - 1e-6)
        report_blame(report, "groove-width", "a ball of %g mm needs grooves of %g mm", cut->ball / MM,
                     needed / MM);
}

void solid_key_readers(const SolidSpec *spec, const LaserSpec *cut, const Recipe *recipe, const Look *look,
                       GArray *readers) {
    bool has_grooves = solid_has_grooves(spec, cut, recipe);
    bool has_fixed_grooves = has_grooves && (cut->groove_width > 0 || cut->bit > 0 || spec->has_ball);
    bool has_fixed_size = look->width > 0 || look->cell_size > 0;
    bool has_ends = spec->is_wanted && recipe->ends != ENDS_NONE;
    const KeyReader rows[] = {
        {spec->is_wanted, "an STL",
         "relief|wall-height|base-height|width|cell-size|backing|hanger|ball|title"},
        {spec->is_wanted && look->style <= STYLE_ROUNDED, "an STL that can have this style", "style"},
        {has_ends, "an STL's ends", "mark-ends"},
        {has_ends && cut->marks_ends, "mark-ends", "start-image|finish-image"},
        {has_ends && cut->marks_ends && !(look->start_image && look->finish_image), "mark-ends", "markers"},
        {has_ends && cut->marks_ends && !spec->has_ball, "a marked gate on an STL", "mark-size"},
        {spec->is_wanted && has_grooves, "an STL of grooves", "groove-width"},
        {spec->is_wanted && !(has_fixed_grooves && has_fixed_size), "an STL whose size leaves it open",
         "wall-width"},
    };
    g_array_append_vals(readers, rows, G_N_ELEMENTS(rows));
}
