/* The size and place of the words beside a maze. */
#pragma once

#include "draw/text.h"
#include "laser/region.h"
#include "laser/surround.h"

typedef struct {
    const char *words;
    const Text *text; /* NULL if there is no title */
    TitlePlace place; /* never PLACE_AUTO */
    /* Whether it is sized by its capitals, with room kept for accents and tails, so that all names of a batch
     * are alike. A title that no other key adjusts is sized by its ink, as it was in release 1.0. */
    bool is_even;
    Box frame; /* what is fitted into `box`, in glyph units */

    /* The rest is in points, and title_lay_out sets it. */
    Box box;        /* before it is bent along a rim */
    Point center;   /* of the maze */
    double reach;   /* from the maze's border to the title's farthest corner */
    double capital; /* the height of one */
} Title;

/* `words` may be NULL. The title is wholly zero if there are none, or if they leave no ink. */
Title title_new(const Surround *surround, Typesetter *typesetter, const char *family, const char *words);
/* `drop` moves it away from the maze, to clear what lies just outside the border. */
void title_lay_out(Title *title, const Surround *surround, double drop);

/* The letters as areas, and as single strokes. */
Region title_region(Geos *geos, const Title *title);
Lines *title_strokes(Geos *geos, const Title *title);

static inline bool title_is_on_rim(const Title *title) {
    return place_is_on_rim(title->place);
}

/* Along y: 1 for a title below the maze, and -1 for one above. */
static inline double title_side(const Title *title) {
    return title->place == PLACE_ABOVE || title->place == PLACE_RIM_TOP ? -1 : 1;
}
