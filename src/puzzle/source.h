/* What a kind of puzzle may read its keys and its material from. */
#pragma once

#include "draw/drawing.h"
#include "lists/roster.h"
#include "puzzle/spec.h"

struct Inputs; /* plan/inputs.h */

typedef struct PuzzleSource {
    const PuzzleSpec *spec;
    const Host *host;
    const Node *encoding; /* of the user's tables, or NULL */
    int language;
    const Node *labels; /* the user's own wording, or NULL */
    const Pupil *pupil; /* or NULL */
    bool roster_failed; /* so there is no pupil, and that has been told */
    /* A library picture or a file, which lasts as long as the plan. NULL, with a report, if there is none. */
    const Drawing *(*load_picture)(struct Inputs *inputs, const Node *name, Report *report);
    struct Inputs *inputs;
} PuzzleSource;

/* The text with the pupil's name in place of its placeholders. NULL if that leaves nothing to use. */
char *source_fill_name(const PuzzleSource *source, const Node *pattern, Report *report);
/* Reports that the recipe's kind needs something that it was not given. */
void source_lacks(const PuzzleSource *source, const Recipe *recipe, const char *what, Report *report);
