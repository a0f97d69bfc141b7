#include "config/settings.h"

#include "config/keys.h"

#include "maze/sizing.h"

enum { KIT_CELLS = 100 }; /* a size to hold in two hands */

const Node *settings_given(const Settings *settings, const char *key) {
    return settings->given[field_find(KEYS, key) - KEYS];
}

static void set_silhouette(Recipe *recipe, const Shape *shape, int *number) {
    if (!shape)
        return;
    *number = shape->number;
    recipe->silhouette = shape;
    recipe->input = shape->number == SHAPE_OWN ? recipe_input(shape->hash) : 0;
}

/* From the page alone and not the template, so that a change of design leaves the mazes as they are. */
int settings_proportion(const Settings *settings) {
    Size page = book_trim(&settings->book);
    int pieces = settings->book.per_page, few = pieces < 4 ? 1 : pieces < 9 ? 2 : 3, many = pieces / few;
    double inch = page_zoom(page) * INCH, width = page.width - 1.55 * inch, height = page.height - 1.7 * inch;
    bool upright = page.height >= page.width;
    width /= upright ? few : many;
    height = height / (upright ? many : few) - (pieces == 1 ? 1.2 : 0.75) * inch;
    return (int)CLAMP(100 * height / width, 30, 300);
}

static void set_difficulty(Recipe *recipe, const Settings *settings, int index) {
    Range scores = settings->difficulty.scores;
    recipe->level = (int)settings->difficulty.level;
    recipe->target = scores.least;
    if (scores.most > scores.least)
        recipe_set_ramp(recipe, scores, index, settings->count);
    const Pupil *pupil = settings->pupil;
    if (pupil && (pupil->level || pupil->score)) {
        recipe->level = (int)pupil->level;
        recipe->target = pupil->score;
        recipe->window = 0;
    }
    /* Names differ too much to have a typical score. */
    if (settings_shapes_a_name(settings) && !recipe_is_tuned(recipe) && !recipe->lesson)
        recipe->level = LEVEL_EASY;
    if (pupil && recipe->level) { /* a level's aim is too wide to be fair within a class */
        recipe->target = level_middle(recipe->level);
        recipe->level = LEVEL_NONE;
    }
    if (pupil && (settings->picture || recipe->ends == ENDS_NONE) && !settings->difficulty.level &&
        !scores.least)
        recipe->target = 0;
}

Recipe settings_recipe(const Settings *settings, int index) {
    Recipe recipe = settings->recipe;
    if (settings->id)
        return recipe;
    set_difficulty(&recipe, settings, index);
    recipe.algorithm = cycle_item(&settings->algorithms, index);
    recipe.grid = cycle_item(&settings->grids, index);
    set_silhouette(&recipe, settings->shape_count ? settings->shapes[index % settings->shape_count] : NULL,
                   &recipe.shape);
    set_silhouette(&recipe, settings->picture, &recipe.picture);
    if (recipe.grid == GRID_CIRCLE && !recipe.shape && !settings_given(settings, "ends"))
        recipe.ends = ENDS_CENTER;
    if (settings->shape_text && *settings->shape_text->text && !settings_given(settings, "ends"))
        recipe.ends = ENDS_CORNERS; /* so that the way runs through every letter */
    recipe.columns = settings->size.columns;
    recipe.rows = (int)MIN(settings->size.rows, INT32_MAX);
    recipe_normalize(&recipe);
    int share = settings->pupil && settings->pupil->large_print ? 60 : 100;
    if (!recipe.columns && recipe.lesson)
        lesson_choose_size(&recipe, settings_proportion(settings));
    else if (!recipe.columns && settings->laser.mode == LASER_KIT && !recipe_is_tuned(&recipe))
        recipe_fit_cells(&recipe, MAX(recipe_least_cells(&recipe), KIT_CELLS), 100);
    else if (!recipe.columns)
        recipe_fit_cells(&recipe, MAX(recipe_least_cells(&recipe), recipe_usual_cells(&recipe) * share / 100),
                         settings_proportion(settings));
    else if (recipe.grid == GRID_CIRCLE && settings->grids.count > 1) /* as wide as the others of its list */
        recipe.columns = recipe.rows = MAX(1, MIN(recipe.columns, recipe.rows) / 2);
    if (recipe.lesson == LESSON_COUNTING && !settings_given(settings, "from") &&
        MAX(recipe.columns, recipe.rows) <= MOST_LESSON_SIDE)
        recipe.from = lesson_usual_from(&recipe);
    return recipe;
}

Look settings_look(const Settings *settings, int index) {
    Look look = settings->look;
    look.style = cycle_item(&settings->styles, index);
    for (int end = 0; end < 2; end++)
        if (settings->image_names[end])
            *(end ? &look.finish_image : &look.start_image) =
                settings->images[end][(guint)index % node_count(settings->image_names[end])];
    return look;
}

LaserSpec settings_laser(const Settings *entry, const Settings *top) {
    LaserSpec spec = entry->laser;
    spec.colors[LAYER_SOLUTION] = entry->look.solution_color;
    if (!spec.mode && settings_wants(top, OUTPUT_DXF))
        spec.mode = LASER_LINES;
    return spec;
}
