#include "puzzle/sizing.h"

#include "maze/design/brief.h"
#include "puzzle/kind.h"

static const Sizing *sizing_of(const Recipe *recipe) {
    static const Sizing USUAL = {.least_thickness = 24, .usual_thickness = 30, .usual_cells = 500};
    return recipe->kind->sizing ? recipe->kind->sizing : &USUAL;
}

/* How much of its box the shape fills, in thousandths. */
static int64_t fill_of(const Recipe *recipe) {
    const Shape *shape = recipe->silhouette;
    if (!shape)
        return 1000;
    int64_t box = (int64_t)shape->mask.width * shape->mask.height;
    if (recipe_has_rings(recipe)) { /* whose box is a disc: a quarter of pi times its square */
        int64_t longest = MAX(shape->mask.width, shape->mask.height);
        box = longest * longest * 785 / 1000;
    }
    return MAX(1, shape->area * 1000 / box);
}

/* The proportions that the maze is to have. */
static Spot outline_of(const Recipe *recipe, int proportion) {
    if (recipe_has_rings(recipe))
        return (Spot){1, 1};
    if (recipe->silhouette)
        return (Spot){recipe->silhouette->mask.width, recipe->silhouette->mask.height};
    return (Spot){100, proportion};
}

/* Columns or rows, with the kind's margin, and ending on a whole cell. */
static int finished_side(const Recipe *recipe, int64_t side) {
    int64_t span = TILINGS[recipe->grid].span;
    int64_t margin = sizing_of(recipe)->margin;
    if (margin)
        side += 2 * margin * span + side % 2;
    while ((side - 1) % span)
        side++;
    return (int)MIN(MOST_CELLS, side);
}

static int floor_count(const Recipe *recipe) {
    return MAX(1, recipe->floors);
}

/* How many floors stand across and down, if they are wide or if they are tall. */
static Spot arrangement_of(int floors, bool are_wide) {
    if (floors == 4)
        return (Spot){2, 2};
    return are_wide ? (Spot){1, floors} : (Spot){floors, 1};
}

Spot recipe_arrangement(const Recipe *recipe) {
    const Tiling *tiling = &TILINGS[recipe->grid];
    int64_t width = (int64_t)recipe->columns * tiling->column_pitch;
    int64_t height = (int64_t)recipe->rows * tiling->row_pitch;
    bool is_nearly_square = 2 * MAX(width, height) < 3 * MIN(width, height);
    if (recipe->floors == 3 && is_nearly_square)
        return (Spot){2, 2};
    return arrangement_of(floor_count(recipe), 10 * width >= 9 * height);
}

void recipe_fit_cells(Recipe *recipe, int64_t cells, int proportion) {
    Spot floors = arrangement_of(floor_count(recipe), proportion >= 90);
    proportion = (int)(proportion * floors.x / floors.y);
    if (floors.y > floors.x) /* for the gaps between them */
        proportion = proportion * 85 / 100;
    cells /= floor_count(recipe);

    const Tiling *tiling = &TILINGS[recipe->grid];
    Spot outline = outline_of(recipe, proportion);
    int64_t places = cells * 100000 / tiling->cells / fill_of(recipe); /* columns times rows */
    int64_t across = outline.x * tiling->row_pitch;
    int64_t down = outline.y * tiling->column_pitch;

    /* Each is worked out doubled, and then halved, so as to round to the nearest. */
    int64_t columns = MAX(2, (whole_root(4 * places * across / down) + 1) / 2);
    int64_t rows = MAX(2, (2 * columns * down / across + 1) / 2);
    recipe->columns = finished_side(recipe, columns);
    recipe->rows = finished_side(recipe, rows);
}

int64_t recipe_cells(const Recipe *recipe) {
    int64_t places = MIN((int64_t)recipe->columns * recipe->rows, INT64_C(1000000000000));
    int64_t cells = places * TILINGS[recipe->grid].cells / 100 * floor_count(recipe);
    return recipe->shape ? cells * fill_of(recipe) / 1000 : cells;
}

