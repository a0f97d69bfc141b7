#include "plan/grading.h"

#include "base/cancel.h"
#include "kinds/table.h"
#include "plan/fitting.h"
#include "plan/preschool.h"
#include "puzzle/sizing.h"

enum { TRIES = 3, TRIES_WITH_RESIZING = 7, TRIES_WITH_FITTING = 24, QUICK_CELLS = 20000 };

typedef struct {
    Grids *grids;
    int proportion;
    bool may_resize;
    const Entry *fitted; /* the entry, if resizing is to keep to its page where it can */
} Grader;

/* Toward a size at which the score would come out right, if there is one that way. */
static void resize(Recipe *recipe, int score, int proportion) {
    int64_t cells = recipe_cells(recipe);
    bool is_too_easy = range_miss(recipe_aim(recipe), score) < 0;
    int64_t wanted = is_too_easy ? cells * 3 / 2 + 4 : cells * 2 / 3;
    Recipe resized = *recipe;
    recipe_fit_cells(&resized, MAX(wanted, recipe_least_cells(recipe)), proportion);
    g_auto(Report) ignored = {0};
    if (recipe_cells(&resized) != cells && puzzle_check(&resized, &ignored))
        *recipe = resized;
}

static int next_seed(int seed) {
    return recipe_seed(hash_add((uint64_t)seed, 0));
}

static int tries_allowed(const Grader *grader, const Recipe *recipe) {
    if (recipe_cells(recipe) > QUICK_CELLS)
        return grader->may_resize ? 2 : 1;
    return grader->may_resize ? TRIES_WITH_RESIZING : TRIES;
}

/* Two thirds of the way, so as to err on the small side. */
static int64_t cells_to_reach(const Recipe *recipe, int score, int wanted) {
    int64_t cells = recipe_cells(recipe);
    return CLAMP(cells * (score + 2 * wanted) / MAX(1, 3 * score), cells + cells / 20, 3 * cells);
}

/* A maze outgrows its room only after a few tries there, and then by no more than it must. A level's band
 * will do in place of its aim. */
static Maze *try_within_room(const Grader *grader, Recipe recipe, Report *report) {
    Range aim = recipe_aim(&recipe);
    Range tolerance = recipe_tolerance(&recipe);
    Maze *best = NULL;
    int near_misses_left = TRIES;
    for (int tries = TRIES_WITH_FITTING; tries > 0; tries--) {
        g_auto(Report) faults_after_a_success = {0};
        Maze *maze = grids_make(grader->grids, &recipe, best ? &faults_after_a_success : report);
        if (!maze)
            break;
        int score = maze->score;
        best = maze_nearer(aim, best, maze);
        bool is_full = score < aim.least && fills_its_room(&recipe, grader->fitted);
        if (!range_miss(is_full ? tolerance : aim, best->score))
            break;
        recipe.seed = next_seed(recipe.seed);

        int wanted = is_full ? tolerance.least : aim.least;
        bool is_near_miss = is_full && score > wanted * 85 / 100;
        if (is_near_miss && near_misses_left > 0)
            near_misses_left--;
        else if (score < wanted)
            grow_to_fit(&recipe, grader->fitted, cells_to_reach(&recipe, score, wanted));
        else if (range_miss(recipe.level ? aim : tolerance, score))
            resize(&recipe, score, grader->proportion);
        if (recipe_cells(&recipe) > QUICK_CELLS)
            tries = MIN(tries, TRIES);
    }
    return best;
}

/* The best of a few tries, which may still miss. */
static Maze *try_for_aim(const Grader *grader, Recipe recipe, Report *report) {
    if (grader->fitted)
        return try_within_room(grader, recipe, report);
    Range aim = recipe_aim(&recipe);
    Range size_will_do = recipe.level ? aim : recipe_tolerance(&recipe);
    Maze *best = NULL;
    for (int tries = tries_allowed(grader, &recipe); tries > 0; tries--) {
        g_auto(Report) faults_after_a_success = {0};
        Maze *maze = grids_make(grader->grids, &recipe, best ? &faults_after_a_success : report);
        if (!maze)
            break;
        if (grader->may_resize && range_miss(size_will_do, maze->score))
            resize(&recipe, maze->score, grader->proportion);
        recipe.seed = next_seed(recipe.seed);
        best = maze_nearer(aim, best, maze);
        if (!range_miss(aim, best->score))
            break;
    }
    return best;
}

/* The score that is reached when tuning is told to aim at `target`. */
static int extreme_score(Grids *grids, Recipe recipe, int target) {
    recipe.level = LEVEL_NONE;
    recipe.window = 0;
    recipe.target = target;
    g_auto(Report) ignored = {0};
    g_autoptr(Maze) maze = grids_make(grids, &recipe, &ignored);
    return maze ? maze->score : 0;
}

static char *size_text(const Recipe *recipe) {
    if (recipe_has_rings(recipe))
        return g_strdup_printf("%d", recipe->rows);
    return g_strdup_printf("%dx%d", recipe->columns, recipe->rows);
}

