#include "plan/fitting.h"

#include "figure/photo_walls.h"
#include "kinds/table.h"
#include "puzzle/puzzle.h"
#include "puzzle/sizing.h"

/* Corridors as wide as this are for a reader who needs large type too. */
#define LARGE_PRINT_CORRIDOR (5 * MM)

#define LARGE_PRINT_MARK 1.5 /* times the usual least */
#define MARK_SHARE 0.66      /* of a corridor, that a mark has in the least roomy cell that may hold one */

enum { FEWEST_CELLS = 9, FEW_CELLS = 64 };
/* Beyond these a photo is cropped, since a strip has too few cells to show anything. */
enum { LEAST_PHOTO_PROPORTION = 66, MOST_PHOTO_PROPORTION = 134 };

static const LabelNeeds *label_needs(const Recipe *recipe) {
    static const LabelNeeds TILES = {.pitch = 2.6, .least_cells = 16, .cells_for_ten_items = 20};
    if (recipe->kind->label_needs)
        return recipe->kind->label_needs;
    return recipe->lesson ? &TILES : NULL;
}

bool entry_is_fitted(const Entry *entry) {
    return entry->spec->fits_sizes && entry->spec->cut.mode == LASER_NONE;
}

static double least_corridor(const Entry *entry) {
    return look_least_corridor(&entry->spec->look.look);
}

static bool is_large_print(const Entry *entry) {
    return entry_is_sized_for_large_print(entry) || least_corridor(entry) >= LARGE_PRINT_CORRIDOR;
}

static WallRoom room_for(const Recipe *recipe, const Entry *entry) {
    Frame frame = frame_with_ends(entry->frame, recipe->ends);
    if (entry_is_sized_for_large_print(entry))
        frame.per_page = 1;
    bool has_level_gates = recipe->ends == ENDS_TOP_BOTTOM || recipe->ends == ENDS_BOTTOM_TOP ||
                           recipe->ends == ENDS_CENTER || recipe->ends == ENDS_NONE;
    Surroundings surroundings = {
        .is_large_print = is_large_print(entry),
        .has_instruction = recipe->kind->instruct || entry->spec->captions.instruction,
        .has_blanks = recipe->kind->read_material && kind_reads(recipe->kind, "algorithm"),
        .has_side_markers = !has_level_gates,
    };
    return frame_for_walls(frame, surroundings);
}

/* The width of a cell at which its narrowest door is clear enough, between the heaviest walls of any design.
 */
static double corridor_pitch(const Recipe *recipe, const Entry *entry, bool as_tubes) {
    double corridor = TILINGS[recipe->grid].corridor / 1000.0;
    double door = recipe_least_door(recipe) / 1000.0;
    double least = least_corridor(entry);
    if (recipe->kind->wall_share > 0)
        return least / (1 - recipe->kind->wall_share);
    double wall = 0.14 * corridor;
    if (as_tubes || recipe->weave) {
        door = fmin(corridor * (recipe->weave ? 0.6 : 0.68), door * 0.84);
        wall = 0.085 * corridor;
    }
    double thinnest_wall = is_large_print(entry) ? 2.5 : 1;
    return fmax(least / (door - wall), (least + thinnest_wall) / door);
}

/* A room, in cell widths. */
static Size in_cells(Size room, const Recipe *recipe, const Entry *entry, bool as_tubes) {
    double pitch = corridor_pitch(recipe, entry, as_tubes);
    double mark = kind_least_mark(recipe->kind) * (is_large_print(entry) ? LARGE_PRINT_MARK : 1);
    pitch = fmax(pitch, mark * 1000 / MARK_SHARE / TILINGS[recipe->grid].corridor);
    const LabelNeeds *labels = label_needs(recipe);
    if (labels) {
        double type = is_large_print(entry) ? LARGE_PRINT_LEAST_TYPE : LEAST_LABEL_TYPE;
        double ems = labels->pitch;
        /* A board of under three rows is hardly a puzzle, so long labels do not ask for one. */
        if (recipe->kind->label_pitch)
            ems = fmax(ems,
                       fmin(recipe->kind->label_pitch(recipe), fmin(room.width, room.height) / 3.1 / type));
        pitch = fmax(pitch, ems * type * 1000 / TILINGS[recipe->grid].corridor);
    }
    return (Size){room.width / pitch, room.height / pitch};
}

/* Of the room that a plain template leaves, which a maze should fill. */
static int usual_proportion(const Recipe *recipe, const Entry *entry) {
    Size room = room_for(recipe, entry).usual;
    return (int)CLAMP(100 * room.height / room.width, recipe->lesson ? 55 : 30, 300);
}

static bool fits(const Recipe *recipe, Size room) {
    Size extent = recipe_extent(recipe);
    return extent.width <= room.width && extent.height <= room.height;
}

static int64_t least_cells(const Recipe *recipe) {
    int64_t least = recipe_least_cells(recipe);
    if (recipe_is_tuned(recipe)) /* tuning seldom gets more than a point out of a cell, and is slow to fail */
        least = MAX(least, recipe_tolerance(recipe).least / 10);
    const LabelNeeds *labels = label_needs(recipe);
    if (!labels)
        return MAX(FEWEST_CELLS, least);
    int64_t items = recipe->material ? recipe->material->items->len : (guint)recipe->terms;
    return MAX(least, MAX(labels->least_cells, items * labels->cells_for_ten_items / 10));
}

