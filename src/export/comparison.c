#include "export/comparison.h"

#include "base/cancel.h"
#include "book/poster.h"
#include "export/pdf_options.h"
#include "maze/stats.h"
#include "output/png.h"
#include "output/svg.h"
#include "plan/recipes.h"
#include "puzzle/puzzle.h"

enum { POSTER_COLUMNS = 26, POSTER_ROWS = 18 }; /* on the poster, where more would be a blur */

typedef struct {
    Recipe recipe;
    Grid *grid;
    int count;
    uint64_t seed;
    MazepressMeasures *measures;
} Trial;

static Maze *sample_maze(const Trial *trial, int algorithm, size_t index, Report *report) {
    Recipe recipe = trial->recipe;
    recipe.algorithm = algorithm;
    recipe.seed = recipe_seed(hash_add(trial->seed, index));
    return puzzle_make(&recipe, trial->grid, report);
}

static void *measure(void *context, size_t index, Report *report) {
    const Trial *trial = context;
    int algorithm = (int)(index / (size_t)trial->count);
    g_autoptr(Maze) maze = sample_maze(trial, algorithm, index, report);
    if (!maze || cancelled())
        return NULL;
    Stats stats = stats_of(maze);
    MazepressMeasures *sum = &trial->measures[algorithm];
    double percent = 100.0 / maze->grid->cell_count / trial->count;
    sum->carving_ms += maze->carving_ms / trial->count;
    sum->dead_ends += stats.with_exits[1] * percent;
    sum->junctions += stats.junctions * percent;
    sum->corridor_length += stats.corridor_length / trial->count;
    sum->solution += maze->solution_length * percent;
    sum->score += maze->score / 10.0 / trial->count;
    stats_add_challenge(maze, 1.0 / trial->count, &sum->challenge);
    if (index % (size_t)trial->count == 0)
        sum->is_uniform = chi_square_of(algorithm, trial->seed) < UNIFORM_CHI_SQUARE;
    return NULL;
}

static Recipe corner_to_corner(const Batch *batch) {
    Recipe recipe = entry_recipe(batch->plan->entries, 0);
    recipe.ends = ENDS_CORNERS;
    return recipe;
}

bool compare_algorithms(const Batch *batch, uint64_t seed, MazepressMeasures measures[ALGORITHM_COUNT],
                        Report *report) {
    for (int i = 0; i < ALGORITHM_COUNT; i++)
        measures[i] = (MazepressMeasures){choice_name(algorithm_choices, i)};
    Recipe recipe = corner_to_corner(batch);
    g_autoptr(Grid) grid = recipe_grid(&recipe, report);
    if (!grid)
        return false;
    Trial trial = {recipe, grid, batch->plan->config->top.puzzle.count, seed, measures};
    Host one_thread = *batch->plan->host;
    one_thread.threads = 1;
    return workers_run(&one_thread,
                       &(Task){"Measuring", (size_t)trial.count * ALGORITHM_COUNT, &trial, measure}, report);
}

static void free_maze(void *maze) {
    maze_free(maze);
}

/* Takes the page. */
static GBytes *encode_page(const Batch *batch, Page *taken, Output output, Report *report) {
    g_autoptr(Page) page = taken;
    if (cancelled())
        return NULL;
    if (output == OUTPUT_SVG)
        return svg_encode(page->drawing, report);
    if (output == OUTPUT_PNG)
        return png_encode(page->drawing, batch->files->dpi, report);
    PdfOptions options = batch_pdf_options(batch, false);
    return pdf_encode(g_steal_pointer(&page), &options, report);
}

GBytes *comparison_poster(const Batch *batch, uint64_t seed, const MazepressMeasures *measures, Output output,
                          Report *report) {
    Trial trial = {corner_to_corner(batch), .seed = seed};
    g_autofree char *subtitle =
        g_strdup_printf("Each figure is the mean of %d mazes of %d × %d, solved from "
                        "corner to corner. Shares are of all cells.",
                        batch->plan->config->top.puzzle.count, trial.recipe.columns, trial.recipe.rows);
    trial.recipe.columns = MIN(trial.recipe.columns, POSTER_COLUMNS);
    trial.recipe.rows = MIN(trial.recipe.rows, POSTER_ROWS);
    if (recipe_has_rings(&trial.recipe)) {
        trial.recipe.rows = MIN(trial.recipe.rows, POSTER_ROWS / 2);
        trial.recipe.columns = trial.recipe.rows;
    }
    g_autoptr(Grid) grid = recipe_grid(&trial.recipe, report);
    if (!grid)
        return NULL;
    trial.grid = grid;
    g_autoptr(GPtrArray) mazes = g_ptr_array_new_with_free_func(free_maze);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    CaptionedMaze captioned[ALGORITHM_COUNT];
    for (int i = 0; i < ALGORITHM_COUNT; i++) {
        Maze *maze = sample_maze(&trial, i, (size_t)i, report);
        g_ptr_array_add(mazes, maze);
        if (!maze || cancelled())
            return NULL;
        g_ptr_array_add(notes,
                        g_strdup_printf("%s\ndead ends %.0f%% · solution %.1f%%", ALGORITHMS[i].character,
                                        measures[i].dead_ends, measures[i].solution));
        captioned[i] = (CaptionedMaze){maze, choice_name(algorithm_choices, i), notes->pdata[i]};
    }
    Design design = batch_design(batch);
    Page *page = poster_page(&design, book_trim(batch->book), "Ways to Make a Maze", subtitle, captioned,
                             ALGORITHM_COUNT);
    return encode_page(batch, page, output, report);
}
