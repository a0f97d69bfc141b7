#include "plan/preschool.h"

#include "config/config.h"
#include "kinds/table.h"

enum { USUAL_FORKS = 2 };

/* Who sets out, and what for. They are shown in outline, which suits any design. */
static const char *const TRACK_IMAGES[] = {"mouse",  "cheese", "bee",    "flower",
                                           "rabbit", "carrot", "rocket", "planet"};

/* They rise over the entry's mazes, or over the first stretch of a ramp. */
static int forks_of(const Recipe *recipe, const Entry *entry, int index) {
    if (entry_value(entry->spec, "forks"))
        return entry->spec->puzzle.recipe.forks;
    int span = MOST_PRESCHOOL_TARGET + 1 - LEAST_PRESCHOOL_TARGET;
    if (recipe->target)
        return (recipe->target - LEAST_PRESCHOOL_TARGET) * (MOST_FORKS + 1) / span;
    int count = entry_count(entry);
    if (count == 1)
        return USUAL_FORKS;
    return count <= MOST_FORKS ? index + MOST_FORKS - count : index * (MOST_FORKS + 1) / count;
}

/* A theme's shapes and grids are for older children. */
static void drop_themes_form(Recipe *recipe, const EntrySpec *spec) {
    if (entry_origin(spec, "grid") == FROM_TEMPLATE)
        recipe->grid = GRID_SQUARE;
    if (entry_origin(spec, "shape") == FROM_TEMPLATE && !spec_has_shape_text(&spec->puzzle)) {
        recipe->shape = SHAPE_NONE;
        recipe->silhouette = NULL;
        recipe->input = 0;
    }
}

void suit_to_preschool(Recipe *recipe, const Entry *entry, int index) {
    if (kind_is_lesson(recipe->kind)) {
        recipe->level = LEVEL_BEGINNER;
        recipe->target = 0;
        recipe->window = 0;
        return;
    }
    drop_themes_form(recipe, entry->spec);
    recipe->track = spec_has_shape_text(&entry->spec->puzzle) ? TRACK_OF_STROKES : TRACK_OF_CELLS;
    recipe->forks = forks_of(recipe, entry, index);
    recipe->puzzle = 0;
    recipe->kind = kind_of(recipe);
}

bool may_follow_strokes(const Recipe *recipe, const Entry *entry) {
    return spec_has_shape_text(&entry->spec->puzzle) && recipe->kind == kind_of(&DEFAULT_RECIPE) &&
           entry->spec->cut.mode == LASER_NONE &&
           level_with_score(recipe_wanted_score(recipe)) == LEVEL_BEGINNER && (recipe->level || entry->pupil);
}

Recipe road_along_strokes(Recipe recipe, const Entry *entry) {
    recipe.track = TRACK_OF_STROKES;
    recipe_normalize(&recipe);
    recipe.kind->choose_size(&recipe, (Room){frame_proportion(entry->frame)});
    return recipe;
}

static bool has_preschool_mazes(const Entry *entry) {
    const PuzzleSpec *spec = &entry->spec->puzzle;
    if (spec->id)
        return entry->recipe.track != TRACK_NONE;
    return spec->difficulty.level == LEVEL_PRESCHOOL ||
           (entry->pupil && entry->pupil->level == LEVEL_PRESCHOOL);
}

const Drawing **load_track_images(Inputs *inputs, const Entry *entry, Report *report) {
    const LookSpec *look = &entry->spec->look;
    bool has_own_markers = look->start_images || look->finish_images || entry_value(entry->spec, "markers");
    if (!has_preschool_mazes(entry) || entry->theme || has_own_markers)
        return NULL;
    const Drawing **images = inputs_new_list(inputs, G_N_ELEMENTS(TRACK_IMAGES));
    for (size_t i = 0; i < G_N_ELEMENTS(TRACK_IMAGES); i++)
        images[i] = inputs_line_art(inputs, &(Node){.text = (char *)TRACK_IMAGES[i]}, report);
    return images;
}

/* The seed is not known here, so the pair goes by the maze's place in the run. */
void set_track_images(Look *look, const Entry *entry, int index) {
    size_t first = 2 * ((entry->first + (size_t)index) % (G_N_ELEMENTS(TRACK_IMAGES) / 2));
    look->start_image = entry->track_images[first];
    look->finish_image = entry->track_images[first + 1];
}
