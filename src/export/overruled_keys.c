#include "export/overruled_keys.h"

#include "export/formats.h"
#include "maze/id.h"
#include "plan/photos.h"

static bool writes_uncut_maze(const Config *config) {
    for (Output output = 0; output < OUTPUT_COUNT; output++)
        if (FORMATS[output] && !FORMATS[output]->cut_keys && files_include(&config->files, output))
            return true;
    return sets_pages(config);
}

/* A single maze is solved when its caller asks, whatever `answers` says. */
static bool shows_no_solution(const KeyUse *use) {
    const Config *config = use->plan->config;
    const BookSpec *book = &use->plan->book;
    bool has_example = matter_has(book->front_matter, MATTER_HOW_TO_PLAY) ||
                       matter_has(book->back_matter, MATTER_HOW_TO_PLAY);
    return book->answers == ANSWERS_NONE && config_has_pages(config) && !config->sets_text && !has_example &&
           config_cut(config, use->entry->spec).mode == LASER_NONE &&
           !files_include(&config->files, OUTPUT_GIF);
}

const char *why_overruled(const KeyUse *use, const char *key, bool is_turned_off) {
    const EntrySpec *spec = use->entry->spec;
    const PuzzleKind *kind = use->recipe.kind;
    bool has_both_images = use->look.start_image && use->look.finish_image;
    const Config *config = use->plan->config;
    bool has_still_pictures = sets_pages(config) || files_include(&config->files, OUTPUT_SVG) ||
                              files_include(&config->files, OUTPUT_PNG);
    bool shows_letters = has_still_pictures || files_include(&config->files, OUTPUT_JSON);
    const char *obstacle = photo_obstacle(use->entry, &use->recipe, use->index);
    bool has_depth = laser_is_routed(&spec->cut) || config_solid(config, spec).is_wanted;
    bool is_only_kit = spec->cut.mode == LASER_KIT && !has_depth && !writes_uncut_maze(config);
    bool is_only_test_piece = spec->cut.mode == LASER_TEST && !writes_uncut_maze(config);
    bool decodes_a_table = (use->plan->roster || config->rows) && strcmp(key, "roster-encoding") == 0;
    const char *unused_keys = kind->unused_keys ? kind->unused_keys(&use->recipe) : NULL;
    const struct {
        bool applies;
        const char *keys, *reason;
    } rows[] = {
        {use->look.style == STYLE_HEATMAP && !has_still_pictures, "style",
         "as heatmap without a PDF, an SVG or a PNG"},
        {obstacle && spec->look.photos, "photo", obstacle},
        {!files_include(&config->files, OUTPUT_PDF) && files_include(&config->files, OUTPUT_PAGES),
         "text-as-outlines|color-profile|flip", "on the pictures of pages"},
        {!files_include(&config->files, OUTPUT_PDF) && sets_pages(config) && !config->sets_text, "cover",
         "without pdf in outputs"},
        {config->book.cover_design == COVER_SCENE && !use->plan->entries[0].frame.has_scene, "cover-design",
         "as scene unless the first maze has a theme; the cover is standard"},
        {!shows_letters, "quick-key", "without a page, an SVG, a PNG or JSON"},
        {use->plan->roster != NULL, "stars", "on pupils' sheets, which show none"},
        {use->look.photo != NULL, "wall-width", "on walls that show a photo"},
        {spec->puzzle.id != NULL, ID_KEYS, "on a maze that is rebuilt from its ID"},
        {spec->puzzle.id && !use->recipe.input, "shape|shape-text|picture",
         "on a maze that is rebuilt from its ID"},
        {kind->has_levels && use->recipe.revision == 0, "difficulty", "on this lesson without edition: 2"},
        {!is_turned_off && !decodes_a_table, unused_keys, "with the puzzle's other settings"},
        {kind->has_own_size, "size|forks", "on a road along letters"},
        {use->recipe.ends == ENDS_NONE, "markers|start-image|finish-image|solution-color", "with ends: none"},
        {shows_no_solution(use), "solution-color", "with answers: none"},
        {use->look.markers == MARKERS_LABELS && has_both_images, "markers",
         "where start-image and finish-image stand in place of the labels"},
        {laser_has_maze(&spec->cut) && !laser_has_walls(&spec->cut) && !has_depth, "wall-width",
         "on a cut file of bare lines"},
        {is_only_kit && spec->cut.has_ball_holes, "finish-image", "where ball-holes puts a hole at the goal"},
        {laser_is_routed(&spec->cut), "operation|frame|kerf", "with a router's bit"},
        {is_only_test_piece, CARVING_KEYS "|size|grid|picture|style|width|cell-size", "on a test piece"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        if (rows[i].applies && key_list_has(rows[i].keys, key))
            return rows[i].reason;
    return NULL;
}
