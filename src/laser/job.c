#include "laser/job.h"

#include "base/spelling.h"
#include "laser/center_lines.h"
#include "laser/makers.h"
#include "laser/order.h"

DEFINE_CHOICES(kit_piece_choices, "base", "walls", "lid")

static void finish(Job *job) {
    for (KitPiece piece = 0; piece < PIECE_COUNT && job->parts[piece]; piece++) {
        Cutting *part = job->parts[piece];
        cutting_order(part);
        part->page = box_grow(cutting_bounds(part, ALL_LAYERS), 1 * MM);
        int copies = job_copies(job, piece);
        job->facts.cut_length += copies * cutting_length(part, 1U << LAYER_CUT);
        job->facts.marked_length += copies * cutting_length(part, UNSOLVED_LAYERS & ~(1U << LAYER_CUT));
        job->facts.strokes += copies * (int)cutting_count(part, UNSOLVED_LAYERS);
    }
}

Job *job_new(const Maze *maze, const LaserSpec *spec, const Look *look, const char *title, Report *report) {
    Maze sealed = maze_sealed(maze);
    g_auto(Bench) bench = bench_new(spec->mode == LASER_KIT ? &sealed : maze, spec, look, title);
    g_autoptr(Job) job = g_new(Job, 1);
    *job = (Job){*spec};
    bool made = (spec->mode == LASER_KIT    ? make_kit
                 : spec->mode == LASER_TEST ? make_gauge
                                            : make_flat)(&bench, job, report);
    if (!made || !geos_check(bench.geos, report))
        return NULL;
    finish(job);
    return g_steal_pointer(&job);
}

void job_free(Job *job) {
    for (KitPiece piece = 0; job && piece < PIECE_COUNT; piece++)
        cutting_free(job->parts[piece]);
    g_free(job);
}
