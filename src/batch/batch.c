#include "batch/batch.h"

#include "base/cancel.h"
#include "batch/plan.h"
#include "config/relevance.h"
#include "maze/sizing.h"

static bool has_pages(const Config *config) {
    return settings_has_pages(&config->top);
}

static bool sets_text(const Config *config) {
    bool found = has_pages(config) || config->sets_text;
    for (guint i = 0; i < config->entry_count; i++)
        found |= config->entries[i].look.markers == MARKERS_LABELS || config->entries[i].recipe.lesson ||
                 laser_sets_text(&config->entries[i].laser, config->top.book.title);
    return found;
}

static void load_design(Batch *batch, Report *report) {
    const Config *config = batch->config;
    const char *language = choice_name(language_choices, config->top.language);
    g_auto(Report) faults = {0};
    batch->printer = printer_load(config->host, config->top.printer, config->top.paper_stock,
                                  book_trim(&config->top.book), &faults);
    config_locate(config, &faults, report);
    batch->words = words_load(language, config->top.labels, report);
    batch->typesetter = typesetter_new(config->fonts, language);
    if (config->template_files && sets_text(config))
        batch->template =
            template_read(config->template_files, config->top.font, batch->words, batch->typesetter, report);
}

static void check_entry(const Batch *batch, const Settings *entry, Report *report) {
    if (entry->heading)
        words_check(batch->words, entry->heading, report);
    if (entry->instruction)
        words_check(batch->words, entry->instruction, report);
    if (entry->look.cell_size > 0 && entry->look.width > 0)
        diagnostic_hint(report_blame(report, "width", "width and cell-size both set the maze's size"),
                        "remove one of them");
    for (int index = 0; index < MIN(entry->count, LONGEST_CYCLE * LONGEST_CYCLE) && !report_failed(report);
         index++) {
        Recipe recipe = settings_recipe(entry, index);
        if (!recipe_check(&recipe, report) || (recipe.lesson && !lesson_check(&recipe, report)))
            return;
        if (recipe.grid == GRID_BLOCK && settings_look(entry, index).style == STYLE_TUBE)
            diagnostic_hint(
                report_blame(report, "style", "a block maze has solid walls, and cannot be drawn as tubes"),
                "use grid: square");
        LaserSpec laser = settings_laser(entry, &batch->config->top);
        if (laser.mode)
            laser_check(&laser, &recipe, report);
        if (CUTTERS[laser.cutter].refuses_dxf && settings_wants(&batch->config->top, OUTPUT_DXF))
            diagnostic_hint(report_blame(report, "cutter", "%s takes no DXF", CUTTERS[laser.cutter].name),
                            "write SVG");
        if (has_pages(batch->config))
            book_check_cells(&entry->book, (double)recipe_cells(&recipe), report);
    }
}

static void check_entries(Batch *batch, Report *report) {
    int64_t total = 0;
    for (guint i = 0; i < batch->config->entry_count; i++) {
        const Settings *entry = &batch->config->entries[i];
        g_auto(Report) faults = {0};
        if (!entry->faulty)
            check_entry(batch, entry, &faults);
        if (total <= MOST_MAZES && (total += entry->count) > MOST_MAZES)
            report_blame(&faults, "count", "this takes the run over the limit of 100,000 mazes");
        report_set_entry(&faults, (int)i + 1);
        config_locate(batch->config, &faults, report);
    }
    batch->count = (guint)total;
    g_auto(Report) faults = {0};
    if (has_pages(batch->config) && total <= MOST_MAZES)
        book_check_length(book_least_length(&batch->config->top.book, batch->count), &faults);
    const BookSpec *spec = &batch->config->top.book;
    if (spec->booklet && batch->printer &&
        (batch->printer->is_vendor || batch->printer->navigation || spec->bleed))
        diagnostic_hint(report_blame(&faults, "booklet", "a booklet is for folding at home"),
                        "it cannot have another printer, or bleed");
    if (batch->config->top.reprint && !batch->config->top.roster)
        report_blame(&faults, "pupil", "there is no roster to find this pupil in");
    config_locate(batch->config, &faults, report);
}

