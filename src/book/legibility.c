#include "book/legibility.h"

#include "figure/quick_key.h"
#include "puzzle/puzzle.h"

#define FIT_TOLERANCE 0.5
#define LEAST_TYPE_FOR_THE_YOUNG 14.0

static double to_tenths(double value) {
    return floor(fmax(0, value) * 10) / 10;
}

/* The key that settled how large the maze is drawn. */
static const char *sizing_key(const Composer *composer, const Look *look) {
    if (look->cell_size > 0)
        return "cell-size";
    if (look->width > 0)
        return "width";
    if (!look->has_chosen_size)
        return "size";
    if (page_slot_count(composer->plan) > 1)
        return "per-page";
    return recipe_is_tuned(&composer->puzzle->maze->recipe) ? "difficulty" : "page";
}

/* Names only the changes that would make this maze's cells larger. The caller frees the text. */
static char *ways_to_larger_cells(const Composer *composer, const Look *look) {
    const Recipe *recipe = &composer->puzzle->maze->recipe;
    if (look->cell_size > 0 || look->width > 0)
        return g_strdup_printf("raise %s, or leave it out", sizing_key(composer, look));
    bool is_chosen = look->has_chosen_size;
    const struct {
        bool helps;
        const char *change;
    } changes[] = {
        {page_slot_count(composer->plan) > 1, "a lower per-page"},
        {!is_chosen, "a smaller size"},
        {is_chosen && recipe_is_tuned(recipe), "a lower difficulty"},
        {is_chosen && recipe->silhouette, "a simpler shape or none"},
        {recipe->material != NULL, "fewer or shorter words"},
        {recipe->grid != GRID_SQUARE, "grid: square"},
        {recipe->weave > 0, "no weave"},
        {look->style == STYLE_TUBE && !recipe->weave, "style: line"},
        {look->wall_width > 0, "a lower wall-width"},
    };
    GString *ways = g_string_new("use ");
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
        if (changes[i].helps)
            g_string_append_printf(ways, "%s, ", changes[i].change);
    g_string_append(ways, ways->len > strlen("use ") ? "or a larger page" : "a larger page");
    return g_string_free(ways, FALSE);
}

/* Points a diagnostic at the puzzle's entry in the config. */
static void advise(const Composer *composer, const Look *look, Diagnostic *diagnostic, const char *more) {
    g_autofree char *ways = ways_to_larger_cells(composer, look);
    diagnostic->entry = composer->puzzle->entry + 1;
    diagnostic_hint(diagnostic, "%s%s", ways, more);
}

static bool check_room(const Composer *composer, const Look *look, Size needed, Size room) {
    if (needed.width <= room.width + FIT_TOLERANCE && needed.height <= room.height + FIT_TOLERANCE)
        return true;
    Diagnostic *error =
        report_blame(composer->report, sizing_key(composer, look),
                     "the maze needs %.0f x %.0f mm, and the page has room for %.0f x %.0f mm",
                     needed.width / MM, needed.height / MM, room.width / MM, room.height / MM);
    error->entry = composer->puzzle->entry + 1;
    diagnostic_hint(error, "make it smaller or the page larger, or put fewer on a page");
    return false;
}

static bool check_corridors(const Composer *composer, const Look *look, const Metrics *metrics) {
    double for_crayon =
        look->least_corridor > 0 ? 0 : kind_least_corridor(composer->puzzle->maze->recipe.kind);
    double least = fmax(look_least_corridor(look), for_crayon);
    const char *tool = for_crayon > 0 ? "a crayon needs" : "a pencil needs";
    if (metrics->clear >= least)
        return true;
    const char *key = look->wall_width > metrics->corridor / 3 ? "wall-width" : sizing_key(composer, look);
    double millimetres = to_tenths(metrics->clear / MM);
    if (metrics->clear >= LEAST_CORRIDOR) {
        Diagnostic *warning =
            report_warning(composer->report, key, "corridors are %.1f mm clear, and %s %.3g mm", millimetres,
                           look->least_corridor > 0 ? "least-corridor is" : tool, least / MM);
        advise(composer, look, warning, look->least_corridor > 0 ? "; or lower least-corridor" : "");
        return true;
    }
    Diagnostic *error = report_blame(
        composer->report, key,
        "the cells are too small to print: corridors would be %.1f mm clear, and the least is 0.5 mm",
        millimetres);
    advise(composer, look, error, "; SVG and PNG take any size");
    return false;
}

static void check_marks(const Composer *composer, const Look *look, const Metrics *metrics) {
    double least = kind_least_mark(composer->puzzle->maze->recipe.kind);
    if (metrics->mark == 0 || metrics->mark >= least || metrics->clear < look_least_corridor(look))
        return;
    Diagnostic *warning =
        report_warning(composer->report, sizing_key(composer, look),
                       "the marks are under %.3g mm wide, and hard to make out", least / MM);
    advise(composer, look, warning, "");
}

static void check_quick_key(const Composer *composer, const Look *look, const Metrics *metrics) {
    double size = quick_key_type_size(composer->puzzle->maze, look, metrics);
    if (size == 0 || size >= LEAST_CODE_TYPE)
        return;
    Diagnostic *warning =
        report_warning(composer->report, "quick-key",
                       "the quick key's letters are under %.3g pt, and hard to read", LEAST_CODE_TYPE);
    advise(composer, look, warning, "");
}

/* Type that is too small for anyone is left to check_labels. */
static void check_type_for_the_young(const Composer *composer, const Look *look, const Metrics *metrics) {
    const Puzzle *puzzle = composer->puzzle;
    if (!puzzle->is_for_the_young)
        return;
    double size = figure_label_size(puzzle->maze, look, metrics) + TYPE_TOLERANCE;
    if (size >= LEAST_TYPE_FOR_THE_YOUNG || size < reader_least_label(composer->book, puzzle))
        return;
    Diagnostic *warning =
        report_warning(composer->report, sizing_key(composer, look),
                       "the labels are in type of under %.3g pt, which is small for a young reader",
                       LEAST_TYPE_FOR_THE_YOUNG);
    advise(composer, look, warning, "");
}

bool check_maze_size(const Composer *composer, const Look *look, const Metrics *metrics, Size room) {
    if (!check_room(composer, look, box_size(metrics->box), room))
        return false;
    /* Nobody draws on an answer, so its cells may be small. */
    if (look->as_answer)
        return true;
    check_marks(composer, look, metrics);
    check_quick_key(composer, look, metrics);
    check_type_for_the_young(composer, look, metrics);
    return check_corridors(composer, look, metrics);
}

void check_labels(const Composer *composer, const Look *look, guint first_mark) {
    if (look->as_answer || !figure_has_labels(&composer->puzzle->maze->recipe))
        return;
    const Drawing *drawing = composer_drawing(composer);
    double smallest = INFINITY;
    for (guint i = first_mark; i < drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        if ((mark->kind == MARK_TEXT || mark->is_lettering) && mark->paint.role != ROLE_MARKER)
            smallest = fmin(smallest, transform_scale(mark->transform) * GLYPH_EM);
    }
    double least = reader_least_label(composer->book, composer->puzzle);
    if (smallest >= least - TYPE_TOLERANCE)
        return;
    Diagnostic *warning =
        report_warning(composer->report, sizing_key(composer, look),
                       "the labels are in type of under %.3g pt, which is too small for their reader", least);
    advise(composer, look, warning, "");
}
