#include "plan/photos.h"

#include "figure/photo_walls.h"
#include "puzzle/puzzle.h"
#include "puzzle/sizing.h"

enum { FEWEST_PHOTO_CELLS = 600 }; /* some 24 across, at which a face is still a face */

static bool has_photo_style(const Entry *entry, int index) {
    const Cycle *styles = &entry->spec->look.styles;
    return styles->items[entry_turn(entry, RUN_STYLES, index, styles->count)] == STYLE_PHOTO;
}

const char *photo_obstacle(const Entry *entry, const Recipe *recipe, int index) {
    if (!has_photo_style(entry, index))
        return "without style: photo";
    if (entry->spec->cut.mode != LASER_NONE)
        return "with laser, whose walls are all of one width";
    return recipe->weave ? "on a weave, which is drawn as tubes" : NULL;
}

const Photo *entry_photo(const Entry *entry, const Recipe *recipe, int index) {
    const Node *names = entry->spec->look.photos;
    if (!names || !kind_reads(recipe->kind, "photo") || photo_obstacle(entry, recipe, index))
        return NULL;
    return entry->photos[(guint)index % node_count(names)];
}

static void check_fineness(const Entry *entry, const Recipe *recipe, Report *report) {
    int64_t cells = recipe_cells(recipe);
    if (cells > MOST_PHOTO_CELLS)
        report_blame(report, "size", "this is over the limit of 1,000,000 cells for a photo");
    if (cells >= FEWEST_PHOTO_CELLS)
        return;
    const char *cure = "use a larger page or width, a lower per-page or least-corridor, or grid: square";
    if (entry->spec->puzzle.id)
        cure = "the ID fixes its size, so make a new maze";
    else if (entry->spec->puzzle.size.columns)
        cure = "leave size out, and it is chosen to suit";
    else if (recipe_is_tuned(recipe))
        cure = "the difficulty decides its size, so raise that or leave it out";
    diagnostic_hint(report_warning(report, "photo",
                                   "the maze is too coarse to show a photo, which needs %d cells or more",
                                   FEWEST_PHOTO_CELLS),
                    "%s", cure);
}

/* A page measures its own corridors. This is for a picture by itself whose size is fixed. */
static void check_fixed_size(const Look *look, const Recipe *recipe, Report *report) {
    double scale = look->cell_size > 0 ? look->cell_size : look->width / recipe_extent(recipe).width;
    double least = look_least_corridor(look);
    double clear = photo_clear(recipe->grid, scale, least);
    if (scale <= 0 || clear >= least)
        return;
    const char *key = look->cell_size > 0 ? "cell-size" : "width";
    diagnostic_hint(report_warning(report, key,
                                   "corridors are %.1f mm clear where the photo is dark, and need %.3g mm",
                                   floor(10 * clear / MM) / 10, least / MM),
                    "raise %s, or use a smaller size", key);
}

void check_photo(const Config *config, const Entry *entry, const Recipe *recipe, int index, Report *report) {
    if (has_photo_style(entry, index) && !entry->spec->look.photos)
        diagnostic_hint(report_blame(report, "style", "style: photo needs a photo to show"),
                        "name a PNG, JPEG or SVG file, as in photo: portrait.jpg");
    if (!entry_photo(entry, recipe, index))
        return;
    check_fineness(entry, recipe, report);
    if (!config_has_pages(config))
        check_fixed_size(&entry->spec->look.look, recipe, report);
}
