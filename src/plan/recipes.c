#include "plan/recipes.h"

#include "kinds/table.h"
#include "plan/fitting.h"
#include "plan/photos.h"
#include "plan/preschool.h"
#include "plan/theme.h"
#include "puzzle/sizing.h"

enum { KIT_CELLS = 100 };       /* a size to hold in two hands */
#define PENCIL_PITCH (2.5 * MM) /* the least corridor that a pencil needs, and a wall */
#define WIDE_SCENE 1.4          /* its width over its height */

static int cycle_turn(const Entry *entry, RunningKey running, const Cycle *cycle, int index) {
    return cycle->items[entry_turn(entry, running, index, cycle->count)];
}

/* Gives the shape's number. */
static int set_silhouette(Recipe *recipe, const Shape *shape) {
    if (!shape)
        return SHAPE_NONE;
    recipe->silhouette = shape;
    recipe->input = shape->number == SHAPE_OWN ? recipe_input(shape->hash) : 0;
    return shape->number;
}

static void set_pupils_difficulty(Recipe *recipe, const Entry *entry) {
    const Pupil *pupil = entry->pupil;
    /* A level in the roster is for those of the pupil's mazes that can have one. */
    bool can_be_graded = recipe->kind->grade && recipe->ends != ENDS_NONE;
    if ((pupil->level || pupil->score) &&
        (can_be_graded || recipe->kind->has_levels || recipe_is_tuned(recipe))) {
        recipe->level = (int)pupil->level;
        recipe->target = pupil->score;
        recipe->window = 0;
    }
    /* Names differ too much to have a typical score. */
    if (entry_shapes_a_name(entry) && !recipe_is_tuned(recipe) && recipe->kind->is_only_walls &&
        can_be_graded)
        recipe->level = LEVEL_EASY;
    /* A level's aim is too wide to be fair within a class. */
    if (recipe->level && recipe->level != LEVEL_PRESCHOOL) {
        recipe->target = level_middle(recipe->level);
        recipe->level = LEVEL_NONE;
    }
}

/* A rule moves a score in steps. An aim that lay between two would cost many tries, at ever larger sizes. */
static void widen_aim(Recipe *recipe) {
    const Sizing *sizing = recipe->kind->sizing;
    if (sizing && sizing->slack && !recipe->level && recipe->target)
        recipe->window = recipe->target * sizing->slack / 300 + 1;
}

static void set_difficulty(Recipe *recipe, const Entry *entry, int index) {
    Difficulty difficulty = entry->spec->puzzle.difficulty;
    recipe->level = (int)difficulty.level;
    recipe->target = difficulty.scores.least;
    if (difficulty_is_ramp(difficulty)) {
        Turns turns = entry->turns[RUN_RAMP];
        recipe_set_ramp(recipe, difficulty.scores, turns.before + index, turns.total);
        if (recipe->target > MOST_PRESCHOOL_TARGET)
            recipe->level = LEVEL_NONE;
    }
    if (entry->pupil)
        set_pupils_difficulty(recipe, entry);
    widen_aim(recipe);
    if (recipe->level == LEVEL_PRESCHOOL)
        suit_to_preschool(recipe, entry, index);
}

static int suited_ends(const Recipe *recipe, const Entry *entry) {
    const EntrySpec *spec = entry->spec;
    if (spec_has_shape_text(&spec->puzzle))
        return ENDS_CORNERS; /* so that the way runs through every letter */
    if (recipe_has_rings(recipe) && !recipe->shape)
        return recipe->track ? ENDS_TOP_BOTTOM : ENDS_CENTER; /* the centre is too small for a big picture */
    if (entry->is_a_board && entry_has_ball(spec) && !laser_is_routed(&spec->cut))
        return ENDS_FARTHEST; /* a board has few cells, and should use them */
    return recipe->ends;
}

/* A wide scene has its spare room at the sides. A picture's gates stay where its theme chose them, clear of
 * its face. */
