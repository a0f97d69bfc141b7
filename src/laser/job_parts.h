/* What a Job holds: all that is to be cut for one maze, and its measurements. */
#pragma once

#include "laser/cutting.h"
#include "laser/relief.h"

/* Only a kit has more than a base. */
typedef enum { PIECE_BASE, PIECE_WALLS, PIECE_LID, PIECE_COUNT } KitPiece;

enum { KIT_SCREWS = 4 };

typedef struct {
    Size size;                        /* as finished, without the kerf */
    double cut_length, marked_length; /* of all its parts, without the solution */
    int strokes;
    int pieces; /* that the cuts leave, of one wall layer in a kit; 0 if nothing is cut out */
    int layers; /* of a kit's walls */
    int tabs;
    double wall, gap; /* the narrowest of each */
} CutFacts;

typedef struct {
    LaserSpec spec;
    char *title; /* or NULL */
    Cutting *parts[PIECE_COUNT];
    Point screws[KIT_SCREWS];
    bool has_pictures; /* on a kit's base, in place of its dot or its star */
    Relief *relief;    /* of a routed piece, or NULL */
    CutFacts facts;
} Job;

static inline bool job_is_kit(const Job *job) {
    return job && job->spec.mode == LASER_KIT;
}

/* How many times a piece is to be cut. */
static inline int job_copies(const Job *job, KitPiece piece) {
    if (!job->parts[piece])
        return 0;
    return piece == PIECE_WALLS ? job->facts.layers : 1;
}
