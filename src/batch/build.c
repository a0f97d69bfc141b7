#include "batch/build.h"

#include "batch/booklets.h"
#include "batch/cut_files.h"
#include "batch/leftovers.h"
#include "batch/render.h"
#include "batch/reprint.h"
#include "book/booklet.h"
#include "book/make.h"
#include "maze/id.h"

static uint64_t choose_seed(Seed seed, const Manifest *previous, SeedOrigin *origin) {
    *origin = seed.source == SEED_GIVEN               ? SEED_FROM_USER
              : seed.source == SEED_UNSET && previous ? SEED_FROM_MANIFEST
                                                      : SEED_DRAWN;
    return *origin == SEED_FROM_USER       ? seed.value
           : *origin == SEED_FROM_MANIFEST ? previous->seed
                                           : draw_seed();
}

static void record_mazes(Manifest *manifest, const Batch *batch) {
    for (guint i = 0; i < batch->count; i++) {
        const Puzzle *puzzle = &batch->puzzles[i];
        Record record = {g_strdup(id_of(&puzzle->maze->recipe).text), puzzle->maze->score,
                         batch->places[i].page, batch->places[i].answer_page, g_strdup(puzzle->name)};
        if (batch->jobs[i])
            record.cut = batch->jobs[i]->facts;
        g_array_append_val(manifest->mazes, record);
    }
}

static bool make_book(const Batch *batch, Staging *staging, Outcome *outcome, Report *report) {
    const Settings *top = &batch->config->top;
    if (!settings_has_pages(top))
        return true;
    Design design = batch_design(batch);
    g_auto(Report) faults = {0};
    BookSpec spec = top->book;
    spec.hides_puzzle_pages = has_pupils_booklets(batch->config);
    g_autoptr(Book) book = book_new(&spec, &design, batch->puzzles, batch->count, &faults);
    config_locate(batch->config, &faults, report);
    if (!book || !render_book(batch, book, staging, report))
        return false;
    memcpy(batch->places, book->places, batch->count * sizeof *book->places);
    outcome->has_key = book->leaves[VOLUME_ANSWERS]->len > 0;
    if (has_pupils_booklets(batch->config))
        return !settings_wants(top, OUTPUT_PDF) ||
               (outcome->manifest->pages = (int)render_booklets(batch, NULL, "book.pdf", staging, report));
    outcome->manifest->pages = (int)(top->book.booklet ? booklet_sides(book) : book_length(book));
    for (guint i = 0; top->book.booklet && i < batch->count; i++) {
        PuzzlePlace *place = &batch->places[i];
        place->page = booklet_side_of(book, place->page);
        if (!outcome->has_key)
            place->answer_page = booklet_side_of(book, place->answer_page);
    }
    return true;
}

/* The whole class's mazes are made, since one that repeats another's would have been drawn afresh. */
static bool reprint(Batch *batch, const Manifest *previous, Staging *staging, Outcome *outcome,
                    Report *report) {
    const Node *wanted = batch->config->top.reprint;
    const Pupil *pupil = roster_find(batch->config->roster, wanted, report);
    if (pupil && outcome->seed_origin == SEED_DRAWN)
        diagnostic_hint(report_error(report, wanted->place, "there is no earlier run to reprint from"),
                        "name its folder with --out, or give its seed");
    if (report_failed(report) || !batch_make(batch, outcome->manifest->seed, report) ||
        !reprint_matches(batch, pupil, previous, report))
        return false;
    outcome->reprint = render_reprint(batch, pupil, staging, report);
    return outcome->reprint && (!staging || staging_commit(staging, NULL, NULL, report));
}

static bool commit(Staging *staging, const Manifest *previous, const char *folder, Outcome *outcome,
                   Report *report) {
    const GPtrArray *names = staging_names(staging);
    for (guint i = 0; i < names->len; i++)
        g_ptr_array_add(outcome->manifest->files, g_strdup(names->pdata[i]));
    g_autoptr(GPtrArray) stale = sort_out_leftovers(previous, outcome->manifest, folder);
    warn_of_leftovers(previous, outcome->manifest, names, folder, report);
    outcome->written = names->len;
    outcome->removed = stale->len;
    return staging_commit(staging, stale, outcome->manifest, report);
}

bool build(const Config *config, const Crew *crew, const char *folder, bool writes, Outcome *outcome,
           Report *report) {
    g_autoptr(Batch) batch = batch_new(config, crew, report);
    g_autoptr(Staging) staging = batch && writes ? staging_open(folder, report) : NULL;
    g_autoptr(Manifest) previous =
        report_failed(report) ? NULL : previous_manifest(config->host, folder, report);
    if (!batch || report_failed(report))
        return false;
    Manifest *manifest = outcome->manifest =
        manifest_new(choose_seed(config->top.seed, previous, &outcome->seed_origin));
    if (config->top.reprint)
        return reprint(batch, previous, staging, outcome, report);
    if (!batch_make(batch, manifest->seed, report) || !make_book(batch, staging, outcome, report) ||
        !render_maze_files(batch, staging, report) || !render_kits(batch, staging, report))
        return false;
    record_mazes(manifest, batch);
    return !staging || commit(staging, previous, folder, outcome, report);
}

void outcome_clear(Outcome *outcome) {
    manifest_free(outcome->manifest);
    g_free(outcome->reprint);
}
