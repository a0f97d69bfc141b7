/* The keys that each part of a cut file reads. */
#pragma once

#include "base/key_list.h"
#include "figure/look.h"
#include "laser/spec.h"

typedef struct {
    const LaserSpec *spec;
    const Look *look;
    bool has_solid_walls; /* whose width the maze decides */
    bool has_title;
    bool has_ends;
    bool shows_name;  /* the title has a placeholder for one */
    bool has_strokes; /* a file is written in which lines have a width */
    bool has_layers;  /* a file is written in which layers have colours */
} CutUse;

/* Appends KeyReaders. */
void laser_key_readers(const CutUse *use, GArray *readers);