static int ends_in_turn(const Recipe *recipe, const Entry *entry, int index) {
    int ends = cycle_turn(entry, RUN_ENDS, &entry->spec->puzzle.ends, index);
    Frame frame = entry->frame;
    bool is_wide_scene = frame.has_scene && frame.size.width > WIDE_SCENE * frame.size.height;
    if (!is_wide_scene || recipe->shape == SHAPE_OWN || entry_origin(entry->spec, "ends") != FROM_TEMPLATE)
        return ends;
    if (ends == ENDS_TOP_BOTTOM)
        return ENDS_LEFT_RIGHT;
    return ends == ENDS_BOTTOM_TOP ? ENDS_RIGHT_LEFT : ends;
}

/* The usual number of cells, or fewer where a pencil would not fit. */
static void fit_to_page(Recipe *recipe, const Entry *entry) {
    Frame frame = frame_with_ends(entry->frame, recipe->ends);
    int proportion = frame_proportion(frame);
    int64_t least = recipe_least_cells(recipe);
    int64_t usual = recipe_usual_cells(recipe);
    if (entry_is_sized_for_large_print(entry))
        usual = usual * 60 / 100;
    recipe_fit_cells(recipe, MAX(least, usual), proportion);
    if (entry->spec->cut.mode != LASER_NONE || entry_is_fitted(entry))
        return;

    Size room = frame_within_markers(frame);
    Spot pitches = {(int64_t)(100 * room.width / PENCIL_PITCH), (int64_t)(100 * room.height / PENCIL_PITCH)};
    int64_t fitting = recipe_cells_within(recipe, pitches);
    if (fitting >= recipe_cells(recipe))
        return;
    int64_t needed = usual * (recipe_is_tuned(recipe) ? 60 : 10) / 100; /* a score needs most of its cells */
    recipe_fit_cells(recipe, MAX(MAX(least, fitting), needed), proportion);
}

static void choose_size(Recipe *recipe, const Entry *entry) {
    Frame frame = frame_with_ends(entry->frame, recipe->ends);
    if (recipe->kind->choose_size)
        recipe->kind->choose_size(recipe, (Room){frame_proportion(frame), frame.per_page > 1});
    else if (entry->is_a_board && !recipe_is_tuned(recipe))
        recipe_fit_cells(recipe, MAX(recipe_least_cells(recipe), KIT_CELLS), 100);
    else
        fit_to_page(recipe, entry);
    /* The first edition fits no size; but a lesson that it did not have has no released mazes to keep. */
    bool is_later_lesson = kind_is_lesson(recipe->kind) && recipe->revision > 0;
    if ((entry_is_fitted(entry) || is_later_lesson) && !recipe->track)
        shrink_to_fit(recipe, entry);
}

static void set_size(Recipe *recipe, const Entry *entry, int index) {
    const PuzzleSpec *spec = &entry->spec->puzzle;
    recipe->columns = spec->size.columns;
    recipe->rows = (int)MIN(spec->size.rows, INT32_MAX);
    const Photo *photo = entry_photo(entry, recipe, index);
    if (!recipe->columns && photo && !recipe_is_tuned(recipe)) {
        fit_to_photo(recipe, entry, photo);
    } else if (!recipe->columns || recipe->kind->has_own_size) {
        choose_size(recipe, entry);
    } else if (recipe_has_rings(recipe) && spec->grids.count > 1) {
        /* A circle's size is its rings, so half as many make it as wide as the others of its list. */
        recipe->rows = MAX(1, MIN(recipe->columns, recipe->rows) / 2);
        recipe->columns = recipe->rows;
    }
    if (recipe->kind->after_sizing)
        recipe->kind->after_sizing(recipe, spec);
}

Recipe entry_fresh_recipe(const Entry *entry, int index) {
    const PuzzleSpec *spec = &entry->spec->puzzle;
    Recipe recipe =
        *entry_lesson_recipe(entry, entry_turn(entry, RUN_LESSONS, index, entry_lesson_count(entry)));
    if (spec->id)
        return recipe;
    recipe.puzzle = cycle_turn(entry, RUN_PUZZLES, &spec->puzzles, index);
    recipe.algorithm = cycle_turn(entry, RUN_ALGORITHMS, &spec->algorithms, index);
    recipe.grid = cycle_turn(entry, RUN_GRIDS, &spec->grids, index);
    if (entry->shape_count)
        recipe.shape =
            set_silhouette(&recipe, entry->shapes[entry_turn(entry, RUN_SHAPES, index, entry->shape_count)]);
    recipe.ends = ends_in_turn(&recipe, entry, index);
    recipe.picture = set_silhouette(&recipe, entry->picture);

    recipe.kind = kind_of(&recipe);
    set_difficulty(&recipe, entry, index);
    if (!spec->has_ends && kind_reads(recipe.kind, "ends"))
        recipe.ends = suited_ends(&recipe, entry);
    recipe_normalize(&recipe);
    set_size(&recipe, entry, index);
    return recipe;
}

