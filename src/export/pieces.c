#include "export/pieces.h"

#include "export/piece_titles.h"
#include "puzzle/kind.h"
#include "puzzle/sizing.h"

#define PEN_FONT "Noto Sans" /* has no serifs, and strokes of one weight */

typedef struct Making Making;
struct Making {
    const Batch *batch;
    Job **jobs;
    Solid **solids;
    /* Makes a piece, in place of any earlier one. Gives its Relief, or NULL if it has none. */
    const Relief *(*make)(const Making *making, guint index, Report *report);
    double *cell_sizes; /* by puzzle, of the pieces that have depth; 0 until one is made */
    double *set_sizes;  /* by puzzle: the cell size that it is to be made at again; NULL at first */
};

/* With the lengths that the user gave, which a page may have set aside. */
static Look look_at_true_size(const Making *making, guint index, bool has_grooves) {
    const Puzzle *puzzle = &making->batch->puzzles[index];
    const EntrySpec *entry = batch_entry(making->batch, index);
    Look look = puzzle->look;
    look.width = entry->look.look.width;
    look.cell_size = making->set_sizes ? making->set_sizes[index] : entry->look.look.cell_size;
    look.wall_width = entry->look.look.wall_width;
    if (has_grooves && puzzle->maze->recipe.kind->cut->is_for_a_finger &&
        entry_origin(entry, "style") == FROM_DEFAULT)
        look.style = STYLE_ROUNDED;
    return look;
}

static const Relief *make_job(const Making *making, guint index, Report *report) {
    const Batch *batch = making->batch;
    const EntrySpec *entry = batch_entry(batch, index);
    LaserSpec spec = config_cut(batch->plan->config, entry);
    if (spec.mode == LASER_NONE)
        return NULL;
    Look look = look_at_true_size(making, index, laser_is_routed(&spec));
    if (laser_strokes_letters(&spec) && !batch->plan->config->design.font)
        look.font.family = PEN_FONT;
    g_autofree char *title = laser_shows_title(&entry->cut) ? piece_title(batch, index, report) : NULL;
    if (report_failed(report))
        return NULL;
    job_free(making->jobs[index]);
    making->jobs[index] = job_new(batch->puzzles[index].maze, &spec, &look, title, report);
    return making->jobs[index] ? making->jobs[index]->relief : NULL;
}

static const Relief *make_solid(const Making *making, guint index, Report *report) {
    const Batch *batch = making->batch;
    const Maze *maze = batch->puzzles[index].maze;
    const EntrySpec *entry = batch_entry(batch, index);
    SolidSpec spec = config_solid(batch->plan->config, entry);
    if (!spec.is_wanted)
        return NULL;
    Look look = look_at_true_size(making, index, solid_has_grooves(&spec, &entry->cut, &maze->recipe));
    g_autofree char *title = piece_title(batch, index, report);
    if (report_failed(report))
        return NULL;
    solid_free(making->solids[index]);
    making->solids[index] = solid_new(maze, &spec, &entry->cut, &look, title, report);
    return making->solids[index] ? making->solids[index]->relief : NULL;
}

static void *make_piece(void *context, size_t index, Report *report) {
    const Making *making = context;
    const Relief *relief = making->make(making, (guint)index, report);
    making->cell_sizes[index] = relief ? relief->cell_size : 0;
    report_set_entry(report, making->batch->puzzles[index].entry + 1);
    return NULL;
}

/* Its warnings have been given already. */
static void *enlarge_piece(void *context, size_t index, Report *report) {
    const Making *making = context;
    if (making->set_sizes[index] <= making->cell_sizes[index] * (1 + 1e-6))
        return NULL;
    g_auto(Report) faults = {0};
    make_piece(context, index, &faults);
    if (report_failed(&faults))
        report_merge(report, &faults);
    return NULL;
}

/* A set is an entry's mazes that have the same grid, shape and number of cells. */
static char *set_of(const Batch *batch, guint index) {
    const Recipe *recipe = &batch->puzzles[index].maze->recipe;
    return g_strdup_printf("%p %d %d %d", (const void *)batch_entry(batch, index), (int)recipe->grid,
                           (int)recipe->shape, (int)recipe_cells(recipe));
}

/* By puzzle, the largest cell size in its set; or 0 where it has no depth, or the user has set its width. */
static double *largest_in_sets(const Batch *batch, double *cell_sizes) {
    g_autoptr(GHashTable) largest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < batch->count; i++) {
        g_autofree char *set = set_of(batch, i);
        const double *so_far = g_hash_table_lookup(largest, set);
        if (!so_far || cell_sizes[i] > *so_far)
            g_hash_table_insert(largest, g_steal_pointer(&set), &cell_sizes[i]);
    }
    double *sizes = g_new0(double, batch->count);
    for (guint i = 0; i < batch->count; i++) {
        g_autofree char *set = set_of(batch, i);
        if (batch_entry(batch, i)->look.look.width == 0)
            sizes[i] = *(const double *)g_hash_table_lookup(largest, set);
    }
    return sizes;
}

/* The room that a bit or a ball needs differs from maze to maze, and a set's pieces should be of one size. */
static bool make_at_even_sizes(Making making, const char *stage, Report *report) {
    const Batch *batch = making.batch;
    g_autofree double *cell_sizes = g_new0(double, batch->count);
    making.cell_sizes = cell_sizes;
    if (!plan_run(batch->plan, &(Task){stage, batch->count, &making, make_piece}, report))
        return false;
    g_autofree double *set_sizes = largest_in_sets(batch, cell_sizes);
    making.set_sizes = set_sizes;
    for (guint i = 0; i < batch->count; i++)
        if (set_sizes[i] > cell_sizes[i])
            return plan_run(batch->plan, &(Task){"Matching sizes", batch->count, &making, enlarge_piece},
                            report);
    return true;
}

bool pieces_make(const Batch *batch, Job **jobs, Solid **solids, Report *report) {
    const Config *config = batch->plan->config;
    bool has_cuts = false;
    bool has_solids = false;
    for (guint i = 0; i < config->entry_count; i++) {
        has_cuts |= config_cut(config, &config->entries[i]).mode != LASER_NONE;
        has_solids |= config_solid(config, &config->entries[i]).is_wanted;
    }
    if (has_cuts && !make_at_even_sizes((Making){batch, jobs, solids, make_job}, "Working out cuts", report))
        return false;
    return !has_solids ||
           make_at_even_sizes((Making){batch, jobs, solids, make_solid}, "Working out solids", report);
}