/* Takes a row or a column off, whichever leaves the maze nearer its proportion. False if it can lose neither.
 */
static bool trim(Recipe *recipe, int proportion) {
    int span = TILINGS[recipe->grid].span;
    Size extent = recipe_extent(recipe);
    Recipe smaller = *recipe;
    bool is_too_wide = extent.width * proportion > extent.height * 100;
    if (smaller.rows < 3 * span || (is_too_wide && smaller.columns >= 3 * span))
        smaller.columns -= span;
    else
        smaller.rows -= span;
    if (smaller.columns < 2 * span || recipe_cells(&smaller) < least_cells(recipe))
        return false;
    *recipe = smaller;
    return true;
}

/* `room` is in cell widths. A shape and a circle have proportions of their own. */
static Recipe shrunk(Recipe recipe, Size room, int proportion) {
    if (recipe.silhouette || recipe_has_rings(&recipe)) {
        int64_t least = least_cells(&recipe);
        for (int64_t cells = recipe_cells(&recipe); cells > least && !fits(&recipe, room);) {
            cells = MAX(least, cells * 97 / 100);
            recipe_fit_cells(&recipe, cells, proportion);
        }
        return recipe;
    }
    bool can_shrink = true;
    while (can_shrink && !fits(&recipe, room))
        can_shrink = trim(&recipe, proportion);
    return recipe;
}

static Recipe shrunk_for_any_template(Recipe recipe, const Entry *entry) {
    Size room = in_cells(room_for(&recipe, entry).least, &recipe, entry, false);
    Recipe smaller = shrunk(recipe, room, usual_proportion(&recipe, entry));
    /* Where even the fewest rows are too tall, they decide the size of the labels, and a column less is a
     * loss. */
    while (recipe.kind->label_pitch && smaller.columns < recipe.columns &&
           (smaller.columns + 1) * room.height <= smaller.rows * room.width)
        smaller.columns++;
    return smaller;
}

/* The style must not decide the maze, so room is left for tubes, unless that leaves next to no maze. */
void shrink_to_fit(Recipe *recipe, const Entry *entry) {
    *recipe = shrunk_for_any_template(*recipe, entry);
    Size room = in_cells(room_for(recipe, entry).usual, recipe, entry, true);
    Recipe for_tubes = shrunk(*recipe, room, usual_proportion(recipe, entry));
    if (recipe_cells(&for_tubes) >= FEW_CELLS)
        *recipe = for_tubes;
}

/* A room in cell widths, for cells of `pitch`; but the user's own measures come first. */
static Size photo_room(Size room, double pitch, const Look *look) {
    if (look->width > 0)
        return (Size){look->width / pitch - 1, look->width / pitch * MOST_PHOTO_PROPORTION / 100};
    if (look->cell_size > 0)
        pitch = look->cell_size;
    return (Size){room.width / pitch, room.height / pitch};
}

void fit_to_photo(Recipe *recipe, const Entry *entry, const Photo *photo) {
    const Look *look = &entry->spec->look.look;
    double clear = least_corridor(entry);
    WallRoom room = room_for(recipe, entry);
    Size to_shade = photo_room(room.usual, photo_cell_width(recipe->grid, clear), look);
    Size to_pass = photo_room(room.least, (clear + 0.5 * MM) * 1000 / recipe_least_door(recipe), look);
    Size cells = {fmin(to_shade.width, to_pass.width), fmin(to_shade.height, to_pass.height)};

    int proportion = CLAMP(photo_proportion(photo), LEAST_PHOTO_PROPORTION, MOST_PHOTO_PROPORTION);
    double more_than_fit = 4 * cells.width * cells.height;
    recipe_fit_cells(recipe, (int64_t)CLAMP(more_than_fit, FEW_CELLS, MOST_PHOTO_CELLS * 0.9), proportion);
    *recipe = shrunk(*recipe, cells, proportion);
}

static Recipe grown(Recipe recipe, const Entry *entry, int64_t cells) {
    int64_t before = recipe_cells(&recipe);
    int proportion = usual_proportion(&recipe, entry);
    do {
        recipe_fit_cells(&recipe, cells, proportion);
        cells += cells / 50 + 1;
    } while (recipe_cells(&recipe) <= before && cells < MOST_CELLS);
    return recipe;
}

static Recipe largest_that_fits(const Recipe *recipe, const Entry *entry, int64_t cells) {
    return shrunk_for_any_template(grown(*recipe, entry, cells), entry);
}

bool fills_its_room(const Recipe *recipe, const Entry *entry) {
    Recipe largest = largest_that_fits(recipe, entry, 2 * recipe_cells(recipe));
    return recipe_cells(&largest) <= recipe_cells(recipe);
}

void grow_to_fit(Recipe *recipe, const Entry *entry, int64_t cells) {
    Recipe larger = largest_that_fits(recipe, entry, cells);
    if (recipe_cells(&larger) <= recipe_cells(recipe) && !fills_its_room(recipe, entry))
        larger = largest_that_fits(recipe, entry, 2 * recipe_cells(recipe));
    if (recipe_cells(&larger) <= recipe_cells(recipe))
        larger = grown(*recipe, entry, cells);
    g_auto(Report) ignored = {0};
    if (puzzle_check(&larger, &ignored))
        *recipe = larger;
}
