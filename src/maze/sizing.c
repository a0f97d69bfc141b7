#include "maze/sizing.h"

#include "maze/level.h"
#include "maze/picture.h"

enum { USUAL_CELLS = 500, USUAL_PICTURE_CELLS = 1100 };

/* How much of its box the shape fills, in thousandths. */
static int64_t fill_of(const Recipe *recipe) {
    const Shape *shape = recipe->silhouette;
    if (!shape)
        return 1000;
    int64_t longest = MAX(shape->mask.width, shape->mask.height);
    int64_t box = recipe->grid == GRID_CIRCLE ? longest * longest * 785 / 1000
                                              : (int64_t)shape->mask.width * shape->mask.height;
    return MAX(1, shape->area * 1000 / box);
}

void recipe_fit_cells(Recipe *recipe, int64_t cells, int proportion) {
    const Tiling *tiling = &TILINGS[recipe->grid];
    const Shape *shape = recipe->silhouette;
    Spot frame = recipe->grid == GRID_CIRCLE ? (Spot){1, 1}
                 : shape                     ? (Spot){shape->mask.width, shape->mask.height}
                                             : (Spot){100, proportion};
    int64_t places = cells * 100000 / tiling->cells / fill_of(recipe), across = frame.x * tiling->row_pitch,
            down = frame.y * tiling->column_pitch;
    int64_t columns = MAX(2, (whole_root(4 * places * across / down) + 1) / 2),
            rows = MAX(2, (2 * columns * down / across + 1) / 2);
    if (recipe->picture) {
        int64_t margin = recipe->grid == GRID_BLOCK ? 4 * PICTURE_MARGIN : 2 * PICTURE_MARGIN;
        columns += margin + columns % 2;
        rows += margin + rows % 2;
    }
    recipe->columns = (int)MIN(MOST_CELLS, columns | (recipe->grid == GRID_BLOCK));
    recipe->rows = (int)MIN(MOST_CELLS, rows | (recipe->grid == GRID_BLOCK));
}

int64_t recipe_cells(const Recipe *recipe) {
    return (int64_t)MIN((double)recipe->columns * recipe->rows, 1e12) * TILINGS[recipe->grid].cells / 100 *
           (recipe->shape ? fill_of(recipe) : 1000) / 1000;
}

int64_t recipe_cells_within(const Recipe *recipe, Spot frame) {
    const Tiling *tiling = &TILINGS[recipe->grid];
    int64_t door = recipe->grid == GRID_BLOCK ? 620 : recipe_is_plain(recipe) ? 1000 : tiling->least_door;
    int64_t thousandths = MIN(frame.x * door * 10 / ((int64_t)recipe->columns * tiling->column_pitch),
                              frame.y * door * 10 / ((int64_t)recipe->rows * tiling->row_pitch));
    thousandths = MIN(thousandths, 1000);
    return recipe_cells(recipe) * thousandths * thousandths / 1000000;
}

/* Those at which its limbs are `tenths` of a cell's width across. */
static int64_t cells_for_thickness(const Recipe *recipe, int64_t tenths) {
    const Shape *shape = recipe->silhouette;
    if (!shape)
        return 1;
    const Tiling *tiling = &TILINGS[recipe->grid];
    int64_t area = MIN(MOST_CELLS, shape->area * SUBPIXELS * SUBPIXELS / shape->thickness * tenths * tenths /
                                       shape->thickness / 100);
    return area * tiling->cells * 10000 / tiling->column_pitch / tiling->row_pitch + 1;
}

int64_t recipe_least_cells(const Recipe *recipe) {
    return cells_for_thickness(recipe, recipe->picture ? 50 : 24);
}

/* About 3.3 to a point, and fewer at either extreme: a beginner wants large cells, and an expert's must
 * still fit a page. */
static int64_t cells_for_score(int64_t tenths) {
    return tenths < 900    ? tenths * (tenths + 700) / 4800
           : tenths < 3600 ? tenths / 3
                           : 1200 + (tenths - 3600) * 23 / 100;
}

int64_t recipe_usual_cells(const Recipe *recipe) {
    if (recipe_is_tuned(recipe)) {
        int64_t cells = cells_for_score(recipe->level ? level_middle(recipe->level) : recipe->target);
        return MAX(recipe_least_cells(recipe), cells * (100 + recipe->braid) / 100);
    }
    return recipe->picture ? MAX(USUAL_PICTURE_CELLS, cells_for_thickness(recipe, 55))
                           : MAX(USUAL_CELLS, cells_for_thickness(recipe, 30));
}
