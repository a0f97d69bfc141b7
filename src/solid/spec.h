/* What the user asked of a piece for a 3D printer. Lengths are in points, as everywhere. */
#pragma once

#include "base/key_list.h"
#include "figure/look.h"
#include "laser/spec.h"

typedef enum { RELIEF_AUTO, RELIEF_WALLS, RELIEF_GROOVES } ReliefForm;
const char *relief_choices(int index);

typedef struct {
    int relief;         /* a ReliefForm */
    double wall_height; /* zero for the usual */
    double base_height;
    bool has_ball;    /* the key was given, or the maze is a kit */
    bool marks_cells; /* `mark-ends` was not given, so an end without a gate is marked even so */
    bool is_wanted;
} SolidSpec;

/* The keys that it shares with cut files are in the LaserSpec. */
bool solid_has_grooves(const SolidSpec *spec, const LaserSpec *cut, const Recipe *recipe);
/* Reports what cannot be printed, before any maze is made. */
void solid_check(const SolidSpec *spec, const LaserSpec *cut, const Recipe *recipe, Report *report);
/* Appends KeyReaders. */
void solid_key_readers(const SolidSpec *spec, const LaserSpec *cut, const Recipe *recipe, const Look *look,
                       GArray *readers);
