/* Loads what an entry's keys name. */
#pragma once

#include "plan/entry.h"
#include "plan/inputs.h"
#include "puzzle/source.h"

typedef struct {
    Inputs *inputs;
    PuzzleSource source;
    const Node *font; /* for shape-text, or NULL */
    Report *report;
    const Edition *edition; /* whose way of reading shapes is in use; entry_load_puzzle sets it */
} Loader;

/* `pupil` may be NULL. */
Loader loader_new(const Host *host, const Config *config, Inputs *inputs, const Pupil *pupil, Report *report);
/* Sets the entry's recipe, shapes and picture, or marks it faulty. `classmate` is the same entry for an
 * earlier pupil, whose questions need not be read again; or NULL. */
void entry_load_puzzle(const Loader *given, Entry *entry, const Entry *classmate);
/* Once its turns are set, since only the pictures that will be used are loaded. */
void entry_load_images(Inputs *inputs, Entry *entry, Report *report);
