#include "config/settings.h"

#include "config/keys.h"

#include "maze/sizing.h"

enum { USUAL_PROPORTION = 125 };

const Node *settings_given(const Settings *settings, const char *key) {
    return settings->given[field_find(KEYS, key) - KEYS];
}

static void set_silhouette(Recipe *recipe, const Shape *shape, int *number) {
    if (!shape)
        return;
    *number = shape->number;
    recipe->silhouette = shape;
    recipe->input = shape->number == SHAPE_OWN ? (int)(shape->hash >> (64 - INPUT_BITS)) : 0;
}

Recipe settings_recipe(const Settings *settings, int index) {
    Recipe recipe = settings->recipe;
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
    if (!recipe.columns)
        recipe_fit_cells(&recipe, recipe_usual_cells(&recipe), USUAL_PROPORTION);
    else if (recipe.grid == GRID_CIRCLE && settings->grids.count > 1) /* as wide as the others of its list */
        recipe.columns = recipe.rows = MAX(1, MIN(recipe.columns, recipe.rows) / 2);
    recipe_normalize(&recipe);
    return recipe;
}

Look settings_look(const Settings *settings, int index) {
    Look look = settings->look;
    look.style = cycle_item(&settings->styles, index);
    return look;
}