/* A size at which the difficulty can be reached, or NULL. */
static char *find_better_size(Grader grader, Recipe recipe) {
    grader.may_resize = true;
    recipe.start = (CellName){0};
    recipe.finish = (CellName){0};
    recipe_fit_cells(&recipe, recipe_usual_cells(&recipe), grader.proportion);
    g_auto(Report) ignored = {0};
    g_autoptr(Maze) maze = try_for_aim(&grader, recipe, &ignored);
    return maze && !range_miss(recipe_tolerance(&recipe), maze->score) ? size_text(&maze->recipe) : NULL;
}

static const char *other_cure(const Recipe *recipe, bool is_too_easy) {
    if (recipe->shape && !is_too_easy)
        return ", or a simpler shape";
    return recipe->braid ? ", or less braid" : "";
}

static void report_out_of_reach(const Grader *grader, const Maze *nearest, Report *report) {
    const Recipe *recipe = &nearest->recipe;
    bool is_too_easy = range_miss(recipe_aim(recipe), nearest->score) < 0;
    int other = extreme_score(grader->grids, *recipe, is_too_easy ? 1 : MOST_TARGET);
    g_autofree char *better = grader->may_resize ? NULL : find_better_size(*grader, *recipe);
    if (cancelled())
        return;

    g_autofree char *size = size_text(recipe);
    g_autofree char *wanted = recipe->level ? g_strdup(level_choices(recipe->level))
                                            : g_strdup_printf("%.0f", recipe->target / 10.0);
    Diagnostic *error =
        report_blame(report, "difficulty",
                     "difficulty %s is out of reach: at size %s, such mazes score from about %.0f to %.0f",
                     wanted, size, MIN(other, nearest->score) / 10.0, MAX(other, nearest->score) / 10.0);
    if (better)
        diagnostic_hint(error, "size %s would do; or leave size out, and it is chosen to suit", better);
    else
        diagnostic_hint(error, "no size that was tried reaches it: choose a score in that range%s",
                        other_cure(recipe, is_too_easy));
}

/* A size that we chose may turn out to have no room for a puzzle's marks, as in a thin shape. */
static Maze *try_with_room_for_rule(const Grader *grader, Recipe recipe, Report *report) {
    for (int tries = grader->may_resize && recipe.puzzle ? TRIES : 0; tries > 0 && !cancelled(); tries--) {
        g_auto(Report) said = {0};
        Maze *maze = try_for_aim(grader, recipe, &said);
        if (maze) {
            report_merge(report, &said);
            return maze;
        }
        resize(&recipe, 0, grader->proportion);
    }
    return try_for_aim(grader, recipe, report);
}

/* A level's band stays as it is, since the page names it. */
static Range tolerance_with_slack(const Recipe *recipe) {
    const Sizing *sizing = recipe->kind->sizing;
    if (recipe->level || !sizing || !sizing->slack)
        return recipe_tolerance(recipe);
    int reach = recipe->target * sizing->slack / 100;
    return (Range){recipe->target - reach, recipe->target + reach};
}

Maze *make_graded(Grids *grids, Recipe recipe, const Entry *entry, Report *report) {
    const PuzzleSpec *spec = &entry->spec->puzzle;
    Frame frame = frame_with_ends(entry->frame, recipe.ends);
    Grader grader = {grids, frame_proportion(frame), .may_resize = !spec->size.columns};
    if (grader.may_resize && entry_is_fitted(entry))
        grader.fitted = entry;
    Range tolerance = tolerance_with_slack(&recipe);
    g_autoptr(Maze) maze = try_with_room_for_rule(&grader, recipe, report);
    /* The way through every letter of a long word cannot be made easy. A beginner then gets a road along the
     * letters; but the first edition, and any other level, takes a short way from top to bottom if it can. */
    bool is_too_long =
        maze && range_miss(tolerance, maze->score) > 0 && recipe.ends == ENDS_CORNERS && !spec->has_ends;
    bool may_be_road = is_too_long && grader.may_resize && may_follow_strokes(&recipe, entry);
    if (is_too_long && !(may_be_road && entry->recipe.revision > 0)) {
        recipe.ends = ENDS_TOP_BOTTOM;
        maze_free(maze);
        maze = try_for_aim(&grader, recipe, report);
    }
    if (!maze || cancelled())
        return NULL;
    if (!range_miss(tolerance, maze->score))
        return g_steal_pointer(&maze);
    if (may_be_road) {
        Recipe road = road_along_strokes(recipe, entry);
        return grids_make(grids, &road, report);
    }
    report_out_of_reach(&grader, maze, report);
    return NULL;
}

static int compare_scores(const void *one, const void *other) {
    return *(const int *)one - *(const int *)other;
}

int typical_score(Grids *grids, Recipe recipe) {
    enum { SAMPLES = 21, FEW_SAMPLES = 3, MANY_CELLS = 100000 };
    int scores[SAMPLES];
    int count = recipe_cells(&recipe) > MANY_CELLS ? FEW_SAMPLES : SAMPLES;
    for (int sample = 0; sample < count; sample++) {
        recipe.seed = sample;
        g_auto(Report) told_when_the_maze_is_made = {0};
        g_autoptr(Maze) maze = grids_make(grids, &recipe, &told_when_the_maze_is_made);
        scores[sample] = maze ? MIN(maze->score, MOST_TARGET) : 0;
    }
    qsort(scores, (size_t)count, sizeof *scores, compare_scores);
    return scores[count / 2];
}