static Look look_of(const Batch *batch, const Settings *entry, int index) {
    Look look = settings_look(entry, index);
    if (entry->laser.mode) /* these are the cut file's, and a page fits the maze to itself */
        look.width = look.cell_size = look.wall_width = 0;
    look.typesetter = batch->typesetter;
    look.font = batch->template ? batch->template->marker_style.font : look.font;
    look.start_word = words_label(batch->words, "start");
    look.finish_word = words_label(batch->words, "finish");
    return look;
}

static void list_puzzles(Batch *batch) {
    Puzzle *puzzle = batch->puzzles = g_new0(Puzzle, batch->count);
    const char *section = NULL;
    for (guint i = 0; i < batch->config->entry_count; i++) {
        const Settings *entry = &batch->config->entries[i];
        if (entry->section && g_strcmp0(entry->section, section) != 0)
            section = *entry->section ? entry->section : NULL;
        for (int index = 0; index < entry->count; index++, puzzle++) {
            *puzzle = (Puzzle){NULL,
                               look_of(batch, entry, index),
                               section,
                               entry->heading ? entry->heading->text : NULL,
                               (int)i,
                               (int)(puzzle - batch->puzzles) + 1,
                               entry->instruction ? entry->instruction->text : NULL};
            if (entry->pupil) {
                puzzle->name = entry->pupil->name;
                puzzle->first_name = entry->pupil->first_name;
                puzzle->large_print = entry->pupil->large_print;
            }
        }
    }
}

Batch *batch_new(const Config *config, Report *report) {
    g_autoptr(Batch) batch = g_new0(Batch, 1);
    batch->config = config;
    load_design(batch, report);
    check_entries(batch, report);
    batch->avoided = avoided_load(config, report);
    if (report_failed(report))
        return NULL;
    Design design = batch_design(batch);
    warn_of_idle_keys(config, &design, report);
    list_puzzles(batch);
    return g_steal_pointer(&batch);
}

bool batch_run(const Batch *batch, const Task *task, Report *report) {
    g_auto(Report) found = {0};
    workers_run(batch->config->host, task, &found);
    config_locate(batch->config, &found, report);
    return !cancelled() && !report_failed(report);
}

typedef struct {
    const Batch *batch;
    Plan *plan;
} Making;

static void *make_maze(void *context, size_t index, Report *report) {
    const Making *making = context;
    const Batch *batch = making->batch;
    if (index == 0 && batch->template) /* a first text is slow, and later every page would wait for it */
        typeset(batch->typesetter, "1", batch->template->marker_style.font, 0, ALIGN_LEFT);
    plan_keep(making->plan, (guint)index, plan_make(making->plan, (guint)index, 0, report));
    return NULL;
}

bool batch_make(Batch *batch, uint64_t seed, Report *report) {
    g_autoptr(Plan) plan = plan_new(batch->config, batch->puzzles, batch->count, seed);
    if (!batch_run(batch, &(Task){"Making mazes", batch->count, &(Making){batch, plan}, make_maze}, report))
        return false;
    g_auto(Report) faults = {0};
    bool distinct = make_distinct(plan, batch->avoided, &faults);
    config_locate(batch->config, &faults, report);
    if (!distinct || cancelled())
        return false;
    plan_sort_ramps(plan);
    return true;
}

void batch_free(Batch *batch) {
    if (!batch)
        return;
    for (guint i = 0; batch->puzzles && i < batch->count; i++)
        maze_free((Maze *)batch->puzzles[i].maze);
    g_free(batch->puzzles);
    avoided_free(batch->avoided);
    template_free(batch->template);
    printer_free(batch->printer);
    typesetter_free(batch->typesetter);
    words_free(batch->words);
    g_free(batch);
}
