#include "laser/job.h"

#include "base/cancel.h"
#include "base/spelling.h"
#include "laser/center_lines.h"
#include "laser/cutter_habits.h"
#include "laser/flat.h"
#include "laser/kit.h"
#include "laser/nest.h"
#include "laser/order.h"
#include "laser/routed.h"
#include "laser/test_piece.h"

#define PAGE_MARGIN (1 * MM)

DEFINE_CHOICES(kit_piece_choices, "base", "walls", "lid")

/* Fills in the job's parts, and those facts that cannot be measured from them. */
static bool make_parts(ScaledMaze *scaled, Job *job, Report *report) {
    switch (job->spec.mode) {
    case LASER_KIT:
        return make_kit(scaled, job, report);
    case LASER_TEST:
        return make_test_piece(scaled, job, report);
    default:
        return laser_is_routed(&job->spec) ? make_routed(scaled, job, report)
                                           : make_flat(scaled, job, report);
    }
}

static void order_and_measure(Job *job, KitPiece piece) {
    Cutting *part = job->parts[piece];
    cutting_order(part);
    part->page = box_grow(cutting_bounds(part, ALL_LAYERS), PAGE_MARGIN);
    suit_to_cutter(part, &job->spec);
    int copies = job_copies(job, piece);
    job->facts.cut_length += copies * cutting_length(part, LAYER_BIT(LAYER_CUT));
    job->facts.marked_length += copies * cutting_length(part, UNSOLVED_LAYERS & ~LAYER_BIT(LAYER_CUT));
    job->facts.strokes += copies * (int)cutting_count(part, UNSOLVED_LAYERS);
}

Job *job_new(const Maze *maze, const LaserSpec *spec, const Look *look, const char *title, Report *report) {
    Maze sealed = maze_sealed(maze); /* a kit's ball must not roll out */
    g_auto(ScaledMaze) scaled = scaled_new(spec->mode == LASER_KIT ? &sealed : maze, spec, look, title);
    g_autoptr(Job) job = g_new0(Job, 1);
    job->spec = *spec;
    job->title = g_strdup(title);
    if (cancelled() || !make_parts(&scaled, job, report))
        return NULL;
    if (cancelled() || !geos_check(scaled.geos, report))
        return NULL;
    for (KitPiece piece = 0; piece < PIECE_COUNT && job->parts[piece]; piece++)
        order_and_measure(job, piece);
    return cancelled() ? NULL : g_steal_pointer(&job);
}

Cutting *job_in_one_cutting(const Job *job) {
    if (job_is_kit(job)) {
        g_autoptr(GArray) sheets = nest((Job *const *)&job, 1);
        return sheets_together(sheets);
    }
    Cutting *cutting = cutting_new();
    cutting_place(cutting, job->parts[PIECE_BASE], IDENTITY);
    cutting->page = job->parts[PIECE_BASE]->page;
    return cutting;
}

void job_free(Job *job) {
    if (!job)
        return;
    for (KitPiece piece = 0; piece < PIECE_COUNT; piece++)
        cutting_free(job->parts[piece]);
    g_free(job->title);
    relief_free(job->relief);
    g_free(job);
}
