#include "config/recipes.h"

#include "maze/sizing.h"

enum { KIT_CELLS = 100 };       /* a size to hold in two hands */
#define PENCIL_PITCH (2.5 * MM) /* the least corridor that a pencil needs, and a wall */

static void set_silhouette(Recipe *recipe, const Shape *shape, int *number) {
    if (!shape)
        return;
    *number = shape->number;
    recipe->silhouette = shape;
    recipe->input = shape->number == SHAPE_OWN ? recipe_input(shape->hash) : 0;
}

/* From the page alone and not the template's margins or parts, so that restyling leaves the mazes as they
 * are. */
static Size frame_of(const Settings *settings) {
    Size page = book_trim(&settings->book);
    int pieces = settings->book.per_page, few = pieces < 4 ? 1 : pieces < 9 ? 2 : 3, many = pieces / few;
    double inch = page_zoom(page) * INCH, width = page.width - 1.55 * inch, height = page.height - 1.7 * inch;
    bool upright = page.height >= page.width;
    if (pieces == 6) /* which may be set two across or three */
        return (Size){fmin(width, height) / 3 - 0.4 * inch, fmin(width, height) / 3 - 0.4 * inch};
    width /= upright ? few : many;
    height = height / (upright ? many : few) - (pieces == 1 ? 1.2 : 0.75) * inch;
    return (Size){width, height};
}

int settings_proportion(const Settings *settings) {
    Size frame = frame_of(settings);
    return (int)CLAMP(100 * frame.height / frame.width, 30, 300);
}

/* The usual number of cells, or fewer where a pencil would not fit. A target needs most of its cells. */
static void choose_size(Recipe *recipe, const Settings *settings) {
    int proportion = settings_proportion(settings);
    int64_t least = recipe_least_cells(recipe),
            usual = recipe_usual_cells(recipe) *
                    (settings->pupil && settings->pupil->large_print ? 60 : 100) / 100;
    recipe_fit_cells(recipe, MAX(least, usual), proportion);
    Size frame = frame_of(settings);
    int pieces = settings->book.per_page;
    /* Markers, and a worksheet's words, take some of it. */
    frame.height -= (pieces == 1 ? 0.3 : pieces == 6 ? 0 : 1.4) * INCH;
    int64_t fitting =
        recipe_cells_within(recipe, (Spot){(int64_t)(100 * frame.width / PENCIL_PITCH),
                                           (int64_t)(100 * fmax(frame.height, INCH) / PENCIL_PITCH)});
    if (fitting < recipe_cells(recipe) && !settings->laser.mode)
        recipe_fit_cells(recipe, MAX(MAX(least, fitting), usual * (recipe_is_tuned(recipe) ? 60 : 10) / 100),
                         proportion);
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
    if (settings->laser.mode == LASER_KIT && !settings->picture && !settings_is_set(settings, "ends"))
        recipe.ends = ENDS_FARTHEST; /* a board has few cells, and should use them */
    if (recipe.grid == GRID_CIRCLE && !recipe.shape && !settings_is_set(settings, "ends"))
        recipe.ends = ENDS_CENTER;
    if (settings->shape_text && *settings->shape_text->text && !settings_is_set(settings, "ends"))
        recipe.ends = ENDS_CORNERS; /* so that the way runs through every letter */
    recipe.columns = settings->size.columns;
    recipe.rows = (int)MIN(settings->size.rows, INT32_MAX);
    recipe_normalize(&recipe);

    if (!recipe.columns && recipe.lesson)
        lesson_choose_size(&recipe, settings_proportion(settings), settings->book.per_page > 1);
    else if (!recipe.columns && settings->laser.mode == LASER_KIT && !recipe_is_tuned(&recipe))
        recipe_fit_cells(&recipe, MAX(recipe_least_cells(&recipe), KIT_CELLS), 100);
    else if (!recipe.columns)
        choose_size(&recipe, settings);
    else if (recipe.grid == GRID_CIRCLE && settings->grids.count > 1) /* as wide as the others of its list */
        recipe.columns = recipe.rows = MAX(1, MIN(recipe.columns, recipe.rows) / 2);
    if (recipe.lesson == LESSON_COUNTING && !settings_is_set(settings, "from") &&
        MAX(recipe.columns, recipe.rows) <= MOST_LESSON_SIDE)
        recipe.from = lesson_usual_from(&recipe);
    return recipe;
}