Recipe entry_recipe(const Entry *entry, int index) {
    return index < entry->approved_count ? entry->approved[index] : entry_fresh_recipe(entry, index);
}

int entry_longest_list(const Entry *entry) {
    const PuzzleSpec *puzzle = &entry->spec->puzzle;
    const LookSpec *look = &entry->spec->look;
    const int lengths[] = {puzzle->puzzles.count,
                           puzzle->lessons.count,
                           puzzle->algorithms.count,
                           puzzle->grids.count,
                           puzzle->ends.count,
                           entry->shape_count,
                           look->styles.count,
                           (int)node_count(look->photos),
                           (int)node_count(look->start_images),
                           (int)node_count(look->finish_images)};
    int longest = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(lengths); i++)
        longest = MAX(longest, lengths[i]);
    return longest;
}

int entry_different_mazes(const Entry *entry) {
    enum { STEPS_OF_A_RAMP = 1024 }; /* that are worth checking before any is made */
    int longest = entry_longest_list(entry);
    return MIN(entry_count(entry), entry->approved_count + MAX(STEPS_OF_A_RAMP, longest * longest));
}

static const Drawing *image_turn(const Node *names, const Drawing *const *images, int index) {
    return names ? images[(guint)index % node_count(names)] : NULL;
}

const Scene *entry_scene(const Entry *entry, int index) {
    return entry->theme ? theme_scene(entry->theme, entry->first + (guint)index) : NULL;
}

/* The user's own pictures stay. */
static void cast_scene(Look *look, const Entry *entry, const Scene *scene) {
    if (!entry_value(entry->spec, "start-image"))
        look->start_image = scene->seeker->facing_left;
    if (!entry_value(entry->spec, "finish-image"))
        look->finish_image = scene->goal->facing_left;
    look->hazard_image = scene->hazard.picture;
    look->item_image = scene->item.picture;
}

/* A template's picture of a key would be taken for one of the puzzle's own. */
static bool start_would_mislead(const Entry *entry, int index) {
    const Node *names = entry->spec->look.start_images;
    if (entry_origin(entry->spec, "start-image") != FROM_TEMPLATE || !names)
        return false;
    int turn = entry_turn(entry, RUN_START_IMAGES, index, (int)node_count(names));
    const PuzzleSpec *spec = &entry->spec->puzzle;
    int puzzle = spec->id ? entry->recipe.puzzle : cycle_turn(entry, RUN_PUZZLES, &spec->puzzles, index);
    const PuzzleKind *kind = kind_numbered(puzzle);
    return kind && kind->mark_picture && spelled_as(node_item(names, (guint)turn)->text, kind->mark_picture);
}

Look entry_look(const Entry *entry, int index) {
    const LookSpec *spec = &entry->spec->look;
    Look look = spec->look;
    look.has_chosen_size = !entry->spec->puzzle.size.columns && !entry->spec->puzzle.id;
    look.style = cycle_turn(entry, RUN_STYLES, &spec->styles, index);
    if (!start_would_mislead(entry, index))
        look.start_image = image_turn(spec->start_images, entry->start_images, index);
    look.finish_image = image_turn(spec->finish_images, entry->finish_images, index);
    if (entry->track_images && entry_recipe(entry, index).track)
        set_track_images(&look, entry, index);
    if (entry->theme)
        cast_scene(&look, entry, entry_scene(entry, index));
    if (spec->photos) {
        Recipe recipe = entry_recipe(entry, index);
        look.photo = entry_photo(entry, &recipe, index);
    }
    if (look.photo)
        look.wall_width = 0;
    return look;
}