int64_t recipe_cells_within(const Recipe *recipe, Spot frame) {
    const Tiling *tiling = &TILINGS[recipe->grid];
    int64_t door = recipe_is_plain(recipe) ? tiling->rectangle_door : tiling->least_door;
    /* How far the maze must shrink for its narrowest door to be wide enough, in thousandths. */
    int64_t across = frame.x * door * 10 / ((int64_t)recipe->columns * tiling->column_pitch);
    int64_t down = frame.y * door * 10 / ((int64_t)recipe->rows * tiling->row_pitch);
    int64_t share = MIN(MIN(across, down), 1000);
    return recipe_cells(recipe) * share * share / 1000000;
}

Size recipe_extent(const Recipe *recipe) {
    const Tiling *tiling = &TILINGS[recipe->grid];
    int64_t width = (int64_t)recipe->columns * tiling->column_pitch + tiling->overhang;
    int64_t height = (int64_t)recipe->rows * tiling->row_pitch + tiling->overhang;
    if (recipe->floors) {
        Spot floors = recipe_arrangement(recipe);
        width = floors.x * (width + 1000 * FLOOR_CAPTION);
        height = floors.y * (height + 1000 * FLOOR_GAP) - 1000 * FLOOR_GAP;
    }
    return (Size){(double)width / 1000, (double)height / 1000};
}

int recipe_least_door(const Recipe *recipe) {
    const Tiling *tiling = &TILINGS[recipe->grid];
    return recipe->shape || !tiling->whole_door ? tiling->least_door : tiling->whole_door;
}

/* The cells at which the silhouette's limbs are `tenths` of a cell's width across. */
static int64_t cells_for_thickness(const Recipe *recipe, int64_t tenths) {
    const Shape *shape = recipe->silhouette;
    if (!shape)
        return 1;
    const Tiling *tiling = &TILINGS[recipe->grid];
    int64_t squares =
        shape->area * SUBPIXELS * SUBPIXELS / shape->thickness * tenths * tenths / shape->thickness / 100;
    int64_t cells =
        MIN(MOST_CELLS, squares) * tiling->cells * 10000 / tiling->column_pitch / tiling->row_pitch;
    return (cells + 1) * floor_count(recipe);
}

int64_t recipe_least_cells(const Recipe *recipe) {
    const Sizing *sizing = sizing_of(recipe);
    return MAX(sizing->least_cells, cells_for_thickness(recipe, sizing->least_thickness));
}

/* About 3.3 to a point, and fewer at either extreme: a beginner wants large cells, and an expert's must
 * still fit a page. */
static int64_t cells_for_score(int64_t tenths) {
    if (tenths < 900)
        return tenths * (tenths + 700) / 4800;
    if (tenths < 3600)
        return tenths / 3;
    return 1200 + (tenths - 3600) * 23 / 100;
}

int64_t recipe_usual_cells(const Recipe *recipe) {
    const Sizing *sizing = sizing_of(recipe);
    bool is_designed = recipe_is_designed(recipe);
    if (!recipe_is_tuned(recipe)) {
        int64_t usual = sizing->usual_cells;
        if (is_designed && !recipe->kind->sizing)
            usual = designed_cells(recipe, level_middle(LEVEL_MEDIUM));
        return MAX(usual, cells_for_thickness(recipe, sizing->usual_thickness));
    }
    int score = recipe_wanted_score(recipe);
    if (sizing->maze_share)
        score = score * sizing->maze_share / 100;
    if (is_designed && !sizing->cells_for_score)
        return MAX(recipe_least_cells(recipe), designed_cells(recipe, score));
    int64_t cells = sizing->cells_for_score ? sizing->cells_for_score(recipe, score) : cells_for_score(score);
    return MAX(recipe_least_cells(recipe), cells * (100 + recipe->braid) / 100);
}
