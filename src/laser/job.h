/* All that is to be cut for one maze, and its measurements. */
#pragma once

#include "figure/figure.h"
#include "laser/cutting.h"

/* Anything but a kit has only the first. */
typedef enum { PIECE_BASE, PIECE_WALLS, PIECE_LID, PIECE_COUNT } KitPiece;
const char *kit_piece_choices(int index);

typedef struct {
    Size size;                        /* as finished, without the kerf */
    double cut_length, marked_length; /* of all its parts, without the solution */
    int strokes;
    int pieces;       /* that the cuts leave, of one wall layer in a kit; 0 if nothing is cut out */
    int layers;       /* of a kit's walls */
    double wall, gap; /* the narrowest of each */
} CutFacts;

typedef struct {
    LaserSpec spec;
    Cutting *parts[PIECE_COUNT];
    Point screws[4];
    CutFacts facts;
} Job;

/* `title` may be NULL. Gives NULL, with a report, if the settings cannot work for this maze. */
Job *job_new(const Maze *maze, const LaserSpec *spec, const Look *look, const char *title, Report *report);
void job_free(Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

static inline bool job_is_kit(const Job *job) {
    return job && job->spec.mode == LASER_KIT;
}

static inline int job_copies(const Job *job, KitPiece piece) {
    return !job->parts[piece] ? 0 : piece == PIECE_WALLS ? job->facts.layers : 1;
}
