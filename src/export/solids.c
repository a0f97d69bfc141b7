#include "export/solids.h"

#include "export/piece_titles.h"
#include "puzzle/kind.h"

typedef struct {
    const Batch *batch;
    Solid **solids;
} Making;

Look look_at_true_size(const Puzzle *puzzle, const EntrySpec *entry, bool has_grooves) {
    Look look = puzzle->look;
    look.width = entry->look.look.width;
    look.cell_size = entry->look.look.cell_size;
    look.wall_width = entry->look.look.wall_width;
    if (has_grooves && puzzle->maze->recipe.kind->cut->is_for_a_finger &&
        entry_origin(entry, "style") == FROM_DEFAULT)
        look.style = STYLE_ROUNDED;
    return look;
}

static void *make_solid(void *context, size_t index, Report *report) {
    const Making *making = context;
    const Batch *batch = making->batch;
    const Puzzle *puzzle = &batch->puzzles[index];
    const EntrySpec *entry = batch_entry(batch, (guint)index);
    SolidSpec spec = config_solid(batch->plan->config, entry);
    if (!spec.is_wanted)
        return NULL;
    Look look =
        look_at_true_size(puzzle, entry, solid_has_grooves(&spec, &entry->cut, &puzzle->maze->recipe));
    g_autofree char *title = piece_title(batch, (guint)index, report);
    if (!report_failed(report))
        making->solids[index] = solid_new(puzzle->maze, &spec, &entry->cut, &look, title, report);
    report_set_entry(report, puzzle->entry + 1);
    return NULL;
}

bool solids_make(const Batch *batch, Solid **solids, Report *report) {
    const Config *config = batch->plan->config;
    Task task = {"Working out solids", batch->count, &(Making){batch, solids}, make_solid};
    for (guint i = 0; i < config->entry_count; i++)
        if (config_solid(config, &config->entries[i]).is_wanted)
            return plan_run(batch->plan, &task, report);
    return true;
}
