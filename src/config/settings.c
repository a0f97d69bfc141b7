#include "config/settings.h"

#include "config/keys.h"

#define USUAL_SIZE ((Extent){20, 25})

const Node *settings_given(const Settings *settings, const char *key) {
    return settings->given[field_find(KEYS, key) - KEYS];
}

Recipe settings_recipe(const Settings *settings, int index) {
    Recipe recipe = settings->recipe;
    Extent size = settings->size.columns ? settings->size : USUAL_SIZE;
    recipe.algorithm = cycle_item(&settings->algorithms, index);
    recipe.columns = size.columns;
    recipe.rows = (int)MIN(size.rows, INT32_MAX);
    recipe.grid = cycle_item(&settings->grids, index);
    recipe_normalize(&recipe);
    return recipe;
}
