#include "plan/checks.h"

#include "base/cancel.h"
#include "carve/carve.h"
#include "figure/artist.h"
#include "kinds/quick_key/letters.h"
#include "kinds/table.h"
#include "plan/photos.h"
#include "plan/recipes.h"
#include "puzzle/sizing.h"

/* A random walk needs the square of a distance to cover it, so a long grid is slow however few its cells. */
static void warn_of_long_walk(const Recipe *recipe, Report *report) {
    const double STEPS_WORTH_A_WARNING = 2e9;
    const Algorithm *algorithm = &ALGORITHMS[recipe->algorithm];
    double length = MAX(recipe->columns, recipe->rows);
    double steps = length * length + (double)recipe_cells(recipe) * algorithm->walk_steps;
    if (!algorithm->walk_steps || steps < STEPS_WORTH_A_WARNING)
        return;
    const char *name = choice_name(algorithm_choices, recipe->algorithm);
    diagnostic_hint(report_warning(report, "algorithm",
                                   "%s walks at random, and at %dx%d that is slow: some %.0f billion steps",
                                   name, recipe->columns, recipe->rows, steps / 1e9),
                    "a billion takes several seconds; kruskal looks much the same, and is quick");
}

static void check_maze(const Plan *plan, const Entry *entry, int index, Recipe recipe, Report *report) {
    if (!puzzle_check(&recipe, report))
        return;
    if (recipe.kind->wall_share > 0 && entry_look(entry, index).style == STYLE_TUBE)
        diagnostic_hint(report_blame(report, "style", "%s has solid walls, and cannot be drawn as tubes",
                                     recipe.kind->description),
                        "use grid: square");
    bool hides_heat = kind_reads(recipe.kind, "style") && !recipe.kind->artist->floor;
    if (hides_heat && entry_look(entry, index).style == STYLE_HEATMAP)
        diagnostic_hint(report_blame(report, "style", "a heatmap would give away the answer to %s",
                                     recipe.kind->description),
                        "use another style for it");
    warn_of_long_walk(&recipe, report);
    if (entry->spec->look.has_quick_key)
        quick_key_check(&recipe, report);
    check_photo(plan->config, entry, &recipe, index, report);
    LaserSpec cut = config_cut(plan->config, entry->spec);
    if (cut.mode != LASER_NONE)
        laser_check(&cut, &recipe, report);
    SolidSpec solid = config_solid(plan->config, entry->spec);
    if (solid.is_wanted && !report_failed(report))
        solid_check(&solid, &entry->spec->cut, &recipe, report);
    BookSpec book = plan->book;
    for (int i = 0; config_has_pages(plan->config) && i < plan->config->pages.count && !report_failed(report);
         i++) {
        book.page = plan->config->pages.sizes[i];
        book_check_cells(&book, (double)recipe_cells(&recipe), report);
    }
}

static void check_entry(const Plan *plan, const Entry *entry, Report *report) {
    const Look *look = &entry->spec->look.look;
    if (look->cell_size > 0 && look->width > 0)
        diagnostic_hint(report_blame(report, "width", "width and cell-size both set the maze's size"),
                        "remove one of them");
    const Cutter *cutter = &CUTTERS[entry->spec->cut.cutter];
    if (cutter->refuses_dxf && files_include(&plan->config->files, OUTPUT_DXF))
        diagnostic_hint(report_blame(report, "cutter", "%s takes no DXF", cutter->name), "write SVG");
    int count = entry_different_mazes(entry);
    for (int index = 0; index < count && !report_failed(report); index++)
        check_maze(plan, entry, index, entry_recipe(entry, index), report);
    for (guint i = 0; i < plan->kept->len && !report_failed(report); i++) {
        const Pick *kept = pick_at(plan->kept, i);
        if (kept->entry == entry)
            check_maze(plan, entry, (int)(kept->index - entry->first), kept->recipe, report);
    }
}

static bool ignores_pupils_level(const Entry *entry) {
    if (entry->faulty || entry->spec->puzzle.id || !entry->pupil ||
        !(entry->pupil->level || entry->pupil->score))
        return false;
    for (int index = 0; index < MIN(entry_count(entry), entry_lesson_count(entry)); index++) {
        Recipe recipe = entry_fresh_recipe(entry, index);
        if (recipe.kind->has_levels && recipe.revision == 0)
            return true;
    }
    return false;
}

/* Nothing on the sheets would show that the whole class has the same sums. */
static void warn_of_ignored_levels(const Plan *plan, Report *report) {
    for (const Entry *entry = plan->entries; entry < plan->entries + plan->entry_count; entry++) {
        if (!ignores_pupils_level(entry))
            continue;
        Diagnostic *warning = report_warning(
            report, "lesson", "the pupils' levels have no effect on this lesson without edition: 2");
        diagnostic_locate(warning, config_place(plan->config, entry->spec, "lesson"));
        diagnostic_hint(warning, "add that line to the config, which changes its mazes");
        return;
    }
}

void plan_check(const Plan *plan, Report *report) {
    for (const Entry *entry = plan->entries; entry < plan->entries + plan->entry_count && !cancelled();
         entry++) {
        if (entry->faulty)
            continue;
        g_auto(Report) faults = {0};
        check_entry(plan, entry, &faults);
        report_set_entry(&faults, plan_entry_number(plan, entry));
        plan_locate(plan, &faults, report);
    }
    warn_of_ignored_levels(plan, report);

    g_auto(Report) faults = {0};
    if (config_has_pages(plan->config) && plan->maze_count <= MOST_MAZES)
        book_check_length(book_least_length(&plan->book, plan->maze_count), &faults);
    if (plan->config->roster.pupil && !plan->config->roster.file)
        report_blame(&faults, "pupil", "there is no roster to find this pupil in");
    plan_locate(plan, &faults, report);
}
